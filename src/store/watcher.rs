//! Notices when content files are saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

pub struct Watcher {
    stirred: Arc<AtomicBool>,
    was_stirred: bool,
    _watcher: RecommendedWatcher,
}

impl Watcher {
    /// Watches folders, and the folders that files are in, since many editors save by renaming.
    pub fn new(paths: &[PathBuf]) -> notify::Result<Self> {
        let stirred = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stirred);
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                // Loading reads the files, which must not count as a change.
                if !event.is_ok_and(|event| event.kind.is_access()) {
                    flag.store(true, Ordering::Relaxed);
                }
            })?;
        for path in paths {
            let path = path.canonicalize()?;
            match path.is_dir() {
                true => watcher.watch(&path, RecursiveMode::Recursive)?,
                false => watcher
                    .watch(path.parent().unwrap_or(Path::new(".")), RecursiveMode::NonRecursive)?,
            }
        }
        Ok(Self { stirred, was_stirred: false, _watcher: watcher })
    }

    /// Whether files changed and have been quiet since the last poll, so that a save is not read half done.
    pub fn poll(&mut self) -> bool {
        let is_stirred = self.stirred.swap(false, Ordering::Relaxed);
        std::mem::replace(&mut self.was_stirred, is_stirred) && !is_stirred
    }
}
