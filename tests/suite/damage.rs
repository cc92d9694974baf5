//! Stored files that are damaged, too large, or from a later release.

use std::fs;
use std::path::Path;

use overladen::base::{Fingerprint, Purpose, Random, Seed};
use overladen::engine::RULES_VERSION;
use overladen::store::{Fault, Library, Notice, Replay, RunKind, Saves, SlotNumber, StoreError};
use overladen::ui::Launch;
use tempfile::TempDir;

use crate::frozen::{Opening, files_in, first_slot, frozen, lay_out, lived_in, resume, saves_in};
use crate::player::Desk;

/// Opens all that `lived_in` stored, and returns the run's turn and whatever went wrong.
fn open_all(saves: &Saves) -> (Option<u32>, Vec<StoreError>) {
    let mut slot = first_slot(saves);
    let mut errors = Vec::from_iter(saves.read_memory().err());
    errors.extend(slot.history().err());
    errors.extend(slot.notices.drain(..).filter_map(|notice| match notice {
        Notice::Fault(error) => Some(error),
        _ => None,
    }));
    for name in files_in(&slot.replays_folder()).keys() {
        if name.extension().is_some_and(|extension| extension == "replay") {
            match Replay::read(&slot.replays_folder().join(name)) {
                Ok(replay) => {
                    _ = std::sync::Arc::new(replay).verify(&Library::new(Some(frozen()), None))
                }
                Err(error) => errors.push(error),
            }
        }
    }
    let run = slot.resume(RunKind::Normal, None, |_, _| {}).map_err(|error| errors.push(error));
    (run.ok().flatten().map(|run| run.game().view().turn()), errors)
}

fn is_never_needed(name: &Path) -> bool {
    name.extension().is_some_and(|end| end == "txt" || end == "spare")
}

#[test]
fn truncated_and_bit_flipped_files_are_never_believed_or_deleted() {
    let (folder, mut random) =
        (TempDir::new().unwrap(), Random::stream(Seed(1), Purpose::Bot, 0, 0));
    let saves = lived_in(folder.path());
    let sound = files_in(folder.path());
    for (name, bytes) in &sound {
        for attempt in 0..40 {
            // The heading is short, and most worth trying.
            let reach = if attempt < 12 { bytes.len().min(45) } else { bytes.len() };
            let (mut damaged, at) = (bytes.clone(), random.below(reach as u32) as usize);
            match attempt % 2 {
                0 => damaged.truncate(at),
                _ => damaged[at] ^= 1 << random.below(8),
            }
            let mut files = sound.clone();
            files.insert(name.clone(), damaged.clone());
            lay_out(folder.path(), &files);
            let (turn, errors) = open_all(&saves);
            let least = if name.ends_with("journal") { 2 } else { 5 };
            let case = format!("{name:?} at {at}: {turn:?} {errors:?}");
            assert!(turn.map_or(!errors.is_empty(), |turn| (least..=5).contains(&turn)), "{case}");
            let left = files_in(folder.path());
            // A run that had to be mended is saved anew, which replaces its sound files.
            files.retain(|own, _| own == name || !own.starts_with("slot-1/run"));
            assert!(
                files.values().all(|bytes| left.values().any(|kept| kept.starts_with(bytes))),
                "{case}"
            );
        }
    }
}

#[test]
fn a_torn_last_record_costs_that_record_alone() {
    let folder = TempDir::new().unwrap();
    let (saves, path) = (lived_in(folder.path()), folder.path().join("slot-1/run/journal"));
    let whole = fs::read(&path).unwrap();
    let last = whole.split_inclusive(|&byte| byte == b'\n').next_back().unwrap().len();
    for lost in 1..=last {
        for zeros in [0, 512] {
            fs::write(&path, [&whole[..whole.len() - lost], &vec![0; zeros]].concat()).unwrap();
            assert!(matches!(open_all(&saves), (Some(4), errors) if errors.is_empty()));
        }
    }
}

