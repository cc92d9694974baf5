//! Opening the title, the past runs and a new run in a slot with a long history.

use std::fs;
use std::path::Path;

use divan::Bencher;
use overladen::base::{Seed, kind};
use overladen::engine::{Command, Setup};
use overladen::store::{Header, PlayerName, Saves, SlotNumber};
use overladen::ui::{App, ContentPaths, Context, Device, Input, Key, Launch, Settings};
use serde_json::{Value, json};
use tempfile::TempDir;

const RUNS: [usize; 2] = [1, 10_000];

fn main() {
    divan::main();
}

fn context(folder: &Path) -> Context {
    let (settings, _) = Settings::parse(String::new(), None).unwrap();
    Context::new(Saves::at(folder), settings, ContentPaths::default())
}

/// One run is filed, and its line repeated with other scores and the deeds of a long run.
fn slot_with(runs: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    let content = context(folder.path()).content().unwrap().clone();
    let open = || Saves::at(folder.path()).open_slot(SlotNumber::default()).unwrap();
    let (mut slot, setup) = (open(), Setup::new(&content, Seed(1)));
    let header = Header::new(&content, &setup, PlayerName::default());
    let header = Header { started: Some(jiff::Timestamp::now()), ..header };
    let mut run = slot.begin(content.clone(), &setup, header).unwrap();
    run.perform(Command::Abandon).unwrap();
    slot.finish(&mut run, "").unwrap();
    drop(slot);

    let path = folder.path().join("slot-1/history");
    let filed = fs::read_to_string(&path).unwrap();
    let (heading, line) = filed.split_once('\n').unwrap();
    let entry = line.split_once(' ').unwrap().1.split_once('\t').unwrap().0;
    let mut entry: Value = serde_json::from_str(entry).unwrap();
    let worn: Vec<_> = content.all::<kind::Item>().take(30).map(|(id, _)| content.id(id)).collect();
    let kills = content.all::<kind::Monster>().take(50).map(|(id, _)| (content.id(id), 7));
    let deeds =
        json!({ "met": { "worn": worn }, "build": worn[..10], "kills": Value::from_iter(kills) });
    let lines = (0..runs).map(|number| {
        entry["run"]["result"]["score"] = (number * 7919 % 10_007).into();
        entry["run"]["header"]["repeat"] = number.into();
        let json = format!("{entry}\t{deeds}\n");
        format!("{} {json}", overladen::base::Fingerprint::of(&json))
    });
    fs::write(&path, format!("{heading}\n{}", String::from_iter(lines))).unwrap();
    assert_eq!(open().progress().unwrap().runs as usize, runs);
    folder
}

fn shown(context: Context, launch: Launch, keys: &[&str]) -> App {
    let mut app = App::new(context, launch).unwrap();
    app.draw(App::LEAST, Device::Terminal);
    keys.iter().for_each(|name| app.handle(Input::Key(Key::from_name(name).unwrap())));
    app.draw(App::LEAST, Device::Terminal);
    app
}

/// Loading the content included.
#[divan::bench(args = RUNS, sample_count = 20)]
fn title(bencher: Bencher, runs: usize) {
    let folder = slot_with(runs);
    bencher.bench_local(|| assert!(shown(context(folder.path()), Launch::Title, &[]).is_running()));
}

/// From the key that opens the list to its first frame.
#[divan::bench(args = RUNS, sample_count = 20, sample_size = 1)]
fn past_runs(bencher: Bencher, runs: usize) {
    let folder = slot_with(runs);
    let records =
        || shown(context(folder.path()), Launch::Title, &["Down", "Down", "Down", "Enter"]);
    bencher.with_inputs(records).bench_local_refs(|app| {
        app.handle(Input::Key(Key::from_name("Enter").unwrap()));
        assert!(app.draw(App::LEAST, Device::Terminal).text().contains("newest first"));
    });
}

/// All that `play` reads of the past.
#[divan::bench(args = RUNS, sample_count = 20)]
fn progress(bencher: Bencher, runs: usize) {
    let folder = slot_with(runs);
    let open = || Saves::at(folder.path()).open_slot(SlotNumber::default()).unwrap();
    bencher.bench_local(|| open().progress().unwrap().runs);
}
