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
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let attempt = || {
            fs::create_dir_all(folder)?;
            let (mut file, draft) = tempfile::Builder::new()
                .prefix(DRAFT)
                .make_in(folder, |draft| File::create_new(draft))?
                .into_parts();
            self.0.write(&mut file, bytes)?;
            if durability == Durability::Synced {
                self.0.sync(&file)?;
            }
            drop(file);
            self.0.rename(&draft, path)
        };
        attempt().writing(path)?;
        if durability == Durability::Synced {
            sync_folder(folder);
        }
        Ok(())
    }

    /// Makes what was written earlier survive a power cut.
    pub fn sync(&self, path: &Path) -> Result<()> {
        File::options().write(true).open(path).and_then(|file| self.0.sync(&file)).writing(path)?;
        if let Some(folder) = path.parent() {
            sync_folder(folder);
        }
        Ok(())
    }

    /// Moves a damaged file or folder to a name that nothing else has, and says so in the error.
    pub fn set_aside(&self, what: &Path, damage: StoreError) -> StoreError {
        let names = (1..).map(|number| what.with_added_extension(format!("damaged-{number}")));
        let to = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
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

/// A file of records. One that was torn, by a crash or a full disk, is cut off before the next.
pub(super) struct Appender {
    path: PathBuf,
    file: File,
    /// Where the last whole record ends.
    length: u64,
    may_be_torn: bool,
}

impl Appender {
    pub fn open(path: &Path, whole_length: usize) -> Result<Self> {
        let file =
            File::options().write(true).create(true).truncate(false).open(path).writing(path)?;
        Ok(Self { path: path.to_owned(), file, length: whole_length as u64, may_be_torn: true })
    }

    pub fn append(&mut self, files: &Files, record: &[u8], durability: Durability) -> Result<()> {
        let mut attempt = || {
            if std::mem::replace(&mut self.may_be_torn, true) {
                self.file.set_len(self.length)?;
                self.file.seek(SeekFrom::Start(self.length))?;
            }
            files.0.write(&mut self.file, record)?;
            if durability == Durability::Synced { files.0.sync(&self.file) } else { Ok(()) }
        };
        attempt().writing(&self.path)?;
        (self.length, self.may_be_torn) = (self.length + record.len() as u64, false);
        Ok(())
    }
}
