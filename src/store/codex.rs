//! What has been met, and the player's record with each thing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deeds::{Deeds, key};
use crate::base::{ConsumableId, ItemId, MonsterId};
use crate::content::Content;

/// Counts of runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemRecord {
    pub worn: u32,
    /// It was worn to the end.
    pub kept: u32,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MonsterRecord {
    pub kills: u32,
    /// Runs that it ended.
    pub deaths: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConsumableRecord {
    /// Runs in which it was on the belt.
    pub carried: u32,
}

/// Each record is `None` until its thing has been met.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codex {
    pub(super) items: BTreeMap<String, ItemRecord>,
    pub(super) monsters: BTreeMap<String, MonsterRecord>,
    pub(super) consumables: BTreeMap<String, ConsumableRecord>,
}

pub(super) fn add(counter: &mut u32, amount: impl Into<u32>) {
    *counter = counter.saturating_add(amount.into());
}

impl Codex {
    pub(super) fn note(&mut self, deeds: Deeds, is_won: bool) {
        let Deeds { met, build, kills, slayer, .. } = deeds;
        for item in met.items {
            self.items.entry(item).or_default();
        }
        for item in met.worn {
            let is_kept = build.contains(&item);
            let record = self.items.entry(item).or_default();
            add(&mut record.worn, true);
            add(&mut record.kept, is_kept);
            add(&mut record.wins, is_kept && is_won);
        }
        for consumable in met.consumables {
            self.consumables.entry(consumable).or_default();
        }
        for consumable in met.carried {
            add(&mut self.consumables.entry(consumable).or_default().carried, true);
        }
        for (monster, kills) in met.monsters.into_iter().map(|id| (id, 0)).chain(kills) {
            add(&mut self.monsters.entry(monster).or_default().kills, kills);
        }
        if let Some(slayer) = slayer {
            add(&mut self.monsters.entry(slayer).or_default().deaths, true);
        }
    }

    pub fn item(&self, content: &Content, item: ItemId) -> Option<ItemRecord> {
        self.items.get(&*key(content, item)).copied()
    }

    pub fn monster(&self, content: &Content, monster: MonsterId) -> Option<MonsterRecord> {
        self.monsters.get(&*key(content, monster)).copied()
    }

    pub fn consumable(&self, content: &Content, id: ConsumableId) -> Option<ConsumableRecord> {
        self.consumables.get(&*key(content, id)).copied()
    }
}
