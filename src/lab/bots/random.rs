//! The bot that any balance must beat.

use super::Bot;
use crate::base::{Direction, Random};
use crate::engine::{Command, View};

pub struct Flailing(pub Random);

impl Bot for Flailing {
    fn choose(&mut self, view: &View) -> Command {
        let [north, east, south, west] = Direction::ALL.map(Command::Step);
        let commands = [north, east, south, west, Command::Wait, Command::Take, Command::Descend];
        let legal: Vec<Command> =
            commands.into_iter().filter(|&command| view.check(command).is_ok()).collect();
        self.0.pick(&legal).copied().unwrap_or(Command::Wait)
    }
}
