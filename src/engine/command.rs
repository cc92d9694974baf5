//! What a player, a bot or a monster can ask for, and why it may be refused.

use crate::base::{ConsumableId, Direction, ItemId, MonsterId, Pos};
use crate::content::{Content, Source};
use crate::skills::Limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves, attacks or opens a chest, by what is there.
    Step(Direction),
    Wait,
    /// Wears or buys the item underfoot and leaves the old one there, or takes what else is offered.
    Take,
    /// Uses the ability with this key, aimed at a tile if it needs one.
    Use {
        key: u8,
        at: Pos,
    },
    Descend,
    Abandon,
    Mercy(Mercy),
    Cheat(Cheat),
}

/// Only a run whose mutators allow them accepts these. They take no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mercy {
    Quicksave,
    /// Even after death.
    Quickload,
    /// Only after death.
    RestartZone,
}

/// Only a sandbox accepts these. They take no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    Give(ItemId),
    Stow(ConsumableId),
    Spawn(MonsterId),
    /// To a fresh copy of that floor.
    Jump(i32),
    /// To this floor of the next seed.
    Reroll,
    /// Full health and all uses back, even after death.
    Restore,
}

/// A refused command costs no time and no randomness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the run is over")]
    Over,
    #[error("the way is blocked")]
    Blocked,
    #[error("there is no item here")]
    NoItem,
    #[error("that costs {price} gold")]
    TooDear { price: i32 },
    #[error("there are no stairs here")]
    NoStairs,
    #[error("the stairs are shut while the boss lives")]
    StairsShut,
    #[error("it is locked, and the key is somewhere on this floor")]
    Locked,
    #[error("your feet are held fast; wait a turn, or fight")]
    Rooted,
    #[error("your ally cannot move to make way")]
    AllyInTheWay,
    #[error("you cannot bring yourself to attack")]
    Cowed,
    #[error("there is nothing to use on that key")]
    NoAbility,
    #[error("{0}")]
    NotReady(Limit),
    #[error("that is out of range, or out of sight")]
    OutOfReach,
    #[error("there is nothing there for it to strike")]
    NoTarget,
    /// The condition counts from 0 among the skill's.
    #[error("its condition number {} does not hold", condition + 1)]
    Unmet { of: Source, skill: usize, condition: usize },
    #[error("only a sandbox allows that")]
    NoCheating,
    #[error("this mode does not allow that")]
    NoMercy,
    #[error("there is nothing saved to go back to")]
    NothingSaved,
    #[error("there is no such floor")]
    NoSuchFloor,
    #[error("there is no room")]
    NoRoom,
}

impl Refusal {
    /// As it is displayed, but an unmet condition is spelt out.
    pub fn explain(self, content: &Content) -> String {
        match self {
            Self::Unmet { of, skill, condition } => {
                format!("it works only if {}", content.condition_text(of, skill, condition))
            }
            _ => self.to_string(),
        }
    }
}
