//! A spare of each line of a history, in a file of its own that is named for what it holds.
//!
//! Copying one saves folder over another replaces the history, but only adds to these.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::disk::{self, Durability, Files};
use crate::base::Fingerprint;

const MAX_BYTES: u64 = 16 << 20;

fn file_name(line: &[u8]) -> String {
    format!("{}.spare", Fingerprint::of(line.trim_ascii()))
}

pub(super) fn keep(files: &Files, folder: &Path, line: &[u8]) {
    let path = folder.join(file_name(line));
    let _only_less_safe_without =
        files.replace(&path, &[line, b"\n"].concat(), Durability::Written);
}

/// The lines that a history lacks, as a history would hold them, oldest first.
pub(super) fn missing_from(history: &[u8], folder: &Path) -> Vec<u8> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let held: HashSet<String> = history.split(|&byte| byte == b'\n').map(file_name).collect();
    let is_missing = |entry: &fs::DirEntry| !held.contains(&*entry.file_name().to_string_lossy());
    let mut paths: Vec<_> = entries.flatten().filter(is_missing).map(|one| one.path()).collect();
    paths.retain(|path| path.is_file());
    paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
    let lines = paths.iter().filter_map(|path| disk::read(path, MAX_BYTES).ok()?);
    lines.collect::<Vec<_>>().join(&b'\n')
}
