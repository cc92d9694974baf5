//! Save folders that people copy, sync, restore and damage.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::SignedDuration;
use overladen::base::{Fingerprint, Seed};
use overladen::engine::{Command, Setup};
use overladen::store::{Fault, LiveRun, RunKind, Slot};
use overladen::ui::Launch;

use crate::arena::{DIE, arena, file, play};
use crate::damage::rewrite;
use crate::frozen::{Opening, files_in, first_slot, lay_out, lived_in, noon, resume};
use crate::player::Desk;
use crate::released::desk_with;

pub fn wait(run: &mut LiveRun, turns: usize) {
    (0..turns).for_each(|_| run.perform(Command::Wait).unwrap());
}

fn finish_runs(slot: &mut Slot, seeds: impl IntoIterator<Item = u64>) {
    for seed in seeds {
        let run = Opening::new("giant", seed).begin(slot).unwrap();
        file(slot, run);
    }
}

fn seeds(slot: &mut Slot) -> Vec<u64> {
    let mut seeds: Vec<_> =
        slot.history().unwrap().runs.iter().map(|run| run.header.seed.0).collect();
    assert_eq!(slot.progress().unwrap().runs as usize, seeds.len());
    seeds.sort();
    seeds
}

fn history_of(seeds: impl IntoIterator<Item = u64>) -> Vec<u8> {
    let desk = Desk::new();
    finish_runs(&mut first_slot(&desk.saves()), seeds);
    fs::read(history(&desk)).unwrap()
}

fn history(desk: &Desk) -> PathBuf {
    desk.root().join("slot-1/history")
}

/// As `cp -r` does: what only the other folder has, stays.
pub fn copy_over(from: &Path, to: &Path) {
    for (name, bytes) in files_in(from) {
        fs::create_dir_all(to.join(&name).parent().unwrap()).unwrap();
        fs::write(to.join(name), bytes).unwrap();
    }
}

fn flip(path: &Path, at: impl FnOnce(usize) -> usize) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    let at = at(bytes.len());
    bytes[at] ^= 2;
    fs::write(path, &bytes).unwrap();
    bytes
}

fn turn(run: &LiveRun) -> u32 {
    run.game().view().turn()
}

fn told(run: &LiveRun) -> String {
    run.notices.iter().map(|notice| format!("{notice}\n")).collect()
}

#[test]
fn runs_copied_into_the_history_while_the_game_is_open_are_kept() {
    let desk = Desk::new();
    let mut slot = first_slot(&desk.saves());
    finish_runs(&mut slot, [1]);
    let run = Opening::new("giant", 2).begin(&mut slot).unwrap();
    let own = fs::read(history(&desk)).unwrap();
    fs::write(history(&desk), [&own[..], &history_of([3, 4]), &own].concat()).unwrap();
    file(&mut slot, run);
    assert_eq!(seeds(&mut slot), [1, 2, 3, 4]);
    assert!(slot.notices.is_empty(), "{:?}", slot.notices);
}

#[test]
fn a_record_needs_no_line_end_and_may_have_a_windows_one() {
    let (first, second) = (history_of([1, 2]), history_of([3]));
    let unended = first.trim_ascii_end();
    let windows = String::from_utf8(first.clone()).unwrap().replace('\n', "\r\n");
    let joins = [
        ([&second[..], unended].concat(), vec![1, 2, 3, 9]),
        ([unended, &second].concat(), vec![1, 2, 3, 9]),
        ([&unended[..unended.len() - 20], &second[37..]].concat(), vec![1, 3, 9]),
        (format!("\u{feff}{windows}").into(), vec![1, 2, 9]),
    ];
    for (joined, expected) in joins {
        let desk = Desk::new();
        let mut slot = first_slot(&desk.saves());
        fs::write(history(&desk), &joined).unwrap();
        finish_runs(&mut slot, [9]);
        assert_eq!(seeds(&mut slot), expected);
        assert!(fs::read(history(&desk)).unwrap().starts_with(&joined));
    }
}

