//! The bot that any balance must beat.

use super::Bot;
use crate::base::{Direction, Random};
use crate::engine::{Command, View};

pub struct Flailing(pub Random);

impl Bot for Flailing {
    fn choose(&mut self, view: &View) -> Command {
        let [north, east, south, west] = Direction::ALL.map(Command::Step);
        let commands = [north, east, south, west, Command::Wait, Command::Take, Command::Descend];
        let commands = commands.into_iter().chain(self.some_use(view));
        let legal: Vec<Command> = commands.filter(|&command| view.check(command).is_ok()).collect();
        self.0.pick(&legal).copied().unwrap_or(Command::Wait)
    }
}

impl Flailing {
    /// Any ability, at any creature in sight.
    fn some_use(&mut self, view: &View) -> Option<Command> {
        let key = self.0.pick(&view.abilities().collect::<Vec<_>>())?.key;
        let creatures = [view.monsters(), vec![view.hero()]].concat();
        Some(Command::Use { key, at: self.0.pick(&creatures)?.pos() })
    }
}
