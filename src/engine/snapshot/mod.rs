//! A whole game as plain data, which names content by its string ids. Saves, checkpoints and live
//! reloading all restore from it. It is only ever taken while the hero is due.

mod capture;
mod names;
mod restore;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use restore::{BadSnapshot, Restored};

use super::Tally;
use super::components::Conduct;
use super::floor::BossState;
use super::run::Progress;
use crate::base::{Bonus, CreatureId, Fingerprint, Pos, Random, Seed};
use crate::skills::{Attempt, Attribute, Scores, Wear};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    seed: Seed,
    character: Option<String>,
    mode: String,
    mutators: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    legacies: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    feats: Vec<(String, Attempt)>,
    #[serde(default, skip_serializing_if = "is_default")]
    marks: Marks,
    #[serde(default, skip_serializing_if = "is_default")]
    lives_lost: u16,
    allows_cheats: bool,
    gold: i32,
    belt: Vec<Option<(String, u16)>>,
    progress: Progress,
    tallies: Vec<(SavedSource, Tally)>,
    kills: Vec<(String, u32)>,
    fired_this_turn: i32,
    outcome: Option<SavedOutcome>,
    floor: i32,
    map: SavedMap,
    /// The map as the hero remembers it.
    memory: SavedMap,
    /// `None` in a save of release 0.1, whose hero knew how things stood on every tile ever seen.
    #[serde(default, skip_serializing_if = "is_default")]
    last_seen: Option<LastSeen>,
    timers: Vec<(Pos, u16)>,
    #[serde(default, skip_serializing_if = "is_default")]
    credits: Vec<(Pos, SavedSource)>,
    #[serde(default, skip_serializing_if = "is_default")]
    wear: Vec<(SavedApart, Wear)>,
    keys: u16,
    stairs: Option<Pos>,
    boss: BossState,
    next_creature: u32,
    /// The hero, then the monsters, oldest first.
    creatures: Vec<SavedCreature>,
    props: Vec<(Pos, SavedProp)>,
}

/// Earlier moments that a run may go back to. Only the quicksave has marks of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub floor: Option<Box<Snapshot>>,
    pub zone: Option<Box<Snapshot>>,
    pub quicksave: Option<Box<Snapshot>>,
}

impl Snapshot {
    pub(super) fn without_marks(self) -> Self {
        Self { marks: Marks::default(), ..self }
    }

    fn forget_memory(&mut self) {
        (self.memory, self.last_seen) = (SavedMap::default(), None);
        let Marks { floor, zone, quicksave } = &mut self.marks;
        [floor, zone, quicksave].into_iter().flatten().for_each(|mark| mark.forget_memory());
    }

    pub fn floor(&self) -> i32 {
        self.floor
    }

    /// Covers all that the rules depend on. What the hero remembers is left out, since they do not.
    pub fn fingerprint(mut self) -> Fingerprint {
        self.forget_memory();
        Fingerprint::of(serde_json::to_vec(&self).unwrap_or_default())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedSource {
    Character(String),
    Monster(String),
    HeroMutator(String),
    MonsterMutator(String),
    Item(String),
    Status(String),
    Terrain(String),
    Consumable(String),
    Pickup(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedOutcome {
    Won,
    Died(SavedSource),
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedPiece {
    source: SavedSource,
    #[serde(default, skip_serializing_if = "is_default")]
    wear: Wear,
    #[serde(default, skip_serializing_if = "is_default")]
    turns: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    credit: Option<SavedSource>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_innate: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedApart {
    Tile(Pos),
    Consumable(String),
    Ended(CreatureId, String),
}

/// The rest of what the hero remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LastSeen {
    timers: Vec<(Pos, u16)>,
    props: Vec<(Pos, SavedProp)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct SavedMap {
    /// `#` for wall, `.` for anything else, and a space for what is not known.
    rows: Vec<String>,
    terrain: BTreeMap<String, Vec<Pos>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedWindup {
    key: u8,
    at: Pos,
    tiles: Vec<Pos>,
    lands_on: u32,
    source: SavedSource,
    skill: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedTrial {
    attribute: Attribute,
    bonus: Bonus,
    owner: CreatureId,
    source: SavedSource,
    skill: usize,
    effect: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedCreature {
    id: CreatureId,
    /// `None` for the hero.
    monster: Option<String>,
    pos: Pos,
    health: i32,
    dice: Random,
    kit: Vec<SavedPiece>,
    /// Ticks after the hero's turn.
    #[serde(default, skip_serializing_if = "is_default")]
    due_in: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    growth: Scores,
    #[serde(default, skip_serializing_if = "is_default")]
    trials: Vec<SavedTrial>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_boss: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    asleep: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    unaware: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_ally: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    conduct: Conduct,
    #[serde(default, skip_serializing_if = "is_default")]
    windup: Option<SavedWindup>,
    #[serde(default, skip_serializing_if = "is_default")]
    crippled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedProp {
    Item {
        id: String,
        wear: Wear,
        price: Option<i32>,
        visited: bool,
    },
    Pouch {
        id: String,
        count: u16,
        visited: bool,
    },
    Offer {
        id: String,
        visited: bool,
    },
    Pickup(String),
    Treasure(String),
    Chest {
        id: String,
        gold: i32,
        item: Option<String>,
        consumable: Option<String>,
        pickups: Vec<String>,
    },
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
