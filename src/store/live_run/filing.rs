//! How a slot files a run that is over: once, whatever copies of it there are.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::LiveRun;
use crate::content::Content;
use crate::engine::{Game, Outcome};
use crate::store::deeds::{Deeds, Met};
use crate::store::disk::Durability;
use crate::store::error::{Fault, Result, Writing};
use crate::store::history::Entry;
use crate::store::run_folder::RunFolder;
use crate::store::{Claim, Header, Library, Notice, PastRun, Recorder, Replay, Rerun, Slot};

impl Slot {
    /// Whether any copy of a run has been ended, so that it must not be played on.
    pub fn is_finished(&mut self, run: &Header) -> Result<bool> {
        Ok(self.progress()?.has_filed(run) || self.replay_of(run).is_some())
    }

    /// Files a run that is over, and returns its replay's path. After a failure or a crash the run
    /// is still saved, and doing this again finishes the job.
    pub fn finish(&mut self, run: &mut LiveRun, summary: &str) -> Result<Option<PathBuf>> {
        let Some(replay) = run.recorder.finish(&run.game) else { return Ok(None) };
        let (path, files) = (self.replays_folder().join(replay.file_name()), &run.saves.files);
        files.replace(&path, &replay.to_bytes(), Durability::Synced)?;
        files.replace(&path.with_extension("txt"), summary.as_bytes(), Durability::Synced)?;
        match self.filed_result(run.header())? {
            None => self.file(&replay, &path, run.is_ranked(), Some((&run.game, &run.met)))?,
            Some(first) if first != replay.result => self.notices.push(Notice::FiledAlready(first)),
            Some(_) => {}
        }
        self.clear(&run.folder, &run.recorder)?;
        Ok(Some(path))
    }

    /// Puts away a stale copy of a run that has been played to another end.
    pub(super) fn refuse_if_finished(&mut self, run: &LiveRun) -> Result<()> {
        let (own, kept) = (Claim::of(&run.game), self.replay_of(run.header()));
        // A history that cannot be read is no reason not to play.
        let result = match (self.filed_result(run.header()).ok().flatten(), &kept) {
            (Some(result), _) => result,
            // An older history has been copied over the one that had it.
            (None, Some((path, replay))) if own.as_ref() != Some(&replay.result) => {
                let played = play_through(replay, run.game.content());
                let played = played.as_ref().map(|(game, met)| (game, met));
                self.file(replay, path, run.is_ranked(), played)?;
                replay.result.clone()
            }
            (None, _) => return Ok(()),
        };
        if own.as_ref() == Some(&result) {
            return Ok(());
        }
        let commands = kept.map(|(_, replay)| replay.commands).unwrap_or_default();
        self.clear(&run.folder, &Recorder::after(run.header().clone(), commands))?;
        Err(Fault::Finished(result).at(&run.folder.0))
    }

    fn filed_result(&mut self, run: &Header) -> Result<Option<Claim>> {
        if !self.progress()?.has_filed(run) {
            return Ok(None);
        }
        let filed = self.history()?.runs.iter().rfind(|past| past.header == *run);
        Ok(filed.map(|past| past.result.clone()))
    }

    /// Each has a name of its own, so replays outlast a copy of one folder over another.
    fn replay_of(&self, run: &Header) -> Option<(PathBuf, Replay)> {
        let (entries, stem) = (fs::read_dir(self.replays_folder()).ok()?, run.file_stem() + "-");
        let named = entries.flatten().filter(|entry| {
            let name = entry.file_name();
            name.to_str().is_some_and(|name| name.starts_with(&stem) && name.ends_with(".replay"))
        });
        let replays =
            named.filter_map(|entry| Some((entry.path(), Replay::read(&entry.path()).ok()?)));
        let own = replays.filter(|(_, replay)| replay.header == *run);
        own.max_by_key(|(_, replay)| replay.result.extent())
    }

    /// Without the game as it ended, only the result is filed.
    fn file(
        &mut self,
        replay: &Replay,
        path: &std::path::Path,
        is_ranked: bool,
        ended: Option<(&Game, &Met)>,
    ) -> Result<()> {
        let killer = ended.and_then(|(game, _)| match game.outcome()? {
            Outcome::Died(killer) => Some(game.content().source_name(killer).to_owned()),
            _ => None,
        });
        let codex = &self.progress()?.codex;
        let deeds = ended.map(|(game, met)| Deeds::of(&game.view(), met.clone(), codex));
        let past = PastRun {
            header: replay.header.clone(),
            result: replay.result.clone(),
            killer,
            replay: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            unranked: !is_ranked,
            apart: replay.header.is_modded(),
        };
        self.append(&Entry::Run(Box::new(past)), deeds.unwrap_or_default())
    }

    /// A sync may have left another run among the copies, which then takes the place.
    fn clear(&mut self, folder: &RunFolder, run: &Recorder) -> Result<()> {
        folder.clear(&self.saves.files, run, &mut self.notices)?;
        for (path, copy) in folder.other_snapshots() {
            if !self.progress()?.has_filed(&copy.recorder.header) {
                self.saves.files.0.rename(&path, &folder.snapshot()).writing(&path)?;
                self.notices.retain(|told| !matches!(told, Notice::Kept { to, .. } if *to == path));
                self.notices.push(Notice::AnotherRun(folder.0.clone()));
                break;
            }
        }
        Ok(())
    }
}

/// `None` if these rules cannot re-run it.
fn play_through(replay: &Replay, content: &Arc<Content>) -> Option<(Game, Met)> {
    let library = Library::new(Some(Arc::clone(content)), None);
    let (mut rerun, mut game) = Rerun::begin(Arc::new(replay.clone()), &library).ok()?;
    let mut met = Met::default();
    loop {
        met.look(&game.view());
        if !rerun.step(&mut game).ok()? {
            return Some((game, met));
        }
    }
}
