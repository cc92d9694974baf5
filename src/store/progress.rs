//! The sum of a slot's history: unlocks, legacies, the codex, bests and dailies.
//!
//! A copy is cached with a bookmark, so that only the history's last few lines are read. The cache
//! holds nothing of its own: one that is lost, damaged or for another history is made again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::deeds::{Deeds, key};
use super::disk::{self, Durability, Files};
use super::envelope::Format;
use super::error::Result;
use super::history::{Bookmark, Entry};
use super::{Claim, Finish, PastRun, RunKind};
use crate::base::{ItemId, LegacyId, MonsterId};
use crate::content::{Content, Reward};

const CACHE: Format = Format { kind: "progress", version: 1 };
const MAX_BYTES: u64 = 64 << 20;
/// The cache is written anew once this many lines have to be read after it.
const LONGEST_TAIL: usize = 16;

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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    bookmark: Bookmark,
    pub runs: u32,
    pub wins: u32,
    /// Left behind, over all runs.
    pub floors: u32,
    /// Each date whose ranked attempt is spent, with its result once it has one. Each has its own
    /// record, so a clock that was once wrong locks no other day.
    pub ranked_days: BTreeMap<Date, Option<Claim>>,
    /// By mode and then by character. Dailies are left out.
    pub bests: BTreeMap<String, BTreeMap<String, Claim>>,
    /// The last run finished that was no daily.
    pub last_run: Option<PastRun>,
    last_daily: Option<String>,
    achieved: BTreeSet<String>,
    attempts: BTreeMap<String, u16>,
    /// What the last run that could earn legacies achieved.
    bequest: BTreeSet<String>,
    pub(super) items: BTreeMap<String, ItemRecord>,
    pub(super) monsters: BTreeMap<String, MonsterRecord>,
}

fn add(counter: &mut u32, amount: impl Into<u32>) {
    *counter = counter.saturating_add(amount.into());
}

impl Claim {
    /// The better result is the greater: by score, and then by fewer turns.
    pub fn merit(&self) -> impl Ord + use<> {
        (self.score, Reverse(self.turns))
    }
}

impl Progress {
    /// Also how many of the lines read were damaged.
    pub(super) fn read(files: &Files, history: &Path) -> Result<(Self, usize)> {
        let cache = history.with_file_name("progress");
        let cached = disk::read(&cache, MAX_BYTES).ok().flatten();
        let cached = cached.and_then(|bytes| CACHE.unseal_json::<Self>(&bytes).ok());
        let mut progress =
            cached.filter(|cached| cached.bookmark.fits(history)).unwrap_or_default();
        let (mut bookmark, mut lines) = (progress.bookmark.clone(), 0);
        let damaged = bookmark.read_on(history, |entry, deeds| {
            progress.note(&entry, serde_json::from_slice(deeds).unwrap_or_default());
            lines += 1;
        })?;
        progress.bookmark = bookmark;
        if lines >= LONGEST_TAIL {
            let _only_slower_without =
                files.replace(&cache, &CACHE.seal_json(&progress), Durability::Written);
        }
        Ok((progress, damaged))
    }

    pub(super) fn append(
        &mut self,
        files: &Files,
        path: &Path,
        entry: &Entry,
        deeds: Deeds,
    ) -> Result<()> {
        self.bookmark.append(files, path, entry, &deeds)?;
        self.note(entry, deeds);
        Ok(())
    }

    fn note(&mut self, entry: &Entry, deeds: Deeds) {
        match entry {
            Entry::Daily(date) => _ = self.ranked_days.entry(*date).or_default(),
            Entry::Run(run) => {
                self.note_result(run);
                if run.header.legacies.is_some() {
                    self.bequest.clone_from(&deeds.achieved);
                }
                self.note_deeds(deeds, run.result.outcome == Finish::Won);
            }
        }
    }

    fn note_result(&mut self, run: &PastRun) {
        let PastRun { header, result, .. } = run;
        add(&mut self.runs, true);
        add(&mut self.wins, result.outcome == Finish::Won);
        add(&mut self.floors, (result.floor.max(1) - 1) as u32);
        if let Some(daily) = header.daily {
            self.last_daily = Some(run.replay.clone());
            self.ranked_days.extend(daily.ranked.then(|| (daily.date, Some(result.clone()))));
            return;
        }
        self.last_run = Some(run.clone());
        if !run.unranked {
            let bests = self.bests.entry(header.mode.clone()).or_default();
            if bests.get(&header.character).is_none_or(|best| best.merit() < result.merit()) {
                bests.insert(header.character.clone(), result.clone());
            }
        }
    }

    fn note_deeds(&mut self, deeds: Deeds, is_won: bool) {
        let Deeds { met, build, kills, slayer, achieved, attempts } = deeds;
        self.achieved.extend(achieved);
        for (reward, count) in attempts {
            let best = self.attempts.entry(reward).or_default();
            *best = count.max(*best);
        }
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
        for (monster, kills) in met.monsters.into_iter().map(|id| (id, 0)).chain(kills) {
            add(&mut self.monsters.entry(monster).or_default().kills, kills);
        }
        if let Some(slayer) = slayer {
            add(&mut self.monsters.entry(slayer).or_default().deaths, true);
        }
    }

    /// A run that is filed but still saved can only be the last of its kind.
    pub(super) fn has_filed(&self, kind: RunKind, replay: &str) -> bool {
        let last = match kind {
            RunKind::Normal => self.last_run.as_ref().map(|run| &run.replay),
            RunKind::Daily => self.last_daily.as_ref(),
        };
        last.is_some_and(|last| last == replay)
    }

    /// Whether its feat was ever done.
    pub fn has_achieved(&self, content: &Content, reward: Reward) -> bool {
        self.achieved.contains(&content.reward_key(reward))
    }

    /// The furthest that one run has come with its feat.
    pub fn best_attempt(&self, content: &Content, reward: Reward) -> u16 {
        self.attempts.get(&content.reward_key(reward)).copied().unwrap_or(0)
    }

    pub fn is_locked(&self, content: &Content, reward: Reward) -> bool {
        content.unlock(reward).is_some_and(|unlock| {
            !self.has_achieved(content, reward)
                && unlock.floors.is_none_or(|floors| self.floors < floors.0 as u32)
        })
    }

    /// Those that the next run has.
    pub fn legacies(&self, content: &Content) -> Vec<LegacyId> {
        let legacy = |key: &String| match content.find_reward(key)? {
            Reward::Legacy(legacy) => Some(legacy),
            _ => None,
        };
        self.bequest.iter().filter_map(legacy).collect()
    }

    /// `None` until it has been met.
    pub fn item(&self, content: &Content, item: ItemId) -> Option<ItemRecord> {
        self.items.get(&*key(content, item)).copied()
    }

    /// `None` until it has been met.
    pub fn monster(&self, content: &Content, monster: MonsterId) -> Option<MonsterRecord> {
        self.monsters.get(&*key(content, monster)).copied()
    }

    /// The result of a date's ranked run, once it is finished.
    pub fn ranked_run(&self, date: Date) -> Option<&Claim> {
        self.ranked_days.get(&date)?.as_ref()
    }

    /// Days in a row with a ranked attempt. Today's still to come does not break it.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip((!self.ranked_days.contains_key(&today)).into())
            .take_while(|day| self.ranked_days.contains_key(day))
            .count()
    }
}
