//! Saving and resuming, also on a disk that fails.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use overladen::base::Seed;
use overladen::content::Bundle;
use overladen::engine::{Command, Setup};
use overladen::store::{
    Daily, DailyClaim, Disk, Fault, LiveRun, PlayError, Replay, RunKind, Saves, Slot, SlotNumber,
    today,
};
use overladen::ui::Launch;
use tempfile::TempDir;

use crate::frozen::{
    FROZEN, Opening, files_in, first_slot, frozen, lived_in, noon, resume, saves_in,
};
use crate::player::{Desk, Player};
use crate::support::{layer, load};

pub fn fresh() -> (TempDir, Slot) {
    let folder = TempDir::new().unwrap();
    let slot = first_slot(&saves_in(folder.path()));
    (folder, slot)
}

fn filed(slot: &mut Slot, run: &mut LiveRun) -> Replay {
    Replay::read(&slot.finish(run, "").unwrap().unwrap()).unwrap()
}

#[test]
fn saving_and_loading_at_every_turn_equals_the_unbroken_run() {
    // By snapshot alone, and then by the journal, as after a crash.
    for (seed, closes_cleanly) in [(1, true), (2, true), (3, false)] {
        let (opening, (_folder, mut slot)) = (Opening::new("porter", seed), fresh());
        let (mut unbroken, mut run) = (opening.game(), opening.begin(&mut slot).unwrap());
        for command in opening.commands() {
            if closes_cleanly { run.save() } else { run.catch_up() }.unwrap();
            unbroken.perform(command).unwrap();
            run.perform(command).unwrap();
            assert_eq!(run.game().reports(), unbroken.reports());
            run = resume(&mut slot, RunKind::Normal).unwrap().unwrap();
            assert_eq!(run.game().snapshot(), unbroken.snapshot());
            assert_eq!(run.game().view().hero().attributes(), unbroken.view().hero().attributes());
        }
        assert!(unbroken.view().hero().items().count() > 0);
        assert_eq!(filed(&mut slot, &mut run), opening.replay());
    }
}

#[test]
fn all_64_bits_of_a_seed_survive() {
    for seed in [0, 1 << 32, u64::MAX] {
        let (_folder, mut slot) = fresh();
        Opening::new("porter", seed).begin(&mut slot).unwrap();
        let mut run = resume(&mut slot, RunKind::Normal).unwrap().unwrap();
        run.perform(Command::Abandon).unwrap();
        assert_eq!(run.game().view().seed(), Seed(seed));
        assert_eq!(filed(&mut slot, &mut run).header.seed, Seed(seed));
    }
}

#[test]
fn a_cleanly_closed_save_opens_by_its_snapshot_alone() {
    let desk = Desk::new();
    desk.play("giant").press(". . . Q").app.close();
    fs::remove_file(desk.root().join("slot-1/run/journal")).unwrap();
    desk.launch(Launch::Continue).sees("Turn 3").sees_no("changed");
}

#[test]
fn a_death_that_was_stored_but_never_shown_is_shown_and_filed_once() {
    let desk = Desk::new();
    let mut run = Opening::new("candle", 1).begin(&mut first_slot(&desk.saves())).unwrap();
    while run.perform(Command::Wait).is_ok() {}
    desk.launch(Launch::Continue).sees("You died").press("Enter").sees_no("Continue");
    assert_eq!(first_slot(&desk.saves()).history().unwrap().runs.len(), 1);
}

#[test]
fn a_run_goes_on_with_the_content_that_it_began_with() {
    let desk = Desk::new();
    let renamed = layer("<Character id='porter' name='Modded Porter'/>");
    let modded = load(Bundle::read(Some(FROZEN.as_ref()), &[]).with(renamed));
    let opening = Opening::of(modded.clone(), Setup::new(&modded, Seed(1)));
    opening.begin(&mut first_slot(&desk.saves())).unwrap();
    desk.launch(Launch::Continue).sees("Modded").sees("have changed").press(".").sees("Turn 1");
}

#[test]
fn content_is_stored_once_and_a_lost_copy_is_made_again() {
    let folder = TempDir::new().unwrap();
    let (saves, content) = (lived_in(folder.path()), folder.path().join("content"));
    let stored = files_in(&content);
    assert_eq!(stored.len(), 1);
    fs::remove_dir_all(&content).unwrap();
    resume(&mut first_slot(&saves), RunKind::Normal).unwrap().unwrap();
    assert_eq!(files_in(&content), stored);
}

#[test]
fn a_new_run_asks_before_it_ends_a_saved_one() {
    let desk = Desk::new();
    desk.play("giant").press(". .");
    desk.play("porter").sees("Abandon the saved run?").press("Enter").sees("Giant").sees("Turn 2");
    desk.play("porter").press("y").sees("Porter").sees("Turn 0");
    assert_eq!(first_slot(&desk.saves()).history().unwrap().runs[0].result.turns, 2);
}

#[test]
fn a_slot_is_held_by_one_at_a_time() {
    let (folder, slot) = fresh();
    let saves = saves_in(folder.path());
    assert!(matches!(saves.open_slot(slot.number()).err().unwrap().fault, Fault::InUse));
    saves.open_slot(SlotNumber::ALL[1]).unwrap();
    drop(slot);
    first_slot(&saves);
}

