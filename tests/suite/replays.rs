//! What a replay records, what `verify` makes of it, and watching one.

use std::sync::Arc;

use overladen::base::Direction;
use overladen::engine::{Command, RULES_VERSION};
use overladen::store::{Library, Rejection, Replay};
use overladen::ui::{Input, Launch};
use serde_json::{Value, json};

use crate::frozen::{Opening, files_in, first_slot, frozen, frozen_data, lived_in};
use crate::player::Desk;
use crate::support::{Home, Ran};

fn victory() -> Replay {
    Opening::new("giant", 1).replay()
}

/// Runs `verify --json` on the victory, as edited.
fn verify_edited(edit: impl FnOnce(&mut Value)) -> Ran {
    let (home, mut json) = (Home::new(), serde_json::to_value(victory()).unwrap());
    edit(&mut json);
    home.write("a.replay", format!("\u{feff}{json:#}").replace('\n', "\r\n"));
    home.run(&["verify", "a.replay", "--json", &frozen_data()])
}

#[test]
fn a_replay_is_valid_however_an_editor_has_saved_it() {
    let verdict = verify_edited(|_| {}).exits(0).json().remove(0);
    let result = victory().result;
    let fields = ["file", "valid", "reason", "outcome", "floor", "turns", "score"];
    assert_eq!(
        Value::from_iter(fields.map(|field| verdict[field].clone())),
        json!(["a.replay", true, null, "won", 3, result.turns, result.score])
    );
}

#[test]
fn a_changed_claim_or_beginning_is_refused() {
    let edits = [
        ("/result/score", json!(victory().result.score + 1), "another result"),
        ("/result/turns", json!(1), "another result"),
        ("/name", json!("Thief"), "diverged on floor 1"),
        ("/seed", json!("2"), "diverged on floor 1"),
        ("/character", json!("nobody"), "does not fit"),
        ("/hashes/1", json!("0000000000000000"), "diverged on floor 2"),
        ("/commands", json!(""), "end before the run does"),
        ("/commands", json!("99999999999999999999."), "more than the limit"),
    ];
    for (field, value, reason) in edits {
        let ran = verify_edited(|json| *json.pointer_mut(field).unwrap() = value).exits(1);
        assert!(ran.stdout.contains(reason), "{field}: {}", ran.stdout);
        assert_eq!([&ran.json()[0]["valid"], &ran.json()[0]["checked"]], [false, true]);
    }
}

#[test]
fn any_one_command_changed_dropped_or_added_is_refused() {
    let (sound, library) = (victory(), Library::new(Some(frozen()), None));
    let others = [Command::Wait, Command::Step(Direction::North), Command::Step(Direction::East)];
    for (index, &own) in sound.commands.0.iter().enumerate() {
        let other = *others.iter().cycle().skip(index).find(|&&other| other != own).unwrap();
        for instead in [&[other][..], &[], &[own, other]] {
            let mut forged = sound.clone();
            forged.commands.0.splice(index..=index, instead.iter().copied());
            let verdict = Arc::new(forged).verify(&library);
            assert!(verdict.is_err_and(|why| !why.is_unchecked()), "{index}: {instead:?}");
        }
    }
}

#[test]
fn what_cannot_be_rerun_is_said_to_be_that_with_its_result() {
    let edits = [
        (json!({"play_hash": "0123456789abcdef"}), "unknown content"),
        (json!({"rules": RULES_VERSION + 1}), "rules version"),
        (json!({"rules": RULES_VERSION + 1, "commands": "3n¤"}), "rules version"),
        (json!({"upgraded": true}), "across an upgrade"),
    ];
    for (edit, reason) in edits {
        let fields = edit.as_object().unwrap().clone();
        let ran = verify_edited(|json| json.as_object_mut().unwrap().extend(fields)).exits(1);
        assert!(ran.stdout.contains(reason), "{}", ran.stdout);
        assert_eq!(ran.json()[0]["checked"], false);
        assert_eq!(ran.json()[0]["score"], victory().result.score);
    }
}

#[test]
fn content_is_found_in_the_saves_by_its_hash() {
    let home = Home::new();
    home.write("a.replay", victory().to_bytes());
    let told = home.run(&["verify", "a.replay"]).exits(1).stdout;
    assert!(told.contains("unchecked") && told.contains(&victory().result.to_string()), "{told}");
    lived_in(&home.path("saves"));
    home.run(&["verify", "a.replay"]).exits(0);
    assert!(matches!(
        Arc::new(victory()).verify(&Library::new(None, None)),
        Err(Rejection::UnknownContent(_))
    ));
}

#[test]
fn sim_records_one_valid_replay_a_run() {
    let (home, data) = (Home::new(), frozen_data());
    let runs = home.run(&["sim", "--runs=4", "--record=out", "--json", &data]).exits(0).json();
    let files = files_in(&home.path("out"));
    assert_eq!(files.len(), 4);
    for (name, run) in files.keys().zip(runs) {
        let path = format!("out/{}", name.display());
        assert_eq!(
            home.run(&["verify", &path, "--json", &data]).exits(0).json()[0]["score"],
            run["score"]
        );
    }
}

#[test]
fn accepted_commands_are_recorded_all_and_only() {
    let desk = Desk::new();
    let mut player = desk.play("candle");
    player.press(". g x l Esc i Esc ? Esc Esc").click("Abandon").press("n Esc");
    player.press_until(".", "You died");
    drop(player);
    let mut slot = first_slot(&desk.saves());
    let path = slot.replays_folder().join(&slot.history().unwrap().runs[0].replay);
    let replay = Arc::new(Replay::read(&path).unwrap());
    assert_eq!(replay.commands.0, vec![Command::Wait; replay.result.turns as usize]);
    replay.verify(&Library::new(Some(frozen()), None)).unwrap();
    let summary = std::fs::read_to_string(path.with_extension("txt")).unwrap();
    assert!(
        ["Killed by", "Build", "Kills", "Last messages"].iter().all(|part| summary.contains(part))
    );
}

#[test]
fn watching_pauses_steps_changes_speed_and_jumps() {
    let desk = Desk::new();
    let mut player = desk.launch(Launch::Watch(Arc::new(victory())));
    player.sees("8/s").press("+").sees("16/s").press("- -").sees("4/s");
    player.give(Input::Tick).sees("Turn 1").press("Space").sees("Paused");
    assert_eq!(player.app.wake_after(), None);
    player.press(". .").sees("Turn 3").press(">").sees("Floor 2");
    player.press("f 3 Enter").give(Input::Tick).sees("Floor 3").press("< <").sees("Turn 0");
    player.press("> >").press_until(".", "The end: won");
    assert!(!player.press("Esc").app.is_running());
}
