//! What one run met and achieved, by string ids, which outlast the mods that they come from.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Codex;
use crate::base::{Id, Kind, text};
use crate::content::{Content, Reward, Source};
use crate::engine::{Outcome, Prop, View};

pub(super) fn key<K: Kind>(content: &Content, id: Id<K>) -> std::borrow::Cow<'_, str> {
    text::fold(content.id(id))
}

/// What the player has laid eyes on. The rules do not depend on it, so it is kept beside the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Met {
    pub items: BTreeSet<String>,
    pub monsters: BTreeSet<String>,
    pub worn: BTreeSet<String>,
    pub consumables: BTreeSet<String>,
    /// The consumables that were on the belt.
    pub carried: BTreeSet<String>,
}

impl Met {
    pub fn look(&mut self, view: &View) {
        fn add<K: Kind>(met: &mut BTreeSet<String>, content: &Content, id: Id<K>) {
            if !met.contains(&*key(content, id)) {
                met.insert(key(content, id).into_owned());
            }
        }
        let content = view.content();
        view.hero().items().for_each(|item| add(&mut self.worn, content, item));
        for monster in view.monsters().iter().filter_map(|monster| monster.kind().monster()) {
            add(&mut self.monsters, content, monster);
        }
        for pouch in view.belt().iter().flatten() {
            add(&mut self.carried, content, pouch.consumable);
        }
        for (_, prop) in view.props() {
            match *prop {
                Prop::Item { item, .. } => add(&mut self.items, content, item),
                Prop::Pouch { pouch, .. } => add(&mut self.consumables, content, pouch.consumable),
                _ => {}
            }
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Deeds {
    /// Only what is new to the slot, so that lines stay short; but all that was worn.
    pub met: Met,
    /// The items worn at the end.
    pub build: BTreeSet<String>,
    pub kills: BTreeMap<String, u32>,
    /// The monster that killed the hero.
    pub slayer: Option<String>,
    /// Rewards whose feats were done.
    pub achieved: BTreeSet<String>,
    /// How far the feats of other unlocks came.
    pub attempts: BTreeMap<String, u16>,
}

impl Deeds {
    pub fn of(view: &View, mut met: Met, before: &Codex) -> Self {
        let content = view.content();
        met.items.retain(|item| !before.items.contains_key(item) && !met.worn.contains(item));
        met.monsters.retain(|monster| !before.monsters.contains_key(monster));
        met.consumables.retain(|id| !before.consumables.contains_key(id));
        let mut deeds = Self {
            met,
            build: view.hero().items().map(|item| key(content, item).into()).collect(),
            kills: view.kills().map(|(id, kills)| (key(content, id).into(), kills)).collect(),
            ..Self::default()
        };
        if let Some(Outcome::Died(Source::Monster(monster))) = view.outcome() {
            deeds.slayer = Some(key(content, monster).into());
        }
        for reward in content.rewards() {
            let best = view.attempt(reward).best;
            if view.has_achieved(reward) {
                deeds.achieved.insert(content.reward_key(reward));
            } else if best > 0 && !matches!(reward, Reward::Legacy(_)) {
                deeds.attempts.insert(content.reward_key(reward), best);
            }
        }
        deeds
    }
}