/// Refuses the calls whose numbers are in a range. A write that is refused gets half way.
pub struct Failing {
    calls: AtomicUsize,
    refused: std::ops::Range<usize>,
    kind: ErrorKind,
}

impl Failing {
    pub fn new(refused: std::ops::Range<usize>, kind: ErrorKind) -> Arc<Self> {
        Arc::new(Self { calls: AtomicUsize::new(0), refused, kind })
    }

    fn call(&self) -> io::Result<()> {
        let number = self.calls.fetch_add(1, Ordering::Relaxed);
        if self.refused.contains(&number) { Err(self.kind.into()) } else { Ok(()) }
    }
}

impl Disk for Failing {
    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        let verdict = self.call();
        file.write_all(if verdict.is_ok() { bytes } else { &bytes[..bytes.len() / 2] }).and(verdict)
    }

    fn sync(&self, _: &File) -> io::Result<()> {
        self.call()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.call().and_then(|()| fs::rename(from, to))
    }
}

/// Plays a daily from start to filing with one call refused, and returns whether there was such a call.
fn survives_failure(opening: &Opening, commands: &[Command], call: usize, restarts: bool) -> bool {
    let (folder, disk) =
        (TempDir::new().unwrap(), Failing::new(call..call + 1, ErrorKind::StorageFull));
    let mut slot = first_slot(&Saves::on_disk(folder.path(), disk.clone()));
    let reopen = |slot: &mut Slot| resume(slot, RunKind::Daily).unwrap();
    let mut run = opening
        .begin(&mut slot)
        .unwrap_or_else(|_| reopen(&mut slot).unwrap_or_else(|| opening.begin(&mut slot).unwrap()));
    for (index, &command) in commands.iter().enumerate() {
        let before = run.game().snapshot();
        let saved = if index == 3 { run.save() } else { run.catch_up() };
        if let Err(error) = saved.map_err(PlayError::from).and_then(|()| run.perform(command)) {
            assert!(error.to_string().contains("cannot be written"), "{error}");
            if restarts {
                run = reopen(&mut slot).unwrap();
            }
            assert_eq!(run.game().snapshot(), before, "call {call}");
            run.perform(command).unwrap();
        }
    }
    if slot.finish(&mut run, "summary").is_err() {
        if restarts {
            drop(slot);
            slot = first_slot(&saves_in(folder.path()));
            run = reopen(&mut slot).unwrap();
        }
        slot.finish(&mut run, "summary").unwrap();
    }
    drop(slot);
    let mut slot = first_slot(&saves_in(folder.path()));
    assert!(reopen(&mut slot).is_none());
    let days = slot.ranked_days().unwrap().streak(today(noon()));
    let history = slot.history().unwrap();
    assert_eq!((history.runs.len(), days), (1, 1), "call {call}");
    let name = history.runs[0].replay.clone();
    assert_eq!(
        Replay::read(&slot.replays_folder().join(name)).unwrap(),
        opening.replay_of(commands)
    );
    assert!(slot.notices.is_empty());
    let spares = files_in(&folder.path().join("slot-1/lines")).len();
    assert_eq!(
        files_in(folder.path()).len(),
        4 + spares,
        "the content, history, replay and summary"
    );
    disk.calls.load(Ordering::Relaxed) > call
}

#[test]
fn after_a_failure_at_any_write_the_old_save_opens_and_a_retry_works() {
    let date = today(noon());
    let setup =
        Setup { character: frozen().require("giant").unwrap(), ..Daily::of(date, &frozen()).setup };
    let mut opening = Opening::of(frozen(), setup);
    opening.header.daily = Some(DailyClaim { date, ranked: true });
    let mut commands = opening.commands();
    commands.truncate(commands.iter().position(|&one| one == Command::Descend).unwrap() + 2);
    commands.push(Command::Abandon);
    for restarts in [false, true] {
        let calls = (0..).take_while(|&call| survives_failure(&opening, &commands, call, restarts));
        assert!(calls.count() > commands.len() + 20);
    }
}

fn read_only(desk: &Desk) -> Saves {
    Saves::on_disk(desk.root(), Failing::new(0..usize::MAX, ErrorKind::ReadOnlyFilesystem))
}

#[test]
fn a_read_only_folder_is_told_of_and_left_as_it_was() {
    let desk = Desk::new();
    lived_in(&desk.root());
    let before = files_in(&desk.root());
    let mut player = Player::new(desk.context(read_only(&desk)), Launch::Continue);
    player.resize(200, 40).press(".").sees("read-only").sees("Turn 5");
    assert!(player.app.close().concat().contains("No turn has been lost"));
    assert_eq!(files_in(&desk.root()), before);
}

#[test]
fn a_damaged_history_that_cannot_be_set_aside_does_not_trap_the_title_screen() {
    let desk = Desk::new();
    lived_in(&desk.root());
    fs::write(desk.root().join("slot-1/history"), "rubbish\n").unwrap();
    Player::new(desk.context(read_only(&desk)), Launch::Title).sees("damaged").sees("New run");
}
