//! One save slot: a folder with its runs and its history, held by one process at a time.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::deeds::Deeds;
use super::error::{Fault, Result, Writing};
use super::history::Entry;
use super::save_file::SaveFile;
use super::{Header, History, PastRun, Progress, Saves, StoreError, disk};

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

/// Where one run's two files are.
#[derive(Clone, Debug)]
pub(super) struct RunFolder(pub PathBuf);

impl RunFolder {
    pub fn snapshot(&self) -> PathBuf {
        self.0.join("snapshot")
    }

    pub fn journal(&self) -> PathBuf {
        self.0.join("journal")
    }
}

impl Saves {
    fn slot_folder(&self, slot: SlotNumber) -> PathBuf {
        self.root.join(format!("slot-{slot}"))
    }

    pub(super) fn run_folder(&self, slot: SlotNumber, kind: RunKind) -> RunFolder {
        RunFolder(self.slot_folder(slot).join(if kind == RunKind::Daily { "daily" } else { "run" }))
    }

    /// Looks at a saved run without taking its slot, and changes nothing.
    pub fn glance(&self, slot: SlotNumber, kind: RunKind) -> Result<Option<Glance>> {
        Ok(SaveFile::read(&self.run_folder(slot, kind))?.map(SaveFile::glance))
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
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(Fault::InUse.at(&folder)),
            Err(TryLockError::Error(error)) => return Err(error).writing(&path),
        }
        for kind in RunKind::ALL {
            disk::sweep_drafts(&self.run_folder(number, kind).0);
        }
        Ok(Slot {
            saves: self.clone(),
            number,
            folder,
            history: None,
            progress: None,
            notices: Vec::new(),
            lock,
        })
    }
}

pub struct Slot {
    pub(super) saves: Saves,
    pub(super) number: SlotNumber,
    folder: PathBuf,
    /// Each is read when it is first needed.
    history: Option<History>,
    progress: Option<Progress>,
    /// Damage that was met and worked round, for the player to be told of.
    pub notices: Vec<StoreError>,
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
        self.folder.join("replays")
    }

    /// Every run finished. Most screens need only [`Self::progress`], which is quicker.
    pub fn history(&mut self) -> Result<&History> {
        let history = self.history.take().map_or_else(|| self.read_past(History::read), Ok)?;
        Ok(self.history.insert(history))
    }

    pub fn progress(&mut self) -> Result<&Progress> {
        let files = self.saves.files.clone();
        let read = |path: &Path| Progress::read(&files, path);
        let progress = self.progress.take().map_or_else(|| self.read_past(read), Ok)?;
        Ok(self.progress.insert(progress))
    }

    /// The text that a finished run left.
    pub fn summary(&self, run: &PastRun) -> Result<String> {
        let path = self.replays_folder().join(&run.replay).with_extension("txt");
        let missing = || Fault::Unreadable(std::io::ErrorKind::NotFound.into()).at(&path);
        let bytes = disk::read(&path, MAX_SUMMARY_BYTES)?.ok_or_else(missing)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub(super) fn append(&mut self, entry: Entry, deeds: Deeds) -> Result<()> {
        let path = self.history_path();
        self.progress()?;
        if let Some(progress) = &mut self.progress {
            progress.append(&self.saves.files, &path, &entry, deeds)?;
        }
        if let Some(history) = &mut self.history {
            history.note(entry);
        }
        Ok(())
    }

    fn history_path(&self) -> PathBuf {
        self.folder.join("history")
    }

    /// A history that is damaged as a whole is set aside, and a new one begun.
    fn read_past<T>(&mut self, read: impl Fn(&Path) -> Result<(T, usize)>) -> Result<T> {
        let path = self.history_path();
        let (past, damaged_lines) = match read(&path) {
            Err(damage) if damage.is_damage() => {
                match self.saves.files.set_aside(&path, damage) {
                    still_there if still_there.is_damage() => return Err(still_there),
                    notice => self.notices.push(notice),
                }
                (self.history, self.progress) = (None, None);
                read(&path)?
            }
            past => past?,
        };
        if damaged_lines > 0 {
            let why = format!("{damaged_lines} of its lines cannot be read; the rest are in use");
            self.notices.push(Fault::damaged(why).at(&path));
        }
        Ok(past)
    }
}
