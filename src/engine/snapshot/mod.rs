//! A whole game as plain data, which names content by its string ids. Saves, checkpoints and live
//! reloading all restore from it. It is only ever taken while the hero is due.

mod capture;
mod restore;

use serde::{Deserialize, Serialize};

pub use restore::{BadSnapshot, Restored};

use super::Tally;
use super::floor::BossState;
use super::run::Progress;
use crate::base::{Bonus, CreatureId, Fingerprint, Pos, Random, Seed};
use crate::skills::{Attribute, Scores};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    seed: Seed,
    character: Option<String>,
    mode: String,
    mutators: Vec<String>,
    allows_cheats: bool,
    gold: i32,
    progress: Progress,
    tallies: Vec<(SavedSource, Tally)>,
    kills: Vec<(String, u32)>,
    fired_this_turn: i32,
    outcome: Option<SavedOutcome>,
    floor: i32,
    /// Rows of `#` and `.`.
    map: Vec<String>,
    /// Rows with `x` for each tile that the hero has seen.
    seen: Vec<String>,
    stairs: Option<Pos>,
    boss: BossState,
    next_creature: u32,
    /// The hero, then the monsters, oldest first.
    creatures: Vec<SavedCreature>,
    props: Vec<(Pos, SavedProp)>,
}

impl Snapshot {
    pub fn floor(&self) -> i32 {
        self.floor
    }

    /// Covers all that the rules depend on. What the hero remembers is left out, since they do not.
    pub fn fingerprint(mut self) -> Fingerprint {
        self.seen.clear();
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
    spent: Vec<u16>,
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
    crippled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedProp {
    Item { id: String, spent: Vec<u16>, price: Option<i32>, visited: bool },
    Pickup(String),
    Treasure(String),
    Chest { id: String, gold: i32, item: Option<String>, pickups: Vec<String> },
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
