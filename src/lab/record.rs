//! One simulated run as a line of JSON, which holds all that a report needs.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Ending, RunResult};
use crate::base::{Fingerprint, ItemId};
use crate::content::Source;
use crate::engine::{Game, Report, Tenure};
use crate::skills::Scores;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub result: RunResult,
    pub conditions: Conditions,
    #[serde(flatten)]
    pub log: Log,
    /// The same seed in the game that it is compared with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Baseline>,
}

/// What runs must share to be reported on together, besides their bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub rules: u32,
    pub play_hash: Fingerprint,
    pub last_floor: u16,
    pub character: String,
    pub mode: String,
    pub mutators: Vec<String>,
    /// Each item that was forced on the hero, and on which floor.
    pub given: BTreeMap<String, i32>,
    pub compared: bool,
}

impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}", self.character, self.mode)?;
        self.mutators.iter().try_for_each(|mutator| write!(f, ", {mutator}"))?;
        self.given
            .iter()
            .try_for_each(|(item, floor)| write!(f, ", given {item} on floor {floor}"))?;
        let compared = if self.compared { ", compared" } else { "" };
        write!(f, "{compared} (content {}, rules {})", self.play_hash, self.rules)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    pub outcome: Ending,
    pub floor: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// The hero on coming to each floor.
    pub floors: Vec<Arrival>,
    /// Each item that the hero stood on or wore.
    pub loot: BTreeMap<String, Find>,
    /// How many of each consumable were used.
    pub used: BTreeMap<String, u32>,
    /// Skills that the trigger backstop skipped.
    pub backstops: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub turn: u32,
    pub health: i32,
    pub gold: i32,
    pub attributes: Scores,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    pub floor: i32,
    /// How often each of its skills fired; absent if it was never worn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fired: Option<Vec<u32>>,
}

impl Log {
    /// Takes note of what the last command, or the start of the game, brought about.
    pub fn observe(&mut self, game: &Game) {
        let content = game.content();
        for report in game.reports() {
            match *report {
                // A lost life comes to the same floor again.
                Report::Arrived { floor } if floor as usize > self.floors.len() => {
                    let view = game.view();
                    let (hero, turn, gold) = (view.hero(), view.turn(), view.gold());
                    self.floors.push(Arrival {
                        turn,
                        health: hero.health(),
                        gold,
                        attributes: hero.attributes_for(Tenure::Passing),
                    });
                    hero.items().for_each(|item| _ = self.firings(game, item));
                }
                Report::Found => {
                    if let Some((item, _)) = game.view().item_underfoot() {
                        self.find(game, item);
                    }
                }
                Report::Wore { who, item, .. } if who.is_hero() => _ = self.firings(game, item),
                Report::Fired { owner, source: Source::Item(item), skill } if owner.is_hero() => {
                    self.firings(game, item)[skill] += 1
                }
                Report::Fired { source: Source::Consumable(consumable), .. } => {
                    *self.used.entry(content.id(consumable).to_owned()).or_default() += 1
                }
                Report::Backstop => self.backstops = self.backstops.saturating_add(1),
                _ => {}
            }
        }
    }

    fn find(&mut self, game: &Game, item: ItemId) -> &mut Find {
        let found = || Find { floor: game.floor(), fired: None };
        self.loot.entry(game.content().id(item).to_owned()).or_insert_with(found)
    }

    fn firings(&mut self, game: &Game, item: ItemId) -> &mut [u32] {
        let skills = game.content()[item].skills.skills.len();
        self.find(game, item).fired.get_or_insert_with(|| vec![0; skills])
    }
}
