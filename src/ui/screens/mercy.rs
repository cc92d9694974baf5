//! Quicksaving, and the ways back that some modes offer after a death.

use super::hud::Hud;
use super::{Entry, Event, Go, Menu, Screen, Sheet, play};
use crate::engine::{Command, Mercy};
use crate::ui::draw::Canvas;
use crate::ui::session::Session;
use crate::ui::{Action, Context, Pointer, runs};

pub(super) fn entry(label: &str, mercy: Mercy) -> Entry {
    Entry::new(label, move |context| {
        if let Some(session) = &mut context.session {
            session.perform(Command::Mercy(mercy));
        }
        let screen = if runs::is_over(context) { fallen() } else { play::play() };
        Go::HomeThen(Box::new(Go::Push(screen)))
    })
}

/// Those that a fallen hero has, each with its label.
pub fn ways_back(session: &Session) -> impl Iterator<Item = (Mercy, &'static str)> {
    let ways = [
        (Mercy::Quickload, "Go back to your quicksave"),
        (Mercy::RestartZone, "Restart the zone, and lose all your gold"),
    ];
    ways.into_iter().filter(|&(mercy, _)| session.game().check(Command::Mercy(mercy)).is_ok())
}

struct Fallen(Box<dyn Screen>);

pub fn fallen() -> Box<dyn Screen> {
    Box::new(Fallen(Menu::dialog("You have fallen", |context| {
        let ways = context.session.iter().flat_map(ways_back);
        let end = Entry::new("End the run here", |context| {
            Go::HomeThen(Box::new(Go::Push(runs::conclude(context))))
        });
        Sheet::new(ways.map(|(mercy, label)| entry(label, mercy)).chain([end]).collect())
            .with_intro("You have no life left. Going back also takes back the score since then.")
            .with_hints(&[(Action::Choose, "choose"), (Action::Quit, "decide later")])
    })))
}

impl Screen for Fallen {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        canvas.without_spots(|canvas| Hud::default().draw(context, canvas));
        self.0.draw(context, canvas);
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        match event {
            Event::Action(Action::Back) | Event::Pointer(Pointer::RightClick, _) => Go::Stay,
            _ => self.0.handle(context, event).spent(),
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }
}
