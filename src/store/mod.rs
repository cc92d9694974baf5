//! What is kept on disk: saves, replays, history and the content that runs began with.
//!
//! ```text
//! settings.xml
//! memory                  the last slot, and the hints that have been shown
//! content/HASHES.content  each distinct content that a run began with
//! slot-1/run/             snapshot and journal; daily/ is the same for a daily in progress
//! slot-1/history          one line for each daily begun and each run finished
//! slot-1/progress         a cache of what a long history adds up to
//! slot-1/replays/         a replay and a summary for each run finished
//! ```

mod archive;
mod board;
mod commands;
mod daily;
mod deeds;
mod disk;
mod envelope;
mod error;
mod history;
mod journal;
mod live_run;
mod memory;
mod notes;
mod progress;
mod replay;
mod save_file;
mod saves;
mod slot;
mod verify;
mod watcher;

pub use board::{Board, Dropped, Standing};
pub use commands::{Commands, MAX_COMMANDS};
pub use daily::{Daily, parse_date, today};
pub use disk::{Disk, RealDisk};
pub use error::{Fault, StoreError};
pub use history::{History, PastRun};
pub use live_run::{LiveRun, PlayError};
pub use memory::Memory;
pub use notes::{KeyHolder, LogLine, Notes, Tone};
pub use progress::{ItemRecord, MonsterRecord, Progress};
pub use replay::{
    Claim, DailyClaim, Finish, Header, MAX_REPLAY_BYTES, PlayerName, Recorder, Replay,
};
pub use saves::Saves;
pub use slot::{Glance, RunKind, Slot, SlotNumber};
pub use verify::{Library, Rejection, Rerun};
pub use watcher::{Alarm, Watcher};
