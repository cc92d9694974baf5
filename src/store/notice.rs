//! What the store met and worked round, in words for the player.

use std::path::{Path, PathBuf};

use super::{Claim, StoreError};
use crate::base::text::counted;

#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error(transparent)]
    Fault(#[from] StoreError),
    #[error("{} is damaged in {}. Every sound record in it is in use.", path.display(), counted(*lines, "line"))]
    DamagedLines { path: PathBuf, lines: u32 },
    #[error("{} held {} that the history lacked. It has them all now.", from.display(), counted(*records, "record"))]
    Merged { from: PathBuf, records: u32 },
    #[error("{} has been kept as {}.", from.display(), name(to))]
    Kept { from: PathBuf, to: PathBuf },
    #[error("{0}. A copy of it was used instead.")]
    UsedCopy(StoreError),
    #[error("{} is further on than the save, so play goes on from there.", .0.display())]
    FurtherCopy(PathBuf),
    #[error("{} is damaged, but no turn was lost.", .0.display())]
    HarmlessDamage(PathBuf),
    #[error(
        "{} is damaged. Play goes on from turn {turn}, the last sound one; {} lost.",
        path.display(),
        lost.map_or("any later turns were".into(), |lost| format!("{} after it {}", counted(lost, "turn"), if lost == 1 { "was" } else { "were" }))
    )]
    LostTurns { path: PathBuf, turn: u32, lost: Option<u32> },
    #[error(
        "{} follows a later or another snapshot, which is not here. Play goes back to turn {turn}; any turns played since were lost.",
        path.display()
    )]
    WentBack { path: PathBuf, turn: u32 },
    #[error(
        "This run was saved under older rules, and goes on under the new ones.{}",
        match replayed {
            0 => String::new(),
            _ => format!(" Its last {} had to be played again, and may have gone differently.", counted(*replayed, "turn")),
        }
    )]
    Upgraded { replayed: u32 },
    #[error(
        "This run was cut off under older rules, and its last moves do not work out under the new ones. Play goes back to turn {turn}, with {} lost.",
        counted(*lost, "turn")
    )]
    LostToUpgrade { turn: u32, lost: u32 },
    #[error("The save is kept as it was in {}, which release {release} can continue.", folder.display())]
    KeptForRelease { folder: PathBuf, release: &'static str },
    #[error("Another copy of this run was finished first ({0}). That result stands.")]
    FiledAlready(Claim),
    #[error("{} holds another run, which can now be continued.", .0.display())]
    AnotherRun(PathBuf),
}

fn name(path: &Path) -> impl std::fmt::Display {
    path.file_name().unwrap_or_default().display()
}

impl Notice {
    /// Whether a line in the message log is enough.
    pub fn is_minor(&self) -> bool {
        matches!(self, Self::Upgraded { .. } | Self::KeptForRelease { .. })
    }
}
