//! One save slot: a folder with its runs and its history, held by one process at a time.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::deeds::Deeds;
use super::error::{Fault, Result, Writing};
use super::history::Entry;
use super::past::Past;
use super::run_folder::RunFolder;
use super::{Header, History, Notice, PastRun, Progress, RankedDays, Saves, disk};

const MAX_SUMMARY_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct SlotNumber(u8);

impl SlotNumber {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];
}

impl Default for SlotNumber {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl TryFrom<u8> for SlotNumber {
    type Error = &'static str;

    fn try_from(number: u8) -> std::result::Result<Self, Self::Error> {
        Some(Self(number)).filter(|slot| Self::ALL.contains(slot)).ok_or("the slots are 1, 2 and 3")
    }
}

impl fmt::Display for SlotNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A slot holds one of each, so that a daily does not displace the normal run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    Normal,
    Daily,
}

impl RunKind {
    pub const ALL: [Self; 2] = [Self::Normal, Self::Daily];

    pub fn of(header: &Header) -> Self {
        if header.daily.is_some() { Self::Daily } else { Self::Normal }
    }
}

/// Enough of a saved run to list it.
#[derive(Clone, Debug)]
pub struct Glance {
    pub header: Header,
    pub floor: i32,
    pub character_name: String,
}

impl Saves {
    pub(super) fn replays_folder(&self, slot: SlotNumber) -> PathBuf {
        self.slot_folder(slot).join("replays")
    }

    pub(super) fn slot_folder(&self, slot: SlotNumber) -> PathBuf {
        self.root.join(format!("slot-{slot}"))
    }

    pub(super) fn run_folder(&self, slot: SlotNumber, kind: RunKind) -> RunFolder {
        RunFolder(self.slot_folder(slot).join(if kind == RunKind::Daily { "daily" } else { "run" }))
    }

    /// Looks at a saved run without taking its slot, and changes nothing.
    pub fn glance(&self, slot: SlotNumber, kind: RunKind) -> Result<Option<Glance>> {
        Ok(self.run_folder(slot, kind).read()?.map(|(saved, _)| saved.glance()))
    }

    /// The kinds of run that a slot has saved, the one played last first.
    pub fn saved_runs(&self, slot: SlotNumber) -> Vec<RunKind> {
        let last_played = |kind| {
            let folder = self.run_folder(slot, kind);
            let modified = |path: PathBuf| path.metadata().and_then(|file| file.modified()).ok();
            modified(folder.snapshot())
                .map(|saved| modified(folder.journal()).unwrap_or(saved).max(saved))
        };
        let mut kinds: Vec<RunKind> =
            RunKind::ALL.into_iter().filter(|&kind| last_played(kind).is_some()).collect();
        kinds.sort_by_key(|&kind| std::cmp::Reverse(last_played(kind)));
        kinds
    }

    pub fn open_slot(&self, number: SlotNumber) -> Result<Slot> {
        let folder = self.slot_folder(number);
        let path = folder.join("lock");
        let open = || {
            fs::create_dir_all(&folder)
                .and_then(|()| File::options().write(true).create(true).truncate(false).open(&path))
        };
        let lock = open().writing(&folder)?;
        match self.files.0.lock(&lock) {
            Ok(()) => {
                for kind in RunKind::ALL {
                    disk::sweep_drafts(&self.run_folder(number, kind).0);
                }
            }
            Err(TryLockError::WouldBlock) => return Err(Fault::InUse.at(&folder)),
            // Not every file system has locks. Two games on one slot are then as two synced copies.
            Err(TryLockError::Error(_)) => {}
        }
        let others = SlotNumber::ALL.into_iter().filter(|&other| other != number);
        Ok(Slot {
            saves: self.clone(),
            number,
            past: Past::new(folder, Some(self.files.clone())),
            others: others.map(|other| Past::new(self.slot_folder(other), None)).collect(),
            notices: Vec::new(),
            lock,
        })
    }
}

pub struct Slot {
    pub(super) saves: Saves,
    pub(super) number: SlotNumber,
    past: Past,
    /// Those of the other slots.
    others: Vec<Past>,
    pub notices: Vec<Notice>,
    /// The system releases it however the process ends.
    lock: File,
}

impl Drop for Slot {
    /// Closing is not enough while a child that was forked meanwhile shares the file.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

impl Slot {
    pub fn number(&self) -> SlotNumber {
        self.number
    }

    pub fn replays_folder(&self) -> PathBuf {
        self.saves.replays_folder(self.number)
    }

    /// Every run finished. Most screens need only [`Self::progress`], which is quicker.
    pub fn history(&mut self) -> Result<&History> {
        self.past.history(&mut self.notices)
    }

    pub fn progress(&mut self) -> Result<&Progress> {
        self.past.progress(&mut self.notices)
    }

    /// Over all slots, since a player has one try a day.
    pub fn ranked_days(&mut self) -> Result<RankedDays> {
        let mut days = self.progress()?.ranked_days.clone();
        for other in &mut self.others {
            // Its damage is told of when that slot is played.
            if let Ok(progress) = other.progress(&mut Vec::new()) {
                days.add(&progress.ranked_days);
            }
        }
        Ok(days)
    }

    /// The text that a finished run left.
    pub fn summary(&self, run: &PastRun) -> Result<String> {
        let path = self.replays_folder().join(&run.replay).with_extension("txt");
        let missing = || Fault::Unreadable(std::io::ErrorKind::NotFound.into()).at(&path);
        let bytes = disk::read(&path, MAX_SUMMARY_BYTES)?.ok_or_else(missing)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub(super) fn append(&mut self, entry: &Entry, deeds: Deeds) -> Result<()> {
        self.past.append(entry, deeds, &mut self.notices)
    }
}
