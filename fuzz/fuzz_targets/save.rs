//! A stranger's save: a snapshot, a journal and a history, set apart by zero bytes.
#![no_main]

use std::fs;

use overladen::base::Fingerprint;
use overladen::engine::Command;
use overladen::store::{RunKind, Saves, SlotNumber};
use overladen_fuzz::{FROZEN, play_a_little};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let mut parts = bytes.splitn(3, |&byte| byte == 0);
    // Its checksum is made good, as a forger's would be, so that what lies behind that is tried.
    let body = parts.next().unwrap_or_default();
    let snapshot =
        [format!("overladen snapshot 1 {}\n", Fingerprint::of(body)).as_bytes(), body].concat();
    fs::create_dir_all(folder.path().join("slot-1/run")).unwrap();
    for (name, bytes) in ["run/snapshot", "run/journal", "history"]
        .into_iter()
        .zip([&snapshot[..]].into_iter().chain(parts))
    {
        fs::write(folder.path().join("slot-1").join(name), bytes).unwrap();
    }
    let mut slot = Saves::at(folder.path()).open_slot(SlotNumber::default()).unwrap();
    _ = slot.history();
    if let Ok(Some(mut run)) = slot.resume(RunKind::Normal, Some(&FROZEN), |_, _| {}) {
        play_a_little(run.game().snapshot().restore(FROZEN.clone()).unwrap().game);
        _ = run.perform(Command::Abandon);
        _ = slot.finish(&mut run, "");
    }
});
