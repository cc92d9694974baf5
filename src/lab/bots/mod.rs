//! Bots. Each sees the game only as a player does.

mod careful;
mod greedy;
mod last_resort;
mod random;

use crate::base::{Purpose, Random, Seed};
use crate::engine::{Command, View};
use crate::xml::keywords;
use last_resort::LastResort;

pub trait Bot {
    /// A command that the game will accept.
    fn choose(&mut self, view: &View) -> Command;
}

/// A way of playing one floor.
trait FloorBot: Default {
    /// `None` if it can think of nothing.
    fn play(&mut self, view: &View) -> Option<Command>;
}

/// One try at a floor. A lost life starts another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Visit {
    floor: i32,
    lives: Option<i32>,
}

impl Visit {
    pub(super) fn of(view: &View) -> Self {
        Self { floor: view.floor(), lives: view.lives() }
    }
}

/// Plays each floor with a fresh `B`, and sees to it that the floor is left.
#[derive(Default)]
struct Descent<B>(Option<(Visit, B, LastResort)>);

impl<B: FloorBot> Bot for Descent<B> {
    fn choose(&mut self, view: &View) -> Command {
        let visit = Visit::of(view);
        self.0.take_if(|(earlier, ..)| *earlier != visit);
        let (_, bot, last_resort) =
            self.0.get_or_insert_with(|| (visit, B::default(), LastResort::new(view)));
        let wish = if last_resort.is_overdue(view) { None } else { bot.play(view) };
        match wish {
            Some(wish) if view.check(wish).is_ok() => wish,
            // Roots and fear wear off.
            Some(_) => Command::Wait,
            None => last_resort.choose(view),
        }
    }
}

keywords! {
    pub enum BotKind as "bot" {
        /// Plays as a decent player would.
        Careful = "careful",
        /// Explores, fights what it meets, and wears whatever has the larger attribute sum.
        Greedy = "greedy",
        /// Gives any command that is legal.
        Random = "random",
    }
}

impl BotKind {
    pub fn build(self, seed: Seed) -> Box<dyn Bot> {
        match self {
            Self::Careful => Box::new(Descent::<careful::Careful>::default()),
            Self::Greedy => Box::new(Descent::<greedy::Greedy>::default()),
            Self::Random => Box::new(random::Flailing(Random::stream(seed, Purpose::Bot, 0, 0))),
        }
    }
}
