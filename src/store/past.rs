//! A slot's history and its sum, as the files stand now.
//!
//! People copy, sync and restore these files, also while the game is open. So what was read is
//! believed only while no file has changed, and the records of spares and conflict copies are
//! taken in. `progress` caches the sum between launches on the same terms, and holds nothing of its own.

use std::fs::Metadata;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::deeds::Deeds;
use super::disk::{self, Durability, Files};
use super::envelope::Format;
use super::error::Result;
use super::history::{self, Entry, Record};
use super::{History, Notice, Progress, spare_lines};
use crate::base::Fingerprint;

const CACHE: Format = Format { kind: "progress", version: 2 };
const MAX_CACHE_BYTES: u64 = 64 << 20;
/// Fewer are summed as quickly as a cache is read.
const RUNS_WORTH_CACHING: u32 = 16;

/// What shows that a file has changed, without reading it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    length: u64,
    name_and_times: Fingerprint,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        let facts = format!("{:?}", (path.file_name(), file.modified().ok(), changed(&file)));
        Some(Self { length: file.len(), name_and_times: Fingerprint::of(facts) })
    }
}

/// A restored file may keep the time that it was modified, but never this one.
#[cfg(unix)]
fn changed(file: &Metadata) -> impl std::fmt::Debug {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn changed(file: &Metadata) -> impl std::fmt::Debug {
    file.created().ok()
}

#[derive(Default, Serialize, Deserialize)]
struct Sum {
    /// Of each of [`Past::paths`].
    stamps: Vec<Option<Stamp>>,
    /// The player has been told of so many.
    damaged_lines: u32,
    progress: Progress,
}

pub(super) struct Past {
    folder: PathBuf,
    /// `None` for a slot that another process may hold, which is only read.
    files: Option<Files>,
    sum: Option<Sum>,
    history: Option<History>,
}

impl Past {
    pub fn new(folder: PathBuf, files: Option<Files>) -> Self {
        Self { folder, files, sum: None, history: None }
    }

    /// The history, the folder of its spare lines, and then each copy of it.
    fn paths(&self) -> Vec<PathBuf> {
        let path = self.folder.join("history");
        [vec![path.clone(), self.folder.join("lines")], disk::copies_of(&path)].concat()
    }

    fn stamps(&self) -> Vec<Option<Stamp>> {
        self.paths().iter().map(|path| Stamp::of(path)).collect()
    }

    pub fn progress(&mut self, notices: &mut Vec<Notice>) -> Result<&Progress> {
        let stamps = self.stamps();
        let sum = match self.sum.take().or_else(|| self.read_cache()) {
            Some(sum) if sum.stamps == stamps => sum,
            stale => self.add_up(stamps, stale.map_or(0, |sum| sum.damaged_lines), notices)?,
        };
        Ok(&self.sum.insert(sum).progress)
    }

    pub fn history(&mut self, notices: &mut Vec<Notice>) -> Result<&History> {
        self.progress(notices)?;
        let history = match self.history.take() {
            Some(history) => history,
            None => History::of(gather(&self.read(&self.paths(), notices)?).0),
        };
        Ok(self.history.insert(history))
    }

    pub fn append(&mut self, entry: &Entry, deeds: Deeds, notices: &mut Vec<Notice>) -> Result<()> {
        self.progress(notices)?;
        let (Some(files), Some(mut sum)) = (&self.files, self.sum.take()) else { return Ok(()) };
        self.history = None;
        let (paths, line) = (self.paths(), history::line(entry, &deeds));
        let added = history::append(files, &paths[0], &[&line])?;
        spare_lines::keep(files, &paths[1], &line);
        let stamps = self.stamps();
        let length = |stamps: &[Option<Stamp>]| stamps[0].as_ref().map_or(0, |own| own.length);
        // If anything else was written meanwhile, the old stamps have it all read again.
        if length(&stamps) == length(&sum.stamps) + added && stamps[2..] == sum.stamps[2..] {
            sum.progress.note(entry, deeds);
            sum.stamps = stamps;
            self.write_cache(&sum);
        }
        self.sum = Some(sum);
        Ok(())
    }

    /// A copy that cannot be read is left as it is.
    fn read(&self, paths: &[PathBuf], notices: &mut Vec<Notice>) -> Result<Vec<Vec<u8>>> {
        let own = match (history::read(&paths[0]), &self.files) {
            (Err(oversized), Some(files)) if oversized.is_damage() => {
                match files.set_aside(&paths[0], oversized) {
                    still_there if still_there.is_damage() => return Err(still_there),
                    moved => notices.push(moved.into()),
                }
                Vec::new()
            }
            (read, _) => read?,
        };
        let spares = spare_lines::missing_from(&own, &paths[1]);
        let copies = paths[2..].iter().map(|path| history::read(path).unwrap_or_default());
        Ok([own, spares].into_iter().chain(copies).collect())
    }

    fn add_up(
        &mut self,
        stamps: Vec<Option<Stamp>>,
        told: u32,
        notices: &mut Vec<Notice>,
    ) -> Result<Sum> {
        self.history = None;
        let paths = self.paths();
        let texts = self.read(&paths, notices)?;
        let (records, damaged_lines) = gather(&texts);
        if damaged_lines > told {
            notices.push(Notice::DamagedLines { path: paths[0].clone(), lines: damaged_lines });
        }
        let mut sum = Sum { stamps, damaged_lines, ..Sum::default() };
        records.iter().for_each(|record| sum.progress.note(&record.entry, record.deeds()));
        self.take_in(&records, &paths, notices);
        self.write_cache(&sum);
        Ok(sum)
    }

    /// So that the copies can be deleted. If this fails, their records still count where they are.
    fn take_in(&self, records: &[Record], paths: &[PathBuf], notices: &mut Vec<Notice>) {
        let Some(files) = &self.files else { return };
        for (file, copy) in paths.iter().enumerate().skip(1) {
            let its_own = records.iter().filter(|record| record.file == file);
            let lines: Vec<&[u8]> = its_own.map(|record| record.line).collect();
            if !lines.is_empty() && history::append(files, &paths[0], &lines).is_ok() {
                notices.push(Notice::Merged { from: copy.clone(), records: lines.len() as u32 });
            }
        }
    }

    fn read_cache(&self) -> Option<Sum> {
        CACHE.unseal_json(&disk::read(&self.folder.join("progress"), MAX_CACHE_BYTES).ok()??).ok()
    }

    fn write_cache(&self, sum: &Sum) {
        let is_worth_it = sum.progress.runs >= RUNS_WORTH_CACHING || sum.damaged_lines > 0;
        if let Some(files) = self.files.as_ref().filter(|_| is_worth_it) {
            let (path, bytes) = (self.folder.join("progress"), CACHE.seal_json(sum));
            let _only_slower_without = files.replace(&path, &bytes, Durability::Written);
        }
    }
}

/// The records that count, and how many lines of the first file are damaged.
fn gather(texts: &[Vec<u8>]) -> (Vec<Record<'_>>, u32) {
    let (mut records, damaged) = history::records(&texts[0], 0);
    for (file, text) in texts.iter().enumerate().skip(1) {
        records.extend(history::records(text, file).0);
    }
    (history::once_each(records), damaged)
}
