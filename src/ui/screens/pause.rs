//! The menu that opens over a game.

use super::menu::Shape;
use super::{Entry, Go, Menu, Screen, Sheet, gear, help, legacies, mercy, play, reader, settings};
use crate::engine::{Command, Mercy};
use crate::ui::{Action, Context, Group};

pub fn pause() -> Box<dyn Screen> {
    Menu::open("Menu", Shape::List, |context| {
        let is_saved = context.session.as_ref().is_some_and(|session| session.header().is_some());
        let seed = context
            .session
            .as_ref()
            .map(|session| format!("Seed {}", session.game().view().seed()));
        let key = |action| context.key(Group::Play, action);
        let mut entries = vec![
            Entry::new("Back to the game", |_| Go::Pop),
            Entry::opens("Gear", gear::gear).value(key(Action::Gear)),
            Entry::opens("Message log", reader::message_log).value(key(Action::Log)),
            Entry::opens("Help", || help::help(Group::Play)).value(key(Action::Help)),
            Entry::opens("Settings", settings::settings),
        ];
        if context.allows(Mercy::Quicksave) {
            entries.push(mercy::entry("Quicksave", Mercy::Quicksave).value(key(Action::Quicksave)));
            entries.push(mercy::entry("Quickload", Mercy::Quickload).value(key(Action::Quickload)));
        }
        if context.session.as_ref().is_some_and(|one| one.game().view().legacies().is_some()) {
            entries.push(Entry::opens("Legacies", legacies::legacies));
        }
        if is_saved {
            entries.push(Entry::opens("Abandon the run", abandon));
            entries
                .push(Entry::new("Save and go to the title", |_| Go::HomeThen(Box::new(Go::Stay))));
        }
        entries.push(
            Entry::new(if is_saved { "Save and quit" } else { "Quit" }, |_| Go::Quit)
                .value(key(Action::Quit)),
        );
        Sheet::new(entries).with_intro(seed.unwrap_or_default())
    })
}

fn abandon() -> Box<dyn Screen> {
    let give_up = |context: &mut Context| {
        if let Some(session) = &mut context.session {
            session.perform(Command::Abandon);
        }
        Go::PopThen(Box::new(Go::PopThen(Box::new(play::after_acting(context)))))
    };
    Menu::dialog("Abandon the run?", move |_| {
        let entries = vec![
            Entry::new("No, play on", |_| Go::Pop).on(Action::No),
            Entry::new("Yes, abandon it", give_up).on(Action::Yes),
        ];
        Sheet::new(entries).with_intro("It ends here, with the score that it has.")
    })
}
