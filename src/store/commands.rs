//! Commands as text: a character each, with a count before one that repeats (`3n2e.t`). Using an
//! ability is its key, column and row in brackets: `(4,12,7)`.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::base::{Direction, Pos};
use crate::engine::{Command, Mercy};

/// The budget of one run, and so of verifying one. A long run has some 20,000.
pub const MAX_COMMANDS: usize = 500_000;
/// Of those, how many may be quicksaves, quickloads and restarts, which each copy the whole game.
pub const MAX_MERCIES: usize = 5_000;
/// What release 0.1.0 allowed, and so what a file may spell.
const MOST_SPELLED: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OverBudget {
    #[error("a run has at most {MAX_COMMANDS} commands")]
    Commands,
    #[error("a run has at most {MAX_MERCIES} quicksaves, quickloads and restarts")]
    Mercies,
}

const SYMBOLS: [(char, Command); 11] = [
    ('n', Command::Step(Direction::North)),
    ('e', Command::Step(Direction::East)),
    ('s', Command::Step(Direction::South)),
    ('w', Command::Step(Direction::West)),
    ('.', Command::Wait),
    ('t', Command::Take),
    ('>', Command::Descend),
    ('q', Command::Abandon),
    ('S', Command::Mercy(Mercy::Quicksave)),
    ('L', Command::Mercy(Mercy::Quickload)),
    ('Z', Command::Mercy(Mercy::RestartZone)),
];

/// Cheats have no spelling, since a run that is recorded refuses them.
pub(super) fn spell(command: Command, text: &mut String) {
    if let Command::Use { key, at } = command {
        let _infallible = write!(text, "({key},{},{})", at.x, at.y);
    }
    text.extend(SYMBOLS.iter().find(|&&(_, own)| own == command).map(|&(symbol, _)| symbol));
}

/// Takes one command off the front of `text`.
pub(super) fn read(text: &mut &str) -> Option<Command> {
    if let Some((inside, rest)) = text.strip_prefix('(').and_then(|text| text.split_once(')')) {
        let numbers: Vec<u8> =
            inside.splitn(3, ',').map(|number| number.parse::<u8>().ok()).collect::<Option<_>>()?;
        let [key, x, y] = numbers.try_into().ok()?;
        *text = rest;
        return Some(Command::Use { key, at: Pos::new(x.into(), y.into()) });
    }
    let mut characters = text.chars();
    let symbol = characters.next()?;
    *text = characters.as_str();
    SYMBOLS.iter().find(|&&(own, _)| own == symbol).map(|&(_, command)| command)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Commands(pub Vec<Command>);

impl Commands {
    fn mercies(&self) -> usize {
        self.0.iter().filter(|command| matches!(command, Command::Mercy(_))).count()
    }

    pub(super) fn check_budget(&self) -> Result<(), OverBudget> {
        match self.0.len() {
            length if length > MAX_COMMANDS => Err(OverBudget::Commands),
            _ if self.mercies() > MAX_MERCIES => Err(OverBudget::Mercies),
            _ => Ok(()),
        }
    }

    /// Room is always kept for giving up, so that a run can be scored.
    pub(super) fn check_room_for(&self, next: Command) -> Result<(), OverBudget> {
        match next {
            Command::Abandon => Ok(()),
            _ if self.0.len() + 1 >= MAX_COMMANDS => Err(OverBudget::Commands),
            Command::Mercy(_) if self.mercies() >= MAX_MERCIES => Err(OverBudget::Mercies),
            _ => Ok(()),
        }
    }
}

impl From<Commands> for String {
    fn from(Commands(commands): Commands) -> Self {
        let mut text = Self::new();
        for repeats in commands.chunk_by(PartialEq::eq) {
            if repeats.len() > 1 {
                let _infallible = write!(text, "{}", repeats.len());
            }
            spell(repeats[0], &mut text);
        }
        text
    }
}

impl TryFrom<String> for Commands {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (mut rest, mut commands) = (text.as_str(), Vec::new());
        while !rest.is_empty() {
            let (digits, after) =
                rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
            rest = after;
            let times = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
            let command = read(&mut rest).ok_or("one of its commands is unknown")?;
            if times > MOST_SPELLED - commands.len() {
                return Err(format!("it has more than the limit of {MAX_COMMANDS} commands"));
            }
            commands.extend(std::iter::repeat_n(command, times));
        }
        Ok(Self(commands))
    }
}