#[test]
fn a_damaged_run_is_named_and_set_aside_and_the_others_still_open() {
    let desk = Desk::new();
    let saves = lived_in(&desk.root());
    let mut other = saves.open_slot(SlotNumber::ALL[1]).unwrap();
    Opening::new("porter", 1).begin(&mut other).unwrap();
    for name in ["snapshot", "snapshot.spare"] {
        fs::write(desk.root().join("slot-1/run").join(name), "rubbish").unwrap();
    }
    let mut player = desk.launch(Launch::Title);
    player.sees("cannot be read").press("Enter").sees("snapshot").sees("run.damaged-1");
    player.press("Enter").sees_no("Continue").press("Enter Enter").sees("Turn 0");
    assert_eq!(fs::read(desk.root().join("slot-1/run.damaged-1/snapshot")).unwrap(), b"rubbish");
    assert!(resume(&mut other, RunKind::Normal).unwrap().is_some());
}

#[test]
fn a_file_from_a_newer_version_is_said_to_be_that_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let saves = lived_in(folder.path());
    let sound = files_in(folder.path());
    for (name, bytes) in sound.iter().filter(|(name, _)| !is_never_needed(name)) {
        let digit = bytes.iter().position(u8::is_ascii_digit).unwrap();
        let mut files = sound.clone();
        files.insert(name.clone(), [&bytes[..digit], b"9", &bytes[digit..]].concat());
        lay_out(folder.path(), &files);
        let (_, errors) = open_all(&saves);
        assert!(matches!(&errors[..], [StoreError { fault: Fault::Newer(_), .. }]), "{errors:?}");
        assert_eq!(files_in(folder.path()), files);
    }
}

/// Edits a snapshot, and mends its checksum.
pub fn rewrite(snapshot: &Path, edit: impl Fn(&mut serde_json::Value)) {
    let text = fs::read_to_string(snapshot).unwrap();
    let (heading, body) = text.split_once('\n').unwrap();
    let mut json = serde_json::from_str(body).unwrap();
    edit(&mut json);
    let (format, body) = (heading.rsplit_once(' ').unwrap().0, json.to_string());
    fs::write(snapshot, format!("{format} {}\n{body}", Fingerprint::of(&body))).unwrap();
}

#[test]
fn a_run_from_later_rules_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let (saves, snapshot) = (lived_in(folder.path()), folder.path().join("slot-1/run/snapshot"));
    for field in ["rules", "game"] {
        rewrite(&snapshot, |json| json[field] = (RULES_VERSION + 1).into());
        let before = files_in(folder.path());
        assert!(open_all(&saves).1[0].to_string().contains("newer version"));
        assert_eq!(files_in(folder.path()), before);
    }
}

#[test]
fn a_run_from_earlier_rules_goes_on_and_its_replay_says_so() {
    let desk = Desk::new();
    lived_in(&desk.root());
    rewrite(&desk.root().join("slot-1/run/snapshot"), |json| json["rules"] = 0.into());
    desk.launch(Launch::Continue).sees("Turn 5").press("Esc").click("Abandon").press("y");
    let mut slot = first_slot(&saves_in(desk.root()));
    let path = slot.replays_folder().join(&slot.history().unwrap().runs[1].replay);
    assert!(Replay::read(&path).unwrap().upgraded);
}

/// The files are sparse, and far too large to read.
#[test]
#[cfg(unix)]
fn an_oversized_file_is_refused_unread() {
    let folder = TempDir::new().unwrap();
    let saves = lived_in(folder.path());
    let sound = files_in(folder.path());
    for name in sound.keys().filter(|name| name.extension().is_none_or(|end| end == "content")) {
        lay_out(folder.path(), &sound);
        fs::File::create(folder.path().join(name)).unwrap().set_len(1 << 38).unwrap();
        let (turn, errors) = open_all(&saves);
        let is_refused =
            errors.iter().any(|error| error.to_string().contains("larger than the limit"));
        assert!(is_refused || name.starts_with("slot-1/run") && turn.is_some(), "{name:?}");
    }
    let replay = folder.path().join("huge.replay");
    fs::File::create(&replay).unwrap().set_len(1 << 38).unwrap();
    assert!(matches!(Replay::read(&replay).unwrap_err().fault, Fault::TooLarge(_)));
}
