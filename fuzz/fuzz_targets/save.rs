//! A stranger's save: a snapshot, a journal, a history and perhaps its content, set apart by zero bytes.
#![no_main]

use std::fs;

use overladen::base::Fingerprint;
use overladen::engine::Command;
use overladen::store::{RunKind, Saves, SlotNumber};
use overladen_fuzz::{FROZEN, play_a_little};

/// With a checksum that is good, as a forger's would be, so that what lies behind that is tried.
fn sealed(format: &str, body: &[u8]) -> Vec<u8> {
    [format!("overladen {format} {}\n", Fingerprint::of(body)).as_bytes(), body].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    let mut parts = bytes.splitn(4, |&byte| byte == 0);
    write("slot-1/run/snapshot", &sealed("snapshot 1", parts.next().unwrap_or_default()));
    for (name, bytes) in ["slot-1/run/journal", "slot-1/history"].into_iter().zip(&mut parts) {
        write(name, bytes);
    }
    let stored = parts.next();
    if let Some(body) = stored {
        let name = format!("content/{}-{}.content", FROZEN.play_hash(), FROZEN.content_hash());
        write(
            &name,
            &sealed(if body.starts_with(b"[[") { "content 1" } else { "content 2" }, body),
        );
    }
    let at_hand = stored.is_none().then_some(&*FROZEN);
    let mut slot = Saves::at(folder.path()).open_slot(SlotNumber::default()).unwrap();
    _ = slot.history();
    if let Ok(Some(mut run)) = slot.resume(RunKind::Normal, at_hand, |_, _| {}) {
        play_a_little(run.game().snapshot().restore(run.game().content().clone()).unwrap().game);
        _ = run.perform(Command::Abandon);
        _ = slot.finish(&mut run, "");
    }
});
