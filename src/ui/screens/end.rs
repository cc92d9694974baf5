//! The last screen of a run: the cause, the score and the build.

use std::path::PathBuf;

use super::hud::Hud;
use super::reader::Reader;
use super::{Event, Go, Screen};
use crate::engine::Outcome;
use crate::ui::draw::{Canvas, Ink, Page};
use crate::ui::session::Keeper;
use crate::ui::{Context, Pointer, words};

struct End(Reader);

pub fn end(
    outcome: Option<Outcome>,
    replay: Option<PathBuf>,
    gains: Vec<String>,
) -> Box<dyn Screen> {
    let title = match outcome {
        Some(Outcome::Won) => "Victory! You have won",
        Some(Outcome::Died(_)) => "You died",
        Some(Outcome::Abandoned) | None => "Run abandoned",
    };
    Box::new(End(Reader::new(title, move |context, page| {
        write(context, page, replay.as_ref(), &gains)
    })))
}

fn write(context: &Context, page: &mut Page, replay: Option<&PathBuf>, gains: &[String]) {
    let Some(session) = &context.session else { return };
    let view = session.game().view();
    if let Keeper::Saved(run) = &session.keeper {
        words::share_lines(run).into_iter().flatten().for_each(|line| page.text(line, Ink::Good));
        page.gap();
    }
    page.bullets(gains, Ink::Gold);
    page.gap();
    words::ending(page, &view, session.header(), session.played());
    if matches!(view.outcome(), Some(Outcome::Died(_))) {
        page.heading("The last turn");
        let mut last = Page::new(page.width());
        session
            .log()
            .iter()
            .filter(|line| line.turn == view.turn())
            .for_each(|line| last.flow(" ", &line.to_string(), line.tone.into()));
        page.rows.append(&mut last.rows);
    }
    if let Some(replay) = replay {
        page.heading("Replay, with a summary beside it");
        page.text(replay.display().to_string(), Ink::Dim);
    }
}

impl Screen for End {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        Hud::default().draw(context, canvas);
        self.0.draw(context, canvas);
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        match event {
            // A click that was meant as one more blow should not close it.
            Event::Pointer(Pointer::Click, _) => Go::Stay,
            // Nor should the key that closes it go on to start a new run.
            _ => self.0.handle(context, event).spent(),
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }
}
