//! Bots. Each sees the game only as a player does.

mod greedy;
mod random;

use crate::base::{Purpose, Random, Seed};
use crate::engine::{Command, View};
use crate::xml::keywords;

pub trait Bot {
    /// A command that the game will accept.
    fn choose(&mut self, view: &View) -> Command;
}

keywords! {
    pub enum BotKind as "bot" {
        /// Explores, fights what it meets, and wears whatever has the larger attribute sum.
        Greedy = "greedy",
        /// Gives any command that is legal.
        Random = "random",
    }
}

impl BotKind {
    pub fn build(self, seed: Seed) -> Box<dyn Bot> {
        match self {
            Self::Greedy => Box::new(greedy::Greedy::default()),
            Self::Random => Box::new(random::Flailing(Random::stream(seed, Purpose::Bot, 0, 0))),
        }
    }
}