#[test]
fn a_bad_bit_in_a_history_costs_at_most_the_record_that_it_is_in() {
    let (desk, sound) = (Desk::new(), history_of([1, 2]));
    let ends: Vec<usize> = (0..sound.len()).filter(|&at| sound[at] == b'\n').collect();
    let mut slot = first_slot(&desk.saves());
    for at in (0..=ends[0]).chain(ends[1]..ends[1] + 30).chain([ends[2]]) {
        for bit in 0..8 {
            let mut damaged = sound.clone();
            damaged[at] ^= 1 << bit;
            // A length of its own, since the file's times may not have moved on yet.
            damaged.extend(vec![b'\n'; bit]);
            fs::write(history(&desk), damaged).unwrap();
            let seeds = seeds(&mut slot);
            let is_in_record = at > ends[1] && at < ends[2];
            assert!(seeds == [1, 2] || is_in_record && seeds == [1], "{at}, {bit}: {seeds:?}");
        }
    }
}

#[test]
fn conflict_copies_of_a_history_are_taken_in_once() {
    let desk = Desk::new();
    let mut slot = first_slot(&desk.saves());
    finish_runs(&mut slot, 1..=17);
    let names = ["history (conflicted copy)", "history.sync-conflict-1", "history.damaged-1"];
    for (name, seed) in names.into_iter().zip(18..) {
        fs::write(history(&desk).with_file_name(name), history_of([1, seed])).unwrap();
    }
    drop(slot);
    let mut slot = first_slot(&desk.saves());
    assert_eq!((seeds(&mut slot), slot.notices.len()), (Vec::from_iter(1..=20), 3));
    for name in names {
        fs::remove_file(history(&desk).with_file_name(name)).unwrap();
    }
    assert_eq!(seeds(&mut slot), Vec::from_iter(1..=20));
    assert_eq!(fs::read_to_string(history(&desk)).unwrap().lines().count(), 21);
}

#[test]
fn copying_one_folder_over_another_loses_no_run_and_gives_no_second_try() {
    let (home, laptop) = (Desk::new(), Desk::new());
    finish_runs(&mut first_slot(&home.saves()), [1, 2]);
    finish_runs(&mut first_slot(&laptop.saves()), [3]);
    home.daily(None);
    copy_over(&laptop.root(), &home.root());
    let mut slot = first_slot(&home.saves());
    assert_eq!(seeds(&mut slot), [1, 2, 3]);
    assert!(slot.ranked_days().unwrap().is_spent(overladen::store::today(home.now.get())));
}

#[test]
fn an_older_run_that_is_merged_in_takes_no_legacy_away() {
    let (content, home, laptop) = (arena("", DIE), Desk::new(), Desk::new());
    let live = |desk: &Desk, hours: i64, script: &str| {
        let mut slot = first_slot(&desk.saves());
        let legacies = Some(slot.progress().unwrap().legacies(&content));
        let mut opening =
            Opening::of(content.clone(), Setup { legacies, ..Setup::new(&content, Seed(1)) });
        opening.header.started = Some(noon() + SignedDuration::from_hours(hours));
        let mut run = opening.begin(&mut slot).unwrap();
        play(&mut run, script);
        file(&mut slot, run);
    };
    let legacies = || first_slot(&home.saves()).progress().unwrap().legacies(&content).len();
    live(&laptop, 0, "");
    live(&home, 2, ".");
    let earned = legacies();
    fs::copy(history(&laptop), history(&home).with_file_name("history 2")).unwrap();
    assert!(earned > 0 && legacies() == earned);
    // The clock has been put back, and the next run still spends them.
    live(&home, 1, "");
    assert_eq!(legacies(), 0);
}

/// A daily is copied to a laptop on its second turn, and played on and given up at home.
fn home_and_laptop() -> (Desk, Desk) {
    let (home, laptop) = (Desk::new(), Desk::new());
    home.daily(None).press(". .").app.close();
    copy_over(&home.root(), &laptop.root());
    home.daily(None).press(". . . Esc").click("Abandon").press("y");
    (home, laptop)
}

fn turns_filed(desk: &Desk) -> Vec<u32> {
    let mut slot = first_slot(&desk.saves());
    let runs = &slot.history().unwrap().runs;
    let ranked = runs.iter().filter(|run| run.header.daily.is_some_and(|daily| daily.ranked));
    ranked.map(|run| run.result.turns).collect()
}

