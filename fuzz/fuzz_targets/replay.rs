//! A stranger's replay: read and verified.
#![no_main]

use std::sync::{Arc, LazyLock};

use overladen::store::{Library, Replay};
use overladen_fuzz::FROZEN;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::new(Some(FROZEN.clone()), None));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(replay) = Replay::from_bytes(bytes) {
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).unwrap().commands, replay.commands);
        replay.file_name();
        _ = Arc::new(replay).verify(&LIBRARY);
    }
});
