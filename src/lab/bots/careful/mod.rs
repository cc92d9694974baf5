//! The bot that plays as a decent player would: it fights when it must, and otherwise runs errands.

mod belt;
mod caution;
mod errands;
mod odds;
mod tactics;
mod wardrobe;

use super::FloorBot;
use crate::engine::{Command, View};
use errands::Errands;
use odds::Book;
use tactics::Tactics;

#[derive(Default)]
pub struct Careful {
    book: Book,
    tactics: Tactics,
    errands: Errands,
}

impl FloorBot for Careful {
    fn play(&mut self, view: &View) -> Option<Command> {
        let mut enemies = view.monsters();
        enemies.retain(|monster| monster.is_enemy());
        self.errands.note(view, &enemies, &mut self.book);
        self.tactics
            .choose(view, &enemies, &mut self.book)
            .or_else(|| belt::use_at_leisure(view))
            .or_else(|| self.errands.choose(view))
    }
}
