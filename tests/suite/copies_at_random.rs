//! Two machines play while their saves are copied, synced, restored, joined, cut and bit-flipped.
//!
//! Those acts may destroy records. What is checked is that no act of the game's does, by a reading
//! of the files that shares no code with the store.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use overladen::base::{Direction, Fingerprint, Purpose, Random, Seed};
use overladen::engine::Command;
use overladen::store::{DailyClaim, Fault, Header, LiveRun, RunKind, Slot, today};
use serde_json::Value;
use tempfile::TempDir;

use crate::copies::copy_over;
use crate::frozen::{Opening, files_in, first_slot, frozen, lay_out, noon, saves_in};

type Files = BTreeMap<PathBuf, Vec<u8>>;

struct Machine {
    folder: TempDir,
    slot: Option<Slot>,
    run: Option<LiveRun>,
    backup: Files,
}

struct World {
    machines: [Machine; 2],
    random: Random,
    /// Each line that a game wrote for a run, with that run's seed, which no other has.
    lines: BTreeMap<String, u64>,
    count: u64,
    story: Vec<String>,
}

fn is_named(path: &Path, stem: &str) -> bool {
    path.file_name().unwrap().to_string_lossy().starts_with(stem)
}

fn seed_of(header: &Value) -> u64 {
    header["seed"].as_str().unwrap().parse().unwrap()
}