#[test]
fn a_stale_copy_of_a_finished_run_is_put_away_and_never_filed() {
    for is_copied_to_laptop in [true, false] {
        let (home, laptop) = home_and_laptop();
        let (from, to) = if is_copied_to_laptop { (home, laptop) } else { (laptop, home) };
        copy_over(&from.root(), &to.root());
        // As if release 0.1.0 had filed it, so that only its replay is left at home.
        fs::remove_dir_all(to.root().join("slot-1/lines")).unwrap();
        let mut player = to.launch(Launch::Title);
        player.resize(200, 40).click("Continue the daily").sees("finished").press("Enter");
        player.sees_no("Continue").sees("practice");
        drop(player);
        assert_eq!(turns_filed(&to), [5]);
        assert_eq!(files_in(&to.root().join("slot-1/replays")).len(), 2);
        assert!(files_in(&to.root().join("slot-1/daily")).is_empty());
    }
}

#[test]
fn a_run_that_was_ended_on_two_machines_counts_once_as_far_as_it_went() {
    let (home, laptop) = home_and_laptop();
    laptop.daily(None).press("Esc").click("Abandon").press("y");
    let [real, stale] = [&home, &laptop].map(|desk| fs::read(history(desk)).unwrap());
    for joined in [[&real[..], &stale], [&stale, &real]] {
        let desk = Desk::new();
        lay_out(&desk.root(), &[("slot-1/history".into(), joined.concat())].into());
        assert_eq!(turns_filed(&desk), [5]);
    }
    copy_over(&laptop.root().join("slot-1/replays"), &home.root().join("slot-1/replays"));
    let folder = fs::canonicalize(home.root().join("slot-1/replays")).unwrap();
    let ran = crate::support::Home::new().run(&["board", folder.to_str().unwrap(), "--json"]);
    assert_eq!(Vec::from_iter(ran.json().iter().map(|row| row["turns"].clone())), [5]);
    assert!(ran.stderr.contains("is a copy of the run"), "{}", ran.stderr);
}

#[test]
fn a_run_begun_in_the_first_release_has_its_identity_too() {
    let desk = desk_with("daily");
    let stale = files_in(&desk.root().join("slot-1/daily"));
    desk.daily(None).press(". Esc").click("Abandon").press("y");
    lay_out(&desk.root().join("slot-1/daily"), &stale);
    let refused = resume(&mut first_slot(&desk.saves()), RunKind::Daily).err().unwrap();
    assert!(matches!(refused.fault, Fault::Finished(result) if result.turns == 401));
    assert_eq!(turns_filed(&desk), [401]);
}

#[test]
fn runs_that_begin_alike_are_each_filed() {
    let mut slot = crate::saves::fresh();
    finish_runs(&mut slot.1, [7, 7, 7]);
    assert_eq!(seeds(&mut slot.1), [7, 7, 7]);
}

#[test]
fn a_damaged_journal_is_followed_to_its_last_sound_turn_and_kept() {
    // The heading, the second of three records, and the last.
    let cases =
        [(200, 5, "no turn was lost"), (15, 3, "2 turns after it were lost"), (5, 4, "1 turn")];
    for (from_end, sound_turn, words) in cases {
        let desk = Desk::new();
        let (saves, folder) = (lived_in(&desk.root()), desk.root().join("slot-1/run"));
        let damaged = flip(&folder.join("journal"), |length| length.saturating_sub(from_end));
        let run = resume(&mut first_slot(&saves), RunKind::Normal).unwrap().unwrap();
        assert!(told(&run).contains(words) && told(&run).contains("damaged-1"), "{}", told(&run));
        assert_eq!(fs::read(folder.join("journal.damaged-1")).unwrap(), damaged);
        let again = resume(&mut first_slot(&saves), RunKind::Normal).unwrap().unwrap();
        assert_eq!((turn(&run), turn(&again), &*told(&again)), (sound_turn, sound_turn, ""));
    }
}

#[test]
fn a_damaged_snapshot_costs_no_turn_and_not_the_ranked_try() {
    let desk = Desk::new();
    desk.daily(None).press(". . .");
    let damaged = flip(&desk.root().join("slot-1/daily/snapshot"), |length| length / 2);
    let mut player = desk.daily(None);
    player.sees("snapshot.damaged-1").press("Enter").sees("Turn 3");
    player.press("Esc").click("Abandon").press("y").sees_no("practice");
    assert_eq!(fs::read(desk.root().join("slot-1/daily/snapshot.damaged-1")).unwrap(), damaged);
}

