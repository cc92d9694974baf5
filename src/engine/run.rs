//! What lasts from floor to floor: the purse, the records and the score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::limits::Apart;
use super::snapshot::Marks;
use crate::base::{CharacterId, ConsumableId, LegacyId, ModeId, MonsterId, MutatorId, Seed};
use crate::content::{Reward, Rules, Source};
use crate::skills::{Attempt, Wear};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// By a monster's blow or skill, or by something of the hero's own.
    Died(Source),
    Abandoned,
}

/// What one of the hero's items, or the hero's own skills, have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub fired: u32,
    pub damage: u32,
    pub healing: u32,
    pub gold: u32,
    /// Damage that it kept off.
    pub blocked: u32,
    /// Attacks evaded or crippled, and deaths escaped.
    pub averted: u32,
}

/// Counts that only go up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub turn: u32,
    pub bosses: u32,
    /// From treasures and chests. Gold from skills and offers is left out, so that the score cannot be farmed.
    pub gold_found: u32,
    /// Points earned by the health that each floor was left with.
    pub health_points: u32,
    /// Items given up for another.
    pub swaps: u32,
}

/// Some of one consumable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pouch {
    pub consumable: ConsumableId,
    pub count: u16,
}

#[derive(Debug)]
pub struct Run {
    pub seed: Seed,
    /// A scenario's hero has none.
    pub character: Option<CharacterId>,
    pub mode: ModeId,
    pub mutators: Vec<MutatorId>,
    /// As in [`super::Setup`].
    pub legacies: Option<Vec<LegacyId>>,
    pub feats: BTreeMap<Reward, Attempt>,
    pub marks: Marks,
    pub lives_lost: u16,
    pub allows_cheats: bool,
    pub gold: i32,
    pub belt: Vec<Option<Pouch>>,
    pub wear: BTreeMap<Apart, Wear>,
    pub progress: Progress,
    pub tallies: BTreeMap<Source, Tally>,
    pub kills: BTreeMap<MonsterId, u32>,
    /// Skills fired in the turn that is under way, for the backstop.
    pub fired_this_turn: i32,
    /// What brought the hero's death, until the end of the action settles the outcome.
    pub killer: Option<Source>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub depth: u64,
    pub bosses: u64,
    pub treasure: u64,
    pub health: u64,
    pub victory: u64,
}

impl Score {
    pub fn total(self) -> u64 {
        self.depth + self.bosses + self.treasure + self.health + self.victory
    }
}

impl Run {
    pub fn new(
        seed: Seed,
        character: Option<CharacterId>,
        mode: ModeId,
        mutators: Vec<MutatorId>,
        rules: &Rules,
    ) -> Self {
        Self {
            seed,
            character,
            mode,
            mutators,
            legacies: None,
            feats: BTreeMap::new(),
            marks: Marks::default(),
            lives_lost: 0,
            allows_cheats: false,
            gold: 0,
            belt: vec![None; rules.belt.0 as usize],
            wear: BTreeMap::new(),
            progress: Progress::default(),
            tallies: BTreeMap::new(),
            kills: BTreeMap::new(),
            fired_this_turn: 0,
            killer: None,
            outcome: None,
        }
    }

    /// Its own pouch, or else an empty place.
    pub fn place_on_belt(&self, consumable: ConsumableId) -> Option<usize> {
        let own = self
            .belt
            .iter()
            .position(|pouch| pouch.is_some_and(|pouch| pouch.consumable == consumable));
        own.or(self.belt.iter().position(Option::is_none))
    }

    /// Returns the pouch that had to make way.
    pub fn stow(&mut self, pouch: Pouch) -> Option<Pouch> {
        let Some(place) = self.place_on_belt(pouch.consumable) else {
            self.belt.push(Some(pouch));
            return self.belt.remove(0);
        };
        self.belt[place] = Some(Pouch {
            count: self.belt[place].map_or(0, |own| own.count).saturating_add(pouch.count),
            ..pouch
        });
        None
    }

    pub fn take_from_belt(&mut self, place: usize) {
        if let Some(pouch) = self.belt.get_mut(place) {
            *pouch = pouch
                .filter(|pouch| pouch.count > 1)
                .map(|pouch| Pouch { count: pouch.count - 1, ..pouch });
        }
    }

    pub fn score(&self, floor: i32, rules: &Rules) -> Score {
        let points = |count: u32, each: i32| u64::from(count) * each as u64;
        Score {
            depth: points(floor as u32 - 1, rules.score_floor.0),
            bosses: points(self.progress.bosses, rules.score_boss.0),
            treasure: points(self.progress.gold_found, rules.score_gold.0),
            health: self.progress.health_points.into(),
            victory: points((self.outcome == Some(Outcome::Won)).into(), rules.score_victory.0),
        }
    }
}

/// Adds to a count without ever wrapping. A negative amount adds nothing.
pub fn count(counter: &mut u32, amount: i32) {
    *counter = counter.saturating_add(amount.max(0) as u32);
}
