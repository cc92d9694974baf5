//! Removes stored content that nothing needs any more.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::archive::hashes_in;
use super::past::Past;
use super::save_file::SaveFile;
use super::{Finish, Header, Replay, Saves, SlotNumber};
use crate::base::Fingerprint;

/// Of the modded runs that were given up on the first floor, as a modder's trials are, a slot's
/// last few keep their content.
const RECENT_RUNS: usize = 3;

impl Saves {
    /// Keeps the content of each saved run, and one with the play hash of each replay that is kept.
    /// If any of those cannot be told, all is kept.
    pub(super) fn prune_content(&self, newest: &Path) {
        let entries = fs::read_dir(self.content_folder()).into_iter().flatten().flatten();
        let mut stored: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        // What is newer still may be for a run that another process is just beginning.
        let written = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        stored.retain(|path| path != newest && written(path) <= written(newest));
        if stored.is_empty() {
            return;
        }
        let Some((in_play, mut replayed)) = self.content_in_play().zip(self.content_replayed())
        else {
            return;
        };
        stored.sort_by_key(|path| std::cmp::Reverse(written(path)));
        for path in in_play.iter().filter(|path| path.exists()) {
            hashes_in(path).map(|(play_hash, _)| replayed.remove(&play_hash));
        }
        for path in stored.iter().filter(|&path| !in_play.contains(path)) {
            if hashes_in(path).is_some_and(|(play_hash, _)| !replayed.remove(&play_hash)) {
                let _harmless_if_it_stays = fs::remove_file(path);
            }
        }
    }

    /// Also that of copies of runs and of slots, which a player may yet put back.
    fn content_in_play(&self) -> Option<BTreeSet<PathBuf>> {
        let walk = WalkDir::new(&self.root).follow_links(true).max_depth(3).into_iter();
        let is_near_a_run = |entry: &walkdir::DirEntry| match entry.depth() {
            1 => entry.file_name().to_string_lossy().contains("slot"),
            _ => entry.file_name() != "replays",
        };
        let mut paths = BTreeSet::new();
        for entry in walk.filter_entry(is_near_a_run) {
            let entry = entry.ok()?;
            if entry.file_name().to_string_lossy().contains("snapshot") {
                match SaveFile::read(entry.path()) {
                    Err(error) if !error.is_damage() => return None,
                    read => paths.extend(read.ok().flatten().map(|saved| {
                        self.content_path(saved.content_hash, saved.recorder.header.play_hash)
                    })),
                }
            }
        }
        Some(paths)
    }

    fn content_replayed(&self) -> Option<BTreeSet<Fingerprint>> {
        let mut hashes = BTreeSet::new();
        for number in SlotNumber::ALL {
            let entries = fs::read_dir(self.replays_folder(number)).into_iter().flatten().flatten();
            let mut names: BTreeSet<_> = entries.map(|entry| entry.file_name()).collect();
            let mut past = Past::new(self.slot_folder(number), None);
            for (age, run) in past.history(&mut Vec::new()).ok()?.runs.iter().rev().enumerate() {
                let is_trial = run.header.is_modded()
                    && (run.result.outcome, run.result.floor) == (Finish::Abandoned, 1);
                if names.remove(std::ffi::OsStr::new(&run.replay))
                    && (age < RECENT_RUNS || !is_trial)
                {
                    hashes.insert(run.header.play_hash);
                }
            }
            let unlisted = names.iter().map(|name| self.replays_folder(number).join(name));
            let unlisted = unlisted.filter(|path| path.extension() == Some("replay".as_ref()));
            let headers = unlisted.filter_map(|path| Some(Replay::read(&path).ok()?.header));
            hashes.extend(headers.map(|header: Header| header.play_hash));
        }
        Some(hashes)
    }
}