#[test]
fn an_old_snapshot_with_a_newer_journal_loses_nothing_or_says_what_it_lost() {
    for has_spare in [true, false] {
        let desk = Desk::new();
        let (saves, folder) = (lived_in(&desk.root()), desk.root().join("slot-1/run"));
        let (old, mut slot) = (fs::read(folder.join("snapshot")).unwrap(), first_slot(&saves));
        wait(&mut resume(&mut slot, RunKind::Normal).unwrap().unwrap(), 4);
        fs::write(folder.join("snapshot"), old).unwrap();
        if !has_spare {
            fs::remove_file(folder.join("snapshot.spare")).unwrap();
        }
        let run = resume(&mut slot, RunKind::Normal).unwrap().unwrap();
        let (expected, words) = if has_spare { (9, "further on") } else { (2, "back to turn 2") };
        assert!(turn(&run) == expected && told(&run).contains(words), "{}", told(&run));
        assert_eq!(folder.join("journal.other-1").exists(), !has_spare);
    }
}

#[test]
fn a_run_that_is_copied_over_the_one_in_play_is_kept_and_so_is_every_turn() {
    let (desk, other) = (Desk::new(), Desk::new());
    lived_in(&other.root());
    let mut slot = first_slot(&desk.saves());
    let mut run = Opening::new("giant", 3).begin(&mut slot).unwrap();
    wait(&mut run, 2);
    copy_over(&other.root().join("slot-1/run"), &desk.root().join("slot-1/run"));
    wait(&mut run, 1);
    let run = resume(&mut slot, RunKind::Normal).unwrap().unwrap();
    assert_eq!((run.header().seed.0, turn(&run)), (3, 3));
    file(&mut slot, run);
    let run = resume(&mut slot, RunKind::Normal).unwrap().unwrap();
    assert_eq!((run.header().seed.0, turn(&run)), (u64::MAX, 5));
}

#[test]
fn a_lost_content_file_is_made_up_for_by_any_that_plays_alike() {
    let desk = Desk::new();
    lived_in(&desk.root());
    let snapshot = desk.root().join("slot-1/run/snapshot");
    rewrite(&snapshot, |json| {
        json["content_hash"] = Fingerprint::of("reworded").to_string().into()
    });
    desk.launch(Launch::Continue).sees("Turn 5");
}

#[test]
fn moves_from_older_rules_never_kill_the_hero_and_what_they_cost_is_said() {
    let desk = Desk::new();
    let mut slot = first_slot(&desk.saves());
    let mut run = Opening::new("candle", 1).begin(&mut slot).unwrap();
    while run.perform(Command::Wait).is_ok() {}
    rewrite(&desk.root().join("slot-1/run/snapshot"), |json| json["rules"] = 1.into());
    let upgraded = resume(&mut slot, RunKind::Normal).unwrap().unwrap();
    let lost = turn(&run) - turn(&upgraded);
    assert!(upgraded.game().outcome().is_none() && lost > 0);
    assert!(told(&upgraded).contains(&format!("{lost} turn")), "{}", told(&upgraded));
    assert!(desk.root().join("slot-1/run/journal.unplayed-1").exists());
    let again = resume(&mut slot, RunKind::Normal).unwrap().unwrap();
    assert_eq!(again.game().snapshot(), upgraded.game().snapshot());
}

#[test]
fn turns_that_are_played_again_under_new_rules_are_said_to_be() {
    desk_with("killed").launch(Launch::Continue).press("m").sees("last 88 turns");
}

#[test]
fn a_save_that_was_cut_off_under_older_rules_is_kept_for_its_own_release() {
    let desk = desk_with("killed");
    let before = files_in(&desk.root().join("slot-1/run"));
    desk.launch(Launch::Continue).press("m").sees("run.rules-1");
    assert_eq!(files_in(&desk.root().join("slot-1/run.rules-1")), before);
}

#[test]
fn a_further_copy_that_is_synced_into_an_open_game_is_played_on_from() {
    let (laptop, home) = (Desk::new(), Desk::new());
    let mut open = laptop.play("giant");
    open.press(".");
    lay_out(&home.root(), &files_in(&laptop.root()));
    home.launch(Launch::Continue).press(". . . . .").sees("Turn 6");
    for name in ["snapshot", "snapshot.spare", "journal"] {
        let file = Path::new("slot-1/run").join(name);
        fs::copy(home.root().join(&file), laptop.root().join(&file)).unwrap();
    }
    open.press(".").sees("went further").sees("Turn 6").press(".").sees("Turn 7");
    drop(open);
    laptop.launch(Launch::Continue).sees("Turn 7");
}
