//! Asks before an act that harms or wastes. Only a fresh press answers.

use super::hud::Hud;
use super::{Event, Go, Screen, play, popups};
use crate::ui::caution::Question;
use crate::ui::draw::{Canvas, Ink, Row};
use crate::ui::{Action, Context, Group, Pointer};

struct Confirm(Question);

pub fn confirm(question: Question) -> Go {
    Go::Push(Box::new(Confirm(question))).spent()
}

impl Screen for Confirm {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let Question { words, shows_card, .. } = &self.0;
        let yes = context.key_hints(Group::Menus, &[(Action::Yes, "yes")]);
        let answers = format!("{yes}  {}", context.key_hints(Group::Play, &[(Action::Back, "no")]));
        let prompt = Row::new(words, Ink::Bad).and(format!("  {answers}"), Ink::Gold);
        Hud { keys: vec![answers.clone()], prompt: Some(prompt), ..Hud::default() }
            .draw(context, canvas);
        if let Some(session) = context.session.as_ref().filter(|_| *shows_card) {
            let view = session.game().view();
            // The card may cover the log.
            let footer = format!("Take it?  {answers}");
            canvas
                .without_spots(|canvas| popups::examine(canvas, &view, view.hero().pos(), &footer));
        }
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        match event {
            Event::Action(Action::Yes) => {
                if let Some(session) = &mut context.session {
                    session.perform(self.0.command);
                }
                Go::PopThen(Box::new(play::after_acting(context))).spent()
            }
            Event::Action(Action::Back) | Event::Pointer(Pointer::RightClick, _) => Go::Pop,
            Event::Action(Action::PageUp | Action::PageDown) => Go::Stay,
            // Walking away is an answer too, and takes no extra key.
            Event::Action(_) | Event::Key(_) | Event::Pointer(Pointer::Click, _) => Go::PassOn,
            Event::Pointer(..) | Event::Tick => Go::Stay,
        }
    }

    fn group(&self) -> Group {
        Group::Play
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn is_question(&self) -> bool {
        true
    }
}