/// The furthest turn of each run that has a sound snapshot.
fn sound_snapshots(files: &Files) -> BTreeMap<u64, u64> {
    let read = |bytes: &Vec<u8>| {
        let (heading, body) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        (heading == format!("overladen snapshot 1 {}", Fingerprint::of(body))).then_some(())?;
        let json: Value = serde_json::from_str(body).ok()?;
        Some((seed_of(&json["recorder"]["header"]), json["game"]["progress"]["turn"].as_u64()?))
    };
    let snapshots = files.iter().filter(|(name, _)| is_named(name, "snapshot"));
    let in_order: BTreeSet<_> = snapshots.filter_map(|(_, bytes)| read(bytes)).collect();
    in_order.into_iter().collect()
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound as u32) as usize
    }

    /// The lines that stand whole in any history.
    fn sound_lines(&self, files: &Files) -> BTreeMap<String, u64> {
        let histories = files
            .iter()
            .filter(|(name, _)| is_named(name, "history") || name.starts_with("slot-1/lines"));
        let all: String = histories.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
        self.lines
            .iter()
            .filter(|(line, _)| all.contains(*line))
            .map(|(l, &s)| (l.clone(), s))
            .collect()
    }

    fn meddle(&mut self, at: usize) {
        let [here, there] = [at, 1 - at].map(|at| self.machines[at].folder.path().to_owned());
        let (ours, theirs) = (files_in(&here), files_in(&there));
        let history = Path::new("slot-1/history");
        let targets: Vec<_> = ours.keys().filter(|name| !name.starts_with("content")).collect();
        let likely: Vec<_> = targets.iter().filter(|name| name.extension().is_none()).collect();
        let target = self.random.pick(&likely).map(|name| **name);
        let act = self.below(9);
        self.count += 1;
        self.story.push(format!("{at}: meddle {act} {target:?}"));
        match (act, target) {
            (0, _) => copy_over(&there, &here),
            // A sync keeps both of two files that differ, and either may get the name.
            (1 | 2, _) => {
                let mut files = ours.clone();
                for (name, bytes) in theirs {
                    let conflict =
                        name.with_added_extension(format!("sync-conflict-{}", self.count));
                    match ours.get(&name).filter(|&own| *own != bytes) {
                        Some(own) if name.extension().is_none() && act == 1 => {
                            files.extend([(conflict, own.clone()), (name, bytes)])
                        }
                        Some(_) if name.extension().is_none() => _ = files.insert(conflict, bytes),
                        _ => _ = files.entry(name).or_insert(bytes),
                    }
                }
                lay_out(&here, &files);
            }
            (3, _) => {
                let mut parts =
                    [&ours, &theirs].map(|files| files.get(history).cloned().unwrap_or_default());
                parts.rotate_left(self.below(2));
                fs::create_dir_all(here.join("slot-1")).unwrap();
                fs::write(here.join(history), parts.concat()).unwrap();
            }
            (4, _) => self.machines[at].backup = ours.clone(),
            (5, _) => {
                let backup = self.machines[at].backup.clone();
                let is_whole = self.below(2) == 0;
                let restored =
                    backup.into_iter().filter(|(name, _)| is_whole || Some(name) == target);
                lay_out(&here, &ours.clone().into_iter().chain(restored).collect());
            }
            (_, Some(name)) if !ours[name].is_empty() => {
                let mut bytes = ours[name].clone();
                let reach = if self.below(3) == 0 { bytes.len().min(40) } else { bytes.len() };
                let place = self.below(reach);
                match act {
                    6 => bytes.truncate(place),
                    _ => bytes[place] ^= 1 << self.below(8),
                }
                fs::write(here.join(name), bytes).unwrap();
                // People take longer than a tick of the file system's clock, and this test does not.
                let later = std::time::UNIX_EPOCH + std::time::Duration::from_secs(self.count);
                fs::File::options()
                    .write(true)
                    .open(here.join(name))
                    .unwrap()
                    .set_modified(later)
                    .unwrap();
            }
            _ => {}
        }
    }

    fn play(&mut self, at: usize) {
        let (act, kind, turns) = (self.below(8), RunKind::ALL[self.below(4) / 3], self.below(5));
        self.count += 1;
        self.story.push(format!("{at}: play {act} {kind:?} {turns}"));
        let Machine { folder, slot, run, .. } = &mut self.machines[at];
        let saves = saves_in(folder.path());
        let open = slot.get_or_insert_with(|| first_slot(&saves));
        match (act, run.as_mut()) {
            (_, None) => match open.resume(kind, Some(&frozen()), |_, _| {}) {
                Ok(None) => {
                    let mut opening = Opening::new("giant", self.count);
                    let daily = DailyClaim { date: today(noon()), ranked: true };
                    let daily = (kind == RunKind::Daily).then_some(daily);
                    opening.header = Header { daily, ..opening.header };
                    *run = Some(opening.begin(open).unwrap());
                }
                Ok(resumed) => *run = resumed,
                Err(why) => {
                    assert!(
                        matches!(why.fault, Fault::SetAside { .. } | Fault::Finished(_)),
                        "{why}"
                    )
                }
            },
            (0..=2, Some(run)) if run.game().outcome().is_none() => {
                let step = Command::Step([Direction::East, Direction::South][turns % 2]);
                for _ in 0..=turns {
                    let command = if run.game().check(step).is_ok() { step } else { Command::Wait };
                    run.perform(command).unwrap();
                    run.catch_up().unwrap();
                }
            }
            (3, Some(run)) => run.save().unwrap(),
            (4, Some(_)) => (*run, *slot) = (None, None),
            (_, Some(live)) => {
                if live.game().outcome().is_none() {
                    live.perform(Command::Abandon).unwrap();
                }
                open.finish(live, "").unwrap();
                *run = None;
            }
        }
    }

    fn play_and_check(&mut self, at: usize) {
        let folder = self.machines[at].folder.path().to_owned();
        let before = files_in(&folder);
        let (sound, was_playing) = (self.sound_lines(&before), self.machines[at].run.is_some());
        self.play(at);
        let (after, story) = (files_in(&folder), self.story.join("\n"));

        let history = after.get(Path::new("slot-1/history")).cloned().unwrap_or_default();
        for line in String::from_utf8_lossy(&history).lines() {
            let Some((sum, json)) = line.split_once(' ') else { continue };
            let is_sound = sum == Fingerprint::of(format!("{json}\n")).to_string();
            if is_sound && json.starts_with("{\"run") && !self.lines.contains_key(line) {
                let entry: Value = serde_json::from_str(json.split('\t').next().unwrap()).unwrap();
                let seed = seed_of(&entry["run"]["header"]);
                assert!(sound.values().all(|&filed| filed != seed), "{seed} filed twice\n{story}");
                self.lines.insert(line.to_owned(), seed);
            }
        }
        let kept = self.sound_lines(&after);
        assert!(sound.keys().all(|line| kept.contains_key(line)), "a line is gone\n{story}");

        let Machine { slot, run, .. } = &mut self.machines[at];
        let filed: BTreeSet<u64> = kept.into_values().collect();
        let saved = sound_snapshots(&after);
        for (seed, turn) in sound_snapshots(&before) {
            let is_kept = saved.get(&seed) >= Some(&turn) || filed.contains(&seed);
            assert!(is_kept, "run {seed} has lost turn {turn}\n{story}");
        }
        let is_replay = |name: &&PathBuf| name.starts_with("slot-1/replays");
        assert!(before.keys().filter(is_replay).all(|name| after.contains_key(name)), "{story}");
        if let Some(run) = run.as_ref().filter(|run| !was_playing && run.game().outcome().is_none())
        {
            assert!(!filed.contains(&run.header().seed.0), "a filed run goes on\n{story}");
        }
        if let Some(slot) = slot {
            let runs = &slot.history().unwrap().runs;
            let mut listed: Vec<u64> = runs.iter().map(|run| run.header.seed.0).collect();
            listed.sort();
            assert!(listed.is_sorted_by(|one, next| one < next), "{listed:?}\n{story}");
            // A flipped bit may only change the case of a checksum's digit, so there may be more.
            assert!(
                filed.iter().all(|seed| listed.contains(seed)),
                "{listed:?} {filed:?}\n{story}"
            );
            assert_eq!(slot.progress().unwrap().runs as usize, listed.len(), "{story}");
        }
    }
}

#[test]
fn no_sound_record_is_ever_lost_and_no_run_is_filed_twice() {
    let cases = std::env::var("OVERLADEN_CASES").map_or(12, |cases| cases.parse().unwrap());
    let mut runs_filed = 0;
    for case in 0..cases {
        let machine = || Machine {
            folder: TempDir::new().unwrap(),
            slot: None,
            run: None,
            backup: Files::new(),
        };
        let mut world = World {
            machines: [machine(), machine()],
            random: Random::stream(Seed(case), Purpose::Bot, 0, 0),
            lines: BTreeMap::new(),
            count: 0,
            story: vec![format!("case {case}")],
        };
        for _ in 0..120 {
            let at = world.below(2);
            if world.below(3) == 0 { world.meddle(at) } else { world.play_and_check(at) }
        }
        runs_filed += world.lines.len() as u64;
    }
    assert!(runs_filed > 5 * cases, "only {runs_filed} runs were filed");
}
