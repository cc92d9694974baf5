//! Committed files that pin determinism and each stored format. `UPDATE=1` writes them anew.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use overladen::engine::RULES_VERSION;
use overladen::store::{Finish, Library, Replay, RunKind};
use overladen::ui::Launch;
use serde_json::Value;

use crate::frozen::{
    Opening, files_in, first_slot, frozen, frozen_data, is_updating, lay_out, lived_in,
};
use crate::player::Desk;
use crate::support::{Home, in_checkout};

type Files = BTreeMap<PathBuf, Vec<u8>>;

const CATALOGUE: &str = "catalogue.jsonl";
const VERSION: &str = "rules-version";

fn catalogue() -> Vec<u8> {
    let args = ["catalog", "--seed=1", "--count=8", "--json", &frozen_data()];
    let line = |floor: Value| {
        let fields = ["seed", "floor", "map", "start", "stairs", "things"];
        format!("{}\n", Value::from_iter(fields.map(|field| floor[field].clone())))
    };
    Home::new()
        .run(&args)
        .exits(0)
        .json()
        .into_iter()
        .flat_map(|floor| line(floor).into_bytes())
        .collect()
}

fn fresh_pins() -> Files {
    let runs = [("porter", 1), ("porter", 2), ("porter", u64::MAX), ("giant", 3), ("candle", 4)];
    let replay = |(character, seed)| {
        (
            format!("{character}-{seed}.replay").into(),
            Opening::new(character, seed).replay().to_bytes(),
        )
    };
    let version = format!("{RULES_VERSION}\n").into_bytes();
    runs.map(replay)
        .into_iter()
        .chain([(CATALOGUE.into(), catalogue()), (VERSION.into(), version)])
        .collect()
}

/// Replays are played through rather than made again, so that a better bot is no change of rules.
fn differences(pins: &Files) -> Vec<String> {
    let library = Library::new(Some(frozen()), None);
    let replays = pins.iter().filter(|(name, _)| name.extension() == Some("replay".as_ref()));
    let refused = replays.filter_map(|(name, bytes)| {
        let replay = Replay::from_bytes(bytes).map_err(|why| why.to_string());
        let verdict = replay
            .and_then(|replay| Arc::new(replay).verify(&library).map_err(|why| why.to_string()));
        verdict.err().map(|why| format!("{} {why}", name.display()))
    });
    let is_moved = pins.get(Path::new(CATALOGUE)) != Some(&catalogue());
    refused.chain(is_moved.then(|| "the catalogue differs".to_owned())).collect()
}

fn may_be_replaced(pins: &Files) -> bool {
    let version = |bytes: &Vec<u8>| str::from_utf8(bytes).unwrap().trim().parse::<u32>().unwrap();
    pins.get(Path::new(VERSION)).is_none_or(|pinned| version(pinned) < RULES_VERSION)
}

#[test]
fn the_same_rules_version_plays_the_same() {
    let folder = in_checkout("tests/fixtures/determinism");
    let pins = files_in(&folder);
    let is_allowed = may_be_replaced(&pins) || std::env::var_os("RULES_UNRELEASED").is_some();
    if is_updating() && is_allowed && !differences(&pins).is_empty() {
        lay_out(&folder, &fresh_pins());
    }
    let differences = differences(&files_in(&folder));
    assert!(
        differences.is_empty(),
        "{differences:#?}\nIf play was meant to change, raise RULES_VERSION and run with UPDATE=1. \
         While no release has this version, UPDATE=1 RULES_UNRELEASED=1 does instead."
    );
}

#[test]
fn pins_notice_a_change_and_give_way_only_to_a_higher_version() {
    let mut pins = fresh_pins();
    assert!(differences(&pins).is_empty() && !may_be_replaced(&pins));
    pins.values_mut().for_each(|bytes| bytes.truncate(bytes.len() / 2));
    assert_eq!(differences(&pins).len(), pins.len() - 1);
    pins.insert(VERSION.into(), (RULES_VERSION - 1).to_string().into());
    assert!(may_be_replaced(&pins));
}

/// `current` is written anew by `UPDATE=1`. Copy it to a release's number to keep that one opening.
#[test]
fn a_saves_folder_of_every_format_opens() {
    let folder = in_checkout("tests/fixtures/saves");
    if is_updating() {
        let desk = Desk::new();
        lived_in(&desk.root()).player().unwrap();
        let mut player = desk.launch(Launch::Title);
        player.click("Player name").write("Ada").press("Enter").click("Settings");
        player.click("Keys: play").click("Wait a turn").press("F5");
        lay_out(&folder.join("current"), &files_in(&desk.root()));
    }
    for fixture in std::fs::read_dir(folder).unwrap() {
        let desk = Desk::new();
        lay_out(&desk.root(), &files_in(&fixture.unwrap().path()));
        assert!(desk.saves().read_memory().unwrap().hints_shown.contains("move"));
        let player = desk.saves().player().unwrap();
        let stored = std::fs::read_to_string(desk.root().join("player")).unwrap();
        assert!(stored.contains(&player.0.to_string()));
        assert!(!desk.root().join("player.damaged-1").exists());
        let mut slot = first_slot(&desk.saves());
        let past = slot.history().unwrap().runs[0].clone();
        let replay = Replay::read(&slot.replays_folder().join(past.replay)).unwrap();
        assert_eq!((replay.result.outcome, replay.result), (Finish::Died, past.result));
        let run = slot.resume(RunKind::Normal, None, |_, _| {}).unwrap().unwrap();
        assert_eq!((run.game().view().turn(), run.header().seed.0), (5, u64::MAX));
        drop(slot);
        desk.launch(Launch::Title).sees("Ada").press("Enter F5").sees("Turn 6");
    }
}
