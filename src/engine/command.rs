//! What a player, a bot or a monster can ask for, and why it may be refused.

use crate::base::{Direction, ItemId, MonsterId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves, attacks or opens a chest, by what is there.
    Step(Direction),
    Wait,
    /// Wears or buys the item underfoot, and leaves the old one there.
    Take,
    Descend,
    Abandon,
    Cheat(Cheat),
}

/// Only a sandbox accepts these. They take no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    Give(ItemId),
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
    #[error("only a sandbox allows that")]
    NoCheating,
    #[error("there is no such floor")]
    NoSuchFloor,
    #[error("there is no room")]
    NoRoom,
}
