//! Notices when content files are saved.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

/// Files are left alone for this long after they change, so that a save is not read half done.
const QUIET: Duration = Duration::from_millis(15);

/// Rouses a front end that is asleep. It is called on another thread.
pub type Alarm = Box<dyn Fn() + Send>;

#[derive(Default)]
struct News {
    settles_at: Option<Instant>,
    alarm: Option<Alarm>,
}

pub struct Watcher {
    news: Arc<Mutex<News>>,
    _watcher: RecommendedWatcher,
}

fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Watcher {
    /// Watches folders, and the folders that files are in, since many editors save by renaming.
    pub fn new(paths: &[PathBuf]) -> notify::Result<Self> {
        let news = Arc::<Mutex<News>>::default();
        let shared = Arc::clone(&news);
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                // Loading reads the files, which must not count as a change.
                if event.is_ok_and(|event| event.kind.is_access()) {
                    return;
                }
                let mut news = lock(&shared);
                let is_first = news.settles_at.replace(Instant::now() + QUIET).is_none();
                if let Some(alarm) = news.alarm.as_ref().filter(|_| is_first) {
                    alarm();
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
        Ok(Self { news, _watcher: watcher })
    }

    /// It rings when files begin to change.
    pub fn set_alarm(&self, alarm: Alarm) {
        lock(&self.news).alarm = Some(alarm);
    }

    /// How long until [`Self::take_change`] has one; `None` while no file has changed.
    pub fn settles_in(&self) -> Option<Duration> {
        lock(&self.news).settles_at.map(|then| then.saturating_duration_since(Instant::now()))
    }

    /// Whether files have changed, and have been quiet since.
    pub fn take_change(&self) -> bool {
        lock(&self.news).settles_at.take_if(|then| *then <= Instant::now()).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_asks_for_no_tick_until_a_file_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        let watcher = Watcher::new(&[folder.path().into()]).unwrap();
        let (ring, rings) = std::sync::mpsc::channel();
        watcher.set_alarm(Box::new(move || _ = ring.send(())));
        // macOS may still report the making of the folder.
        assert!(cfg!(target_os = "macos") || watcher.settles_in().is_none());
        std::fs::write(folder.path().join("mod.xml"), "<Content/>").unwrap();
        rings.recv_timeout(Duration::from_secs(30)).unwrap();
        while !watcher.take_change() {
            std::thread::sleep(watcher.settles_in().unwrap());
        }
    }
}
