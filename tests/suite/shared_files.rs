//! The files that all slots share, and file systems that lack something.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::sync::Arc;

use overladen::base::Seed;
use overladen::content::Bundle;
use overladen::engine::Setup;
use overladen::store::{Disk, Library, RunKind, Saves, SlotNumber};
use overladen::ui::Launch;

use crate::arena::file;
use crate::frozen::{FROZEN, Opening, files_in, first_slot};
use crate::player::{Desk, Player};
use crate::support::{layer, load};

#[test]
fn two_open_games_keep_each_others_settings_and_memory() {
    let desk = Desk::new();
    let mut first = desk.launch(Launch::Title);
    let second = desk.context(desk.saves()).with_slot(Some(SlotNumber::ALL[1]));
    let mut second = Player::new(second, Launch::Title);
    first.click("Player name").write("Ada").press("Enter").click("Settings").click("Stopwatch");
    first.click("Keys: play").click("Wait a turn").press("F5 Esc Esc");
    second.click("Settings").click("CRT look").click("Keys: play").click("Wait a turn").press("F4");
    second.press("Esc Esc").click("Save slots").click("Slot 3");
    first.click("New run").press("Enter").sees("Turn 0");
    let memory = desk.saves().read_memory().unwrap();
    assert!(memory.slot == SlotNumber::ALL[2] && !memory.hints_shown.is_empty());
    let settings = desk.context(desk.saves()).settings;
    assert!(settings.stopwatch && settings.crt && settings.name.to_string() == "Ada");
    let xml = fs::read_to_string(desk.saves().settings_path()).unwrap();
    assert!(xml.contains("F4 F5"), "{xml}");
}

#[test]
fn settings_that_are_being_edited_are_not_written_over() {
    let desk = Desk::new();
    let mut player = desk.launch(Launch::Title);
    fs::write(desk.saves().settings_path(), "<Settings name='Ad").unwrap();
    player.click("Settings").click("Stopwatch").sees("holds until you quit");
    assert_eq!(fs::read(desk.saves().settings_path()).unwrap(), b"<Settings name='Ad");
}

#[test]
fn blank_settings_are_the_usual_ones() {
    for blank in [&b""[..], b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe", &[0; 300]] {
        let desk = Desk::new();
        fs::write(desk.saves().settings_path(), blank).unwrap();
        desk.launch(Launch::Title).click("Settings").click("Stopwatch");
        assert!(desk.context(desk.saves()).settings.stopwatch);
    }
}

#[test]
#[cfg(unix)]
fn broken_settings_do_not_stop_a_saved_run() {
    let home = crate::support::Home::new();
    crate::frozen::lived_in(&home.path("saves"));
    home.write("saves/settings.xml", "<Settings name='Ad");
    crate::terminal::launch(&home, "continue").sees("cannot be used").sees("Turn 5");
}

#[test]
#[cfg(unix)]
fn linked_settings_stay_linked() {
    let desk = Desk::new();
    fs::create_dir(desk.root().join("dotfiles")).unwrap();
    std::os::unix::fs::symlink("dotfiles/overladen.xml", desk.saves().settings_path()).unwrap();
    desk.launch(Launch::Title).click("Settings").click("Stopwatch").click("CRT look");
    assert!(desk.saves().settings_path().is_symlink());
    let xml = fs::read_to_string(desk.root().join("dotfiles/overladen.xml")).unwrap();
    assert!(xml.contains("stopwatch=\"true\"") && xml.contains("crt=\"true\""));
}

#[test]
fn a_mod_stays_on_however_its_name_is_spelled_and_one_that_is_gone_is_said_to_be() {
    for name in ["mod-cafe\u{301}", "mod-two  spaces"] {
        let desk = Desk::new();
        let folder = desk.saves().mods_folder().join(name);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("mod.xml"), "<Content/>").unwrap();
        desk.launch(Launch::Title).click("Mods").click("mod-").sees("applied #1");
        assert_eq!(desk.context(desk.saves()).mod_paths(), std::slice::from_ref(&folder));
        desk.launch(Launch::Title).click("Mods").sees("applied #1");
        fs::remove_dir_all(folder).unwrap();
        let mut player = desk.launch(Launch::Title);
        player.sees("1 missing").click("Mods").click("mod-").press("Esc").sees_no("missing");
    }
}

#[test]
fn content_is_kept_while_a_run_or_a_replay_needs_it_and_no_longer() {
    let edit = |gold: u32| {
        let edit = layer(&format!("<Character id='giant' gold='{gold}'/>"));
        let content = load(Bundle::read(Some(FROZEN.as_ref()), &[]).with(edit));
        let character = content.require("giant").unwrap();
        Opening::of(content.clone(), Setup { character, ..Setup::new(&content, Seed(1)) })
    };
    let desk = Desk::new();
    let (mut slot, mut other) =
        (first_slot(&desk.saves()), desk.saves().open_slot(SlotNumber::ALL[1]).unwrap());
    edit(100).begin(&mut other).unwrap();
    let mut won = edit(200).begin(&mut slot).unwrap();
    edit(200).commands().into_iter().for_each(|command| won.perform(command).unwrap());
    let won = file(&mut slot, won);
    for gold in 1..=12 {
        let mut trial = edit(gold).begin(&mut slot).unwrap();
        trial.catch_up().unwrap();
        file(&mut slot, trial);
    }
    assert_eq!(files_in(&desk.root().join("content")).len(), 2 + 4);
    won.verify(&Library::new(None, Some(desk.saves()))).unwrap();
    assert!(other.resume(RunKind::Normal, None, |_, _| {}).unwrap().is_some());
}

/// As some network and FUSE file systems are.
struct Lacking(fn() -> io::Error);

impl Disk for Lacking {
    fn sync(&self, _: &File) -> io::Result<()> {
        Err(self.0())
    }

    fn lock(&self, _: &File) -> Result<(), TryLockError> {
        Err(TryLockError::Error(io::Error::other("no locks available")))
    }
}

#[test]
fn it_plays_where_syncing_and_locking_are_not_supported() {
    let refusals: [fn() -> io::Error; 2] =
        [|| ErrorKind::Unsupported.into(), || ErrorKind::InvalidInput.into()];
    for refusal in refusals {
        let desk = Desk::new();
        let context = || desk.context(Saves::on_disk(desk.root(), Arc::new(Lacking(refusal))));
        let launch = Launch::Play(Opening::new("giant", 1).setup);
        assert!(Player::new(context(), launch).press(". .").app.close().is_empty());
        let mut player = Player::new(context(), Launch::Continue);
        player.press(".").sees("Turn 3").press("Esc").click("Abandon").press("y").sees_no("Notice");
        assert_eq!(first_slot(&desk.saves()).progress().unwrap().runs, 1);
    }
}
