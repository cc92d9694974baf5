//! Notices when content files are saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use notify::{
    Config, ErrorKind, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _,
};

/// Files are left alone for this long after they change, so that a save is not read half done.
const QUIET: Duration = Duration::from_millis(15);
/// In a row, on the way to a mod.
const MOST_LINKS: usize = 8;

/// Rouses a front end that is asleep. It is called on another thread.
pub type Alarm = Box<dyn Fn() + Send>;

#[derive(Default)]
struct News {
    settles_at: Option<Instant>,
    alarm: Option<Alarm>,
}

impl News {
    fn note_change(&mut self) {
        let is_first = self.settles_at.replace(Instant::now() + QUIET).is_none();
        if let Some(alarm) = self.alarm.as_ref().filter(|_| is_first) {
            alarm();
        }
    }
}

fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What must be watched for some paths, as they lead now.
#[derive(Clone, Default, PartialEq, Eq)]
struct Places {
    /// The folders that hold the content. A single file's is among them, since editors save by
    /// renaming, and its pictures lie beside it.
    folders: BTreeSet<(PathBuf, RecursiveMode)>,
    /// The names on the way there, any of which may come to stand for something else.
    steps: BTreeSet<PathBuf>,
}

impl Places {
    fn of(paths: &[PathBuf]) -> Self {
        let mut places = Self::default();
        for path in paths.iter().filter_map(|path| std::path::absolute(path).ok()) {
            let behind_link = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
            for way in std::iter::successors(Some(path), behind_link).take(MOST_LINKS) {
                places.add(&way);
            }
        }
        places
    }

    fn add(&mut self, path: &Path) {
        let resolved =
            |step: &Path| Some(step.parent()?.canonicalize().ok()?.join(step.file_name()?));
        let mut steps = path.ancestors().filter_map(resolved);
        self.steps.extend(steps.next());
        // The likes of `/tmp` and `/home` are busy, and what is moved in them is still seen to leave.
        self.steps.extend(steps.filter(|step| step.ancestors().count() > 3));
        self.folders.extend(match path.canonicalize() {
            Ok(real) if real.is_dir() => Some((real, RecursiveMode::Recursive)),
            Ok(real) => real.parent().map(|folder| (folder.into(), RecursiveMode::NonRecursive)),
            Err(_) => None,
        });
    }

    fn concern(&self, changed: &Path) -> bool {
        self.steps.iter().any(|step| step.starts_with(changed))
            || self.folders.iter().any(|(folder, _)| changed.starts_with(folder))
    }

    fn watch(&self, news: &Arc<Mutex<News>>) -> notify::Result<RecommendedWatcher> {
        let (places, news) = (self.clone(), Arc::clone(news));
        let on_event = move |event: notify::Result<Event>| {
            let is_ours = |event: Event| {
                event.need_rescan() || event.paths.iter().any(|path| places.concern(path))
            };
            if event.map_or(true, is_ours) {
                lock(&news).note_change();
            }
        };
        // Loading reads the files, which must not count as a change.
        let config =
            Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(on_event, config)?;
        for above in self.steps.iter().filter_map(|step| step.parent()) {
            let _may_be_closed_to_us = watcher.watch(above, RecursiveMode::NonRecursive);
        }
        // A later watch on a folder replaces an earlier one, so the deep ones come last.
        let (deep, shallow): (Vec<_>, Vec<_>) =
            self.folders.iter().partition(|(_, mode)| *mode == RecursiveMode::Recursive);
        shallow
            .into_iter()
            .chain(deep)
            .try_for_each(|(folder, mode)| watcher.watch(folder, *mode))?;
        Ok(watcher)
    }
}

/// It follows paths, and not the folders that they first led to.
pub struct Watcher {
    paths: Vec<PathBuf>,
    news: Arc<Mutex<News>>,
    watcher: Box<RecommendedWatcher>,
}

impl Watcher {
    pub fn new(paths: &[PathBuf]) -> notify::Result<Self> {
        let news = Arc::default();
        Ok(Self { watcher: Places::of(paths).watch(&news)?.into(), paths: paths.into(), news })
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
    pub fn take_change(&mut self) -> bool {
        let has_changed =
            lock(&self.news).settles_at.take_if(|then| *then <= Instant::now()).is_some();
        if has_changed {
            self.watch_anew();
        }
        has_changed
    }

    /// The system watches a folder and not its name, and the change may have put another in its place.
    fn watch_anew(&mut self) {
        let places = Places::of(&self.paths);
        let mut is_still_moving = false;
        match places.watch(&self.news) {
            Ok(watcher) => *self.watcher = watcher,
            Err(error) => is_still_moving = matches!(error.kind, ErrorKind::PathNotFound),
        }
        if is_still_moving || places != Places::of(&self.paths) {
            lock(&self.news).note_change();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_asks_for_no_tick_until_a_file_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        let mut watcher = Watcher::new(&[folder.path().into()]).unwrap();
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
