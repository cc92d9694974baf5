//! What is kept on disk: saves, replays, history and the content that runs began with.
//!
//! ```text
//! settings.xml
//! memory                  the last slot, and the hints that have been shown
//! player                  a random id, for a board
//! content/HASHES.content  each content that a saved run or a replay needs
//! slot-1/run/             snapshot, its spare and journal; daily/ is the same for a daily in progress
//! slot-1/history          one line for each daily begun and each run finished
//! slot-1/lines/           a spare of each of those lines
//! slot-1/progress         a cache of what a long history adds up to
//! slot-1/replays/         a replay and a summary for each run finished
//! ```

mod archive;
mod board;
mod clipping;
mod codex;
mod commands;
mod daily;
mod deeds;
mod disk;
mod edition;
mod envelope;
mod error;
mod history;
mod identity;
mod journal;
mod live_run;
mod memory;
mod notes;
mod notice;
mod past;
mod progress;
mod pruning;
mod ranked_days;
mod recorder;
mod replay;
mod run_folder;
mod save_file;
mod saves;
mod slot;
mod spare_lines;
mod verify;
mod watcher;

pub use board::{Board, Dropped, Standing};
pub use clipping::MAX_REPLAYS_IN_A_FILE;
pub use codex::{Codex, ConsumableRecord, ItemRecord, MonsterRecord};
pub use commands::{Commands, MAX_COMMANDS, MAX_MERCIES, OverBudget};
pub use daily::{Daily, parse_date, today};
pub use disk::{Disk, RealDisk};
pub use edition::Edition;
pub use error::{Fault, StoreError};
pub use history::{History, PastRun};
pub use identity::{PlayerId, RunId};
pub use live_run::{LiveRun, PlayError};
pub use memory::Memory;
pub use notes::{KeyHolder, LogLine, Notes, Tone};
pub use notice::Notice;
pub use progress::{Bests, Progress};
pub use ranked_days::RankedDays;
pub use recorder::Recorder;
pub use replay::{Claim, DailyClaim, Finish, Header, MAX_REPLAY_BYTES, PlayerName, Replay};
pub use saves::Saves;
pub use slot::{Glance, RunKind, Slot, SlotNumber};
pub use verify::{Library, Rejection, Rerun};
pub use watcher::{Alarm, Watcher};
