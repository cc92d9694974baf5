//! The files of one saved run: a snapshot, a spare of it, a journal, and any copies of those.
//!
//! A sync or a restore may change any of them at any time. So the run is whichever sound copy has
//! gone furthest, and a file is replaced or removed only if the run holds all that it does.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::disk::{self, Durability, Files};
use super::error::{Result, Writing};
use super::journal::{Flaw, Journal, Sequel};
use super::save_file::SaveFile;
use super::{Notice, Recorder, StoreError};

/// Marks a journal whose turns were given up, which must not be followed again.
const UNPLAYED: &str = "unplayed";

#[derive(Clone, Debug)]
pub(super) struct RunFolder(pub PathBuf);

/// The furthest that a run's files go.
pub(super) struct Found {
    pub saved: SaveFile,
    pub sequel: Sequel,
    /// Where the sequel is from.
    pub journal: PathBuf,
    /// If a copy was used, why.
    pub notice: Option<Notice>,
}

impl Found {
    /// Of two that reach the same turn, the one with less to play again is the better.
    fn reach(&self) -> impl Ord + use<> {
        let saved = self.saved.recorder.commands.0.len();
        (saved + self.sequel.commands.len(), saved)
    }
}

impl RunFolder {
    pub fn snapshot(&self) -> PathBuf {
        self.0.join("snapshot")
    }

    fn spare(&self) -> PathBuf {
        self.0.join("snapshot.spare")
    }

    pub fn journal(&self) -> PathBuf {
        self.0.join("journal")
    }

    /// The sound copies of the snapshot that differ from it, the spare first.
    pub fn other_snapshots(&self) -> impl Iterator<Item = (PathBuf, SaveFile)> {
        let mut paths = disk::copies_of(&self.snapshot());
        paths.sort_by_key(|path| *path != self.spare());
        let own = SaveFile::bytes(&self.snapshot()).ok().flatten();
        paths.into_iter().filter_map(move |path| {
            let bytes = SaveFile::bytes(&path).ok()?.filter(|bytes| Some(bytes) != own.as_ref())?;
            Some((path, SaveFile::from_bytes(&bytes).ok()?))
        })
    }

    /// The snapshot, or else a copy of it and the damage. `None` if no run is saved.
    pub fn read(&self) -> Result<Option<(SaveFile, Option<StoreError>)>> {
        match SaveFile::read(&self.snapshot()) {
            Err(damage) if damage.is_damage() => match self.other_snapshots().next() {
                Some((_, copy)) => Ok(Some((copy, Some(damage)))),
                None => Err(damage),
            },
            read => Ok(read?.map(|saved| (saved, None))),
        }
    }

    pub fn find(&self) -> Result<Option<Found>> {
        let Some((saved, damage)) = self.read()? else { return Ok(None) };
        let id = saved.recorder.header.id();
        let mut best = self.follow(saved)?;
        for (path, copy) in self.other_snapshots() {
            if copy.recorder.header.id() == id {
                let copy = Found { notice: Some(Notice::FurtherCopy(path)), ..self.follow(copy)? };
                best = std::cmp::max_by_key(copy, best, Found::reach);
            }
        }
        Ok(Some(Found { notice: damage.map(Notice::UsedCopy).or(best.notice.take()), ..best }))
    }

    fn follow(&self, saved: SaveFile) -> Result<Found> {
        let sequel = Sequel::read(&self.journal(), &saved.recorder)?;
        let mut found = Found { saved, sequel, journal: self.journal(), notice: None };
        let is_given_up = |path: &Path| {
            path.extension().is_some_and(|end| end.to_string_lossy().starts_with(UNPLAYED))
        };
        for path in disk::copies_of(&self.journal()).into_iter().filter(|path| !is_given_up(path)) {
            let sequel = Sequel::read(&path, &found.saved.recorder).unwrap_or_default();
            if sequel.commands.len() > found.sequel.commands.len() {
                found.notice = Some(Notice::FurtherCopy(path.clone()));
                (found.sequel, found.journal) = (sequel, path);
            }
        }
        Ok(found)
    }

    /// Keeps, under another name, each file that holds something which `run` does not.
    pub fn make_way(&self, files: &Files, run: &Recorder, notices: &mut Vec<Notice>) -> Result<()> {
        for path in [self.snapshot(), self.spare()] {
            let label = match SaveFile::read(&path) {
                Ok(saved) => saved.filter(|saved| !run.holds(&saved.recorder)).map(|_| "other"),
                Err(damage) if damage.is_damage() => Some("damaged"),
                Err(_) if path == self.spare() => Some("other"),
                Err(error) => return Err(error),
            };
            notices.extend(label.map(|label| keep(files, &path, label)).transpose()?);
        }
        let label = match Sequel::read(&self.journal(), run)? {
            Sequel { commands, .. } if !commands.is_empty() => Some("other"),
            Sequel { flaw: Some(Flaw::Elsewhere { is_empty: false }), .. } => Some("other"),
            Sequel { flaw: Some(Flaw::Damaged { .. }), .. } => Some("damaged"),
            Sequel { .. } => None,
        };
        notices.extend(label.map(|label| keep(files, &self.journal(), label)).transpose()?);
        Ok(())
    }

    /// Keeps the files of a run from older rules in a folder beside this one, and returns that.
    pub fn keep_for_rules(&self, files: &Files, rules: u32) -> Result<PathBuf> {
        let kept = Self(self.0.with_extension(format!("rules-{rules}")));
        for (from, to) in [(self.journal(), kept.journal()), (self.snapshot(), kept.snapshot())] {
            if let Some(bytes) = SaveFile::bytes(&from)? {
                files.replace(&to, &bytes, Durability::Synced)?;
            }
        }
        Ok(kept.0)
    }

    /// Sets aside a journal whose later turns are not to be played.
    pub fn give_up(&self, files: &Files, journal: &Path) -> Result<Notice> {
        let to = disk::unused_name(journal, UNPLAYED);
        files.0.rename(journal, &to).writing(&to)?;
        Ok(Notice::Kept { from: journal.to_owned(), to })
    }

    /// The caller has made way, and starts a journal after it.
    pub fn write(&self, files: &Files, saved: &SaveFile) -> Result<()> {
        let bytes = saved.to_bytes();
        files.replace(&self.snapshot(), &bytes, Durability::Synced)?;
        let _only_less_safe_without = files.replace(&self.spare(), &bytes, Durability::Written);
        Ok(())
    }

    /// As little as will do before the first frame.
    pub fn write_first(&self, files: &Files, saved: &SaveFile) -> Result<Journal> {
        let journal = Journal::start(files, &self.journal(), saved.recorder.trail)?;
        files.replace(&self.snapshot(), &saved.to_bytes(), Durability::Written)?;
        Ok(journal)
    }

    /// Takes away a run that has been filed.
    pub fn clear(&self, files: &Files, run: &Recorder, notices: &mut Vec<Notice>) -> Result<()> {
        self.make_way(files, run, notices)?;
        [self.spare(), self.snapshot(), self.journal()].iter().try_for_each(|path| {
            match fs::remove_file(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                removed => removed.writing(path),
            }
        })
    }
}

/// The file stays where it is too, until it is replaced, so a crash never leaves the run without one.
fn keep(files: &Files, path: &Path, label: &str) -> Result<Notice> {
    let to = disk::unused_name(path, label);
    match SaveFile::bytes(path) {
        Ok(bytes) => files.replace(&to, &bytes.unwrap_or_default(), Durability::Synced)?,
        Err(_) => files.0.rename(path, &to).writing(&to)?,
    }
    Ok(Notice::Kept { from: path.to_owned(), to })
}
