//! Why a stored file could not be used, in words that a player can act on.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("was damaged ({why}); it has been set aside as {}", to.display())]
    SetAside { why: String, to: PathBuf },
    #[error("is from a newer version of Overladen ({0}); upgrade to open it")]
    Newer(String),
    #[error("is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("is being played by another Overladen; close that, or choose another slot")]
    InUse,
    #[error("holds no replay")]
    NoReplay,
    #[error(
        "held a copy of a run that is already finished ({0}). That result stands, and the copy has been put away"
    )]
    Finished(super::Claim),
}

impl Fault {
    pub fn damaged(why: impl ToString) -> Self {
        Self::Damaged(why.to_string())
    }

    pub(super) fn newer_format(version: u32) -> Self {
        Self::Newer(format!("format {version}"))
    }

    pub fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), fault: self }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{} {fault}", path.display())]
pub struct StoreError {
    pub path: PathBuf,
    pub fault: Fault,
}

impl StoreError {
    pub fn is_damage(&self) -> bool {
        matches!(self.fault, Fault::Damaged(_) | Fault::TooLarge(_) | Fault::NoReplay)
    }
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;

pub(super) trait Writing<T> {
    fn writing(self, path: &Path) -> Result<T>;
}

impl<T> Writing<T> for io::Result<T> {
    fn writing(self, path: &Path) -> Result<T> {
        self.map_err(|error| Fault::Unwritable(error).at(path))
    }
}
