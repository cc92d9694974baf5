//! Reading with a limit, and writing so that a failure leaves the old file whole.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{Fault, Result, StoreError, Writing};

/// The calls that a full or failing disk refuses. Tests stand in for it to fail each in turn.
pub trait Disk: Send + Sync {
    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        file.write_all(bytes)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn lock(&self, file: &File) -> std::result::Result<(), fs::TryLockError> {
        file.try_lock()
    }
}

pub struct RealDisk;

impl Disk for RealDisk {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Durability {
    /// It survives the death of the process.
    Written,
    /// It survives a power cut too.
    Synced,
}

#[derive(Clone)]
pub(super) struct Files(pub Arc<dyn Disk>);

impl Files {
    /// Afterward the path holds either all of the old bytes or all of the new.
    pub fn replace(&self, path: &Path, bytes: &[u8], durability: Durability) -> Result<()> {
        let path = &behind_links(path);
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let attempt = || {
            fs::create_dir_all(folder)?;
            let (mut file, draft) = tempfile::Builder::new()
                .prefix(DRAFT)
                .make_in(folder, |draft| File::create_new(draft))?
                .into_parts();
            if let Ok(old) = path.metadata() {
                let _not_every_file_system_has_them = file.set_permissions(old.permissions());
            }
            self.write(&mut file, bytes, durability)?;
            drop(file);
            self.0.rename(&draft, path)
        };
        attempt().writing(path)?;
        if durability == Durability::Synced {
            sync_folder(folder);
        }
        Ok(())
    }

    /// Adds a record at the end of the file as it is now, and returns its length. `record` is given
    /// the file's last byte. After a failure, no part of it is left there.
    pub fn append(
        &self,
        path: &Path,
        durability: Durability,
        record: impl FnOnce(Option<u8>) -> Vec<u8>,
    ) -> Result<u64> {
        let attempt = || {
            let mut file = File::options().read(true).append(true).create(true).open(path)?;
            let (before, mut last) = (file.metadata()?.len(), [0]);
            file.seek(SeekFrom::Start(before.saturating_sub(1)))?;
            let record = record((file.read(&mut last)? == 1).then_some(last[0]));
            let written = self.write(&mut file, &record, durability);
            if written.is_err() {
                let _readers_skip_a_torn_record = take_back(path, before, &record);
            }
            written.map(|()| record.len() as u64)
        };
        attempt().writing(path)
    }

    fn write(&self, file: &mut File, bytes: &[u8], durability: Durability) -> io::Result<()> {
        self.0.write(file, bytes)?;
        if durability == Durability::Synced { self.sync_file(file) } else { Ok(()) }
    }

    /// Where a file system has no such call, what is written is as safe as it can be.
    fn sync_file(&self, file: &File) -> io::Result<()> {
        self.0.sync(file).or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
    }

    /// Makes what was written earlier survive a power cut.
    pub fn sync(&self, path: &Path) -> Result<()> {
        File::options()
            .write(true)
            .open(path)
            .and_then(|file| self.sync_file(&file))
            .writing(path)?;
        if let Some(folder) = path.parent() {
            sync_folder(folder);
        }
        Ok(())
    }

    /// Moves a damaged file or folder to a name that nothing else has, and says so in the error.
    pub fn set_aside(&self, what: &Path, damage: StoreError) -> StoreError {
        let to = unused_name(what, "damaged");
        let why = match damage.fault {
            Fault::Damaged(ref why) => why.clone(),
            ref other => format!("it {other}"),
        };
        match self.0.rename(what, &to) {
            Ok(()) => Fault::SetAside { why, to }.at(&damage.path),
            Err(_) => damage,
        }
    }
}

/// Cuts off the start of `record`, if that is all that the file has after `before`.
fn take_back(path: &Path, before: u64, record: &[u8]) -> io::Result<()> {
    let (mut file, mut tail) = (File::options().read(true).write(true).open(path)?, Vec::new());
    file.seek(SeekFrom::Start(before))?;
    (&mut file).take(record.len() as u64 + 1).read_to_end(&mut tail)?;
    if !tail.is_empty() && record.starts_with(&tail) { file.set_len(before) } else { Ok(()) }
}

/// Network and FUSE file systems have several ways of saying so.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::NOTTY].map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Where a file really is, or will be, so that replacing it leaves a link to it a link.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}

/// `PATH.LABEL-1`, or the next number that is free.
pub(super) fn unused_name(path: &Path, label: &str) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("{label}-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// The files beside this one whose names hold its name, as people and sync tools name their copies:
/// `history (conflicted copy)`, `history.sync-conflict-1`, `Copy of history`. Hidden ones are a
/// tool's unfinished work.
pub(super) fn copies_of(path: &Path) -> Vec<PathBuf> {
    let own = path.file_name().unwrap_or_default().to_string_lossy();
    let entries = path.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    let is_copy = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name != own && name.contains(&*own) && !name.starts_with('.') && entry.path().is_file()
    };
    let mut copies: Vec<_> = entries.flatten().filter(is_copy).map(|entry| entry.path()).collect();
    copies.sort();
    copies
}

const DRAFT: &str = ".draft";

/// Removes what a process that was killed in mid-write left behind. The caller holds the folder's lock.
pub(super) fn sweep_drafts(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in
        entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(DRAFT.as_bytes()))
    {
        let _harmless_if_it_stays = fs::remove_file(draft.path());
    }
}

/// Not every platform or file system can sync a folder, and the rename has happened either way.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// `None` if there is no such file.
pub(super) fn read(path: &Path, limit: u64) -> Result<Option<Vec<u8>>> {
    let attempt = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        let mut bytes = Vec::with_capacity(if size > limit { 0 } else { size as usize + 1 });
        let fits = size <= limit && file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit;
        Ok::<_, io::Error>(fits.then_some(bytes))
    };
    match attempt() {
        Ok(Some(bytes)) => Ok(Some(bytes)),
        Ok(None) => Err(Fault::TooLarge(limit).at(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Fault::Unreadable(error).at(path)),
    }
}
