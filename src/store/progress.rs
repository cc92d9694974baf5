//! The sum of a slot's history: unlocks, legacies, the codex, bests and dailies.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::codex::add;
use super::deeds::Deeds;
use super::history::Entry;
use super::identity::RunIds;
use super::{Claim, Codex, Finish, Header, PastRun, RankedDays};
use crate::base::{LegacyId, text};
use crate::content::{Content, Reward};

/// By mode and then by character. Dailies are left out.
pub type Bests = BTreeMap<String, BTreeMap<String, Claim>>;

/// What runs leave to later ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Earnings {
    /// Left behind, over all runs.
    floors: u32,
    achieved: BTreeSet<String>,
    attempts: BTreeMap<String, u16>,
    /// What the last run that could earn legacies achieved.
    bequest: BTreeSet<String>,
    /// When that run began.
    bequeathed: Option<Timestamp>,
}

impl Earnings {
    /// An older run that is merged in leaves the bequest alone. One that had just these legacies
    /// came after it, whatever the clock said.
    fn is_spent_by(&self, run: &Header) -> bool {
        let Some(legacies) = &run.legacies else { return false };
        let left = self.bequest.iter().filter_map(|key| key.strip_prefix("legacy:"));
        let had: BTreeSet<_> = legacies.iter().map(|id| text::fold(id)).collect();
        run.started >= self.bequeathed || left.eq(had.iter().map(|id| &**id))
    }

    fn note(&mut self, run: &PastRun, deeds: &Deeds) {
        add(&mut self.floors, (run.result.floor.max(1) - 1) as u32);
        if self.is_spent_by(&run.header) {
            self.bequest.clone_from(&deeds.achieved);
            self.bequeathed = run.header.started;
        }
        self.achieved.extend(deeds.achieved.iter().cloned());
        for (reward, &count) in &deeds.attempts {
            let best = self.attempts.entry(reward.clone()).or_default();
            *best = count.max(*best);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub runs: u32,
    pub wins: u32,
    pub modded_runs: u32,
    pub bests: Bests,
    pub modded_bests: Bests,
    /// The last run finished that was no daily.
    pub last_run: Option<PastRun>,
    pub codex: Codex,
    /// Those of this slot. A try belongs to the player: see [`super::Slot::ranked_days`].
    pub(super) ranked_days: RankedDays,
    /// The stock game counts only stock runs, and a modded game counts all.
    stock: Earnings,
    all: Earnings,
    filed: RunIds,
}

impl Progress {
    pub(super) fn note(&mut self, entry: &Entry, deeds: Deeds) {
        let run = match entry {
            Entry::Daily(date) => return self.ranked_days.spend(*date),
            Entry::Run(run) => run,
        };
        self.note_result(run);
        self.all.note(run, &deeds);
        if !run.apart {
            self.stock.note(run, &deeds);
        }
        self.codex.note(deeds, run.result.outcome == Finish::Won);
    }

    fn note_result(&mut self, run: &PastRun) {
        let PastRun { header, result, .. } = run;
        self.filed.push(header.id());
        add(&mut self.runs, true);
        add(&mut self.wins, result.outcome == Finish::Won);
        add(&mut self.modded_runs, header.is_modded());
        if let Some(daily) = header.daily {
            if daily.ranked {
                self.ranked_days.note(daily.date, header.started, result.clone());
            }
            return;
        }
        self.last_run = Some(run.clone());
        if !run.unranked && self.best_like(header).is_none_or(|best| best.merit() < result.merit())
        {
            let bests = if header.is_modded() { &mut self.modded_bests } else { &mut self.bests };
            let bests = bests.entry(header.mode.clone()).or_default();
            bests.insert(header.character.clone(), result.clone());
        }
    }

    pub fn has_filed(&self, run: &Header) -> bool {
        self.filed.contains(run.id())
    }

    /// The best result that a run which began so compares with.
    pub fn best_like(&self, run: &Header) -> Option<&Claim> {
        let bests = if run.is_modded() { &self.modded_bests } else { &self.bests };
        bests.get(&run.mode)?.get(&run.character)
    }

    fn earnings(&self, content: &Content) -> &Earnings {
        if content.plays_as_stock() { &self.stock } else { &self.all }
    }

    /// Left behind, over all the runs that count in this game.
    pub fn floors(&self, content: &Content) -> u32 {
        self.earnings(content).floors
    }

    /// Whether its feat was ever done.
    pub fn has_achieved(&self, content: &Content, reward: Reward) -> bool {
        self.earnings(content).achieved.contains(&content.reward_key(reward))
    }

    /// The furthest that one run has come with its feat.
    pub fn best_attempt(&self, content: &Content, reward: Reward) -> u16 {
        self.earnings(content).attempts.get(&content.reward_key(reward)).copied().unwrap_or(0)
    }

    pub fn is_locked(&self, content: &Content, reward: Reward) -> bool {
        content.unlock(reward).is_some_and(|unlock| {
            !self.has_achieved(content, reward)
                && unlock.floors.is_none_or(|floors| self.floors(content) < floors.0 as u32)
        })
    }

    /// Those that the next run has.
    pub fn legacies(&self, content: &Content) -> Vec<LegacyId> {
        let legacy = |key: &String| match content.find_reward(key)? {
            Reward::Legacy(legacy) => Some(legacy),
            _ => None,
        };
        self.earnings(content).bequest.iter().filter_map(legacy).collect()
    }
}
