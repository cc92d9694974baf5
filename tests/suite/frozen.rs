//! The small game in `tests/frozen`, and runs, saves and replays made on it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use jiff::Timestamp;
use overladen::base::Seed;
use overladen::content::{Bundle, Content};
use overladen::engine::{Command, Game, Setup};
use overladen::store::{
    Disk, Header, LiveRun, PlayerName, Recorder, Replay, RunKind, Saves, Slot, SlotNumber,
    StoreError,
};
use walkdir::WalkDir;

use crate::play::play_greedily;
use crate::support::{in_checkout, load};

/// Relative to where tests run, so that nothing stored names this machine.
pub const FROZEN: &str = "tests/frozen";

pub fn frozen() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| load(Bundle::read(Some(FROZEN.as_ref()), &[])));
    CONTENT.clone()
}

/// The option that makes the binary play it.
pub fn frozen_data() -> String {
    format!("--data={}", in_checkout(FROZEN).display())
}

/// Whether pinned files are to be written anew.
pub fn is_updating() -> bool {
    std::env::var_os("UPDATE").is_some_and(|value| value == "1")
}

pub fn noon() -> Timestamp {
    "2030-05-06T12:00:00Z".parse().unwrap()
}

/// How a run begins.
#[derive(Clone)]
pub struct Opening {
    pub content: Arc<Content>,
    pub setup: Setup,
    pub header: Header,
}

impl Opening {
    pub fn of(content: Arc<Content>, setup: Setup) -> Self {
        Self { header: Header::new(&content, &setup, PlayerName::default()), content, setup }
    }

    pub fn new(character: &str, seed: u64) -> Self {
        let character = frozen().require(character).unwrap();
        Self::of(frozen(), Setup { character, ..Setup::new(&frozen(), Seed(seed)) })
    }

    pub fn game(&self) -> Game {
        Game::new(self.content.clone(), &self.setup)
    }

    pub fn begin(&self, slot: &mut Slot) -> Result<LiveRun, StoreError> {
        slot.begin(self.content.clone(), &self.setup, self.header.clone())
    }

    /// Those of the greedy bot, to the end of the run.
    pub fn commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        play_greedily(&mut self.game(), |_, command| commands.push(command));
        commands
    }

    pub fn replay_of(&self, commands: &[Command]) -> Replay {
        let (mut game, mut recorder) = (self.game(), Recorder::new(self.header.clone()));
        for &command in commands {
            game.perform(command).unwrap();
            recorder.record(&game, command);
        }
        recorder.finish(&game).unwrap()
    }

    pub fn replay(&self) -> Replay {
        self.replay_of(&self.commands())
    }
}

/// A disk that does not wait for the hardware.
struct Hasty;

impl Disk for Hasty {
    fn sync(&self, _: &File) -> io::Result<()> {
        Ok(())
    }
}

pub fn saves_in(folder: impl Into<PathBuf>) -> Saves {
    Saves::on_disk(folder, Arc::new(Hasty))
}

pub fn first_slot(saves: &Saves) -> Slot {
    saves.open_slot(SlotNumber::default()).unwrap()
}

pub fn resume(slot: &mut Slot, kind: RunKind) -> Result<Option<LiveRun>, StoreError> {
    slot.resume(kind, Some(&frozen()), |_, _| {})
}

/// A finished run, a run in progress with three turns in its journal, and the files that slots share.
pub fn lived_in(folder: &Path) -> Saves {
    let saves = saves_in(folder);
    let mut slot = first_slot(&saves);
    let mut run = Opening::new("candle", 1).begin(&mut slot).unwrap();
    while run.perform(Command::Wait).is_ok() {}
    slot.finish(&mut run, "A summary.\n").unwrap();
    let mut run = Opening::new("giant", u64::MAX).begin(&mut slot).unwrap();
    for turn in 1..=5 {
        run.perform(Command::Wait).unwrap();
        if turn == 2 {
            run.save().unwrap();
        }
    }
    saves.change_memory(|memory| _ = memory.hints_shown.insert("move".into())).unwrap();
    saves
}

/// Every file under a folder but the locks, by its path from there.
pub fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file() && entry.file_name() != "lock");
    let read = |path: &Path| (path.strip_prefix(folder).unwrap().into(), fs::read(path).unwrap());
    files.map(|entry| read(entry.path())).collect()
}

/// Afterward the folder holds these files and no others.
pub fn lay_out(folder: &Path, files: &BTreeMap<PathBuf, Vec<u8>>) {
    let _may_not_exist = fs::remove_dir_all(folder);
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
}
