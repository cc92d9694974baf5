//! How a slot begins a run, opens it again, and files it once it is over.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::LiveRun;
use crate::content::Content;
use crate::engine::{Game, Outcome, RULES_VERSION, Setup};
use crate::store::Notes;
use crate::store::deeds::{Deeds, Met};
use crate::store::disk::Durability;
use crate::store::error::{Fault, Result, Writing};
use crate::store::history::Entry;
use crate::store::journal::Journal;
use crate::store::save_file::SaveFile;
use crate::store::slot::RunFolder;
use crate::store::{Header, PastRun, Recorder, Replay, RunKind, Slot, StoreError};

impl Slot {
    /// Starts a run. The slot must have none of its kind: an old one is finished first, never overwritten.
    pub fn begin(
        &mut self,
        content: Arc<Content>,
        setup: &Setup,
        header: Header,
    ) -> Result<LiveRun> {
        let folder = self.saves.run_folder(self.number, RunKind::of(&header));
        if folder.snapshot().exists() {
            return Err(std::io::Error::from(std::io::ErrorKind::AlreadyExists))
                .writing(&folder.snapshot());
        }
        let mut unsynced = Vec::from_iter(self.saves.keep_content(&content)?);
        unsynced.push(folder.snapshot());
        let (game, recorder) = (Game::new(Arc::clone(&content), setup), Recorder::new(header));
        let mut met = Met::default();
        met.look(&game.view());
        let saved = SaveFile {
            rules: RULES_VERSION,
            content_hash: content.content_hash(),
            character_name: content[setup.character].name.to_string(),
            recorder: recorder.clone(),
            notes: Notes::default(),
            met: met.clone(),
            game: game.snapshot(),
        };
        let files = self.saves.files.clone();
        let journal = Some(Journal::start(&files, &folder.journal(), recorder.trail)?);
        saved.write(&files, &folder, Durability::Written)?;
        self.spend_attempt(&recorder.header)?;
        Ok(LiveRun {
            game,
            recorder,
            notes: Notes::default(),
            met,
            files,
            folder,
            saved,
            since: Vec::new(),
            journal,
            wants_snapshot: false,
            unsynced,
        })
    }

    /// Opens a saved run on the turn last shown, with the content that it began with. `narrate` sees
    /// the game after each command that was only in the journal. A damaged run is set aside.
    pub fn resume(
        &mut self,
        kind: RunKind,
        at_hand: Option<&Arc<Content>>,
        narrate: impl FnMut(&Game, &mut Notes),
    ) -> Result<Option<LiveRun>> {
        let folder = self.saves.run_folder(self.number, kind);
        match self.reopen(&folder, at_hand, narrate) {
            Err(damage) if damage.is_damage() && damage.path.starts_with(&folder.0) => {
                Err(self.saves.files.set_aside(&folder.0, damage))
            }
            reopened => reopened,
        }
    }

    fn reopen(
        &mut self,
        folder: &RunFolder,
        at_hand: Option<&Arc<Content>>,
        mut narrate: impl FnMut(&Game, &mut Notes),
    ) -> Result<Option<LiveRun>> {
        let Some(saved) = SaveFile::read(folder)? else { return Ok(None) };
        let mut unsynced = Vec::new();
        let content = match at_hand.filter(|content| content.content_hash() == saved.content_hash) {
            Some(content) => {
                // A copy that was lost is made again while it still can be; the run opens either way.
                unsynced.extend(self.saves.keep_content(content).ok().flatten());
                Arc::clone(content)
            }
            None => self.saves.kept_content(saved.content_hash, saved.recorder.header.play_hash)?,
        };
        let commands = Journal::read(&folder.journal(), saved.recorder.trail)?;
        let mut run = LiveRun {
            game: saved.restore(content).map_err(|fault| fault.at(&folder.snapshot()))?,
            recorder: saved.recorder.clone(),
            notes: saved.notes.clone(),
            met: saved.met.clone(),
            files: self.saves.files.clone(),
            folder: folder.clone(),
            since: Vec::new(),
            journal: None,
            wants_snapshot: false,
            unsynced,
            saved,
        };
        run.recorder.upgraded |= run.saved.rules != RULES_VERSION;
        if run.notes.log.is_empty() && run.recorder.commands.0.is_empty() {
            // The first snapshot is written before the arrival has been told.
            if let Ok(setup) = run.recorder.header.setup(run.game.content()) {
                narrate(&Game::new(Arc::clone(run.game.content()), &setup), &mut run.notes);
            }
        }
        for command in commands {
            match run.game.perform(command) {
                Ok(_) => run.note(command),
                // Under other rules the journal can only be followed for as long as it makes sense.
                Err(_) if run.saved.rules != RULES_VERSION => break,
                Err(why) => {
                    return Err(Fault::damaged(format!(
                        "one of its commands is refused, since {why}"
                    ))
                    .at(&folder.journal()));
                }
            }
            narrate(&run.game, &mut run.notes);
        }
        self.spend_attempt(&run.recorder.header)?;
        Ok(Some(run))
    }

    /// Moves a run that cannot be opened out of the way of a new one. Nothing is deleted.
    pub fn set_run_aside(&mut self, kind: RunKind, why: StoreError) -> StoreError {
        self.saves.files.set_aside(&self.saves.run_folder(self.number, kind).0, why)
    }

    fn spend_attempt(&mut self, header: &Header) -> Result<()> {
        let Some(daily) = header.daily.filter(|daily| daily.ranked) else { return Ok(()) };
        if self.progress()?.ranked_days.contains_key(&daily.date) {
            Ok(())
        } else {
            self.append(Entry::Daily(daily.date), Deeds::default())
        }
    }

    /// Whether a run that is still saved has had its rewards, and so must not be played on.
    pub fn has_filed(&mut self, run: &LiveRun) -> Result<bool> {
        let Some(replay) = run.recorder.finish(&run.game) else { return Ok(false) };
        Ok(self.progress()?.has_filed(RunKind::of(&replay.header), &replay.file_name()))
    }

    /// Files a run that is over, and returns its replay's path. After a failure or a crash the run
    /// is still saved, and doing this again finishes the job.
    pub fn finish(&mut self, run: &mut LiveRun, summary: &str) -> Result<Option<PathBuf>> {
        let Some(replay) = run.recorder.finish(&run.game) else { return Ok(None) };
        let name = replay.file_name();
        let path = self.replays_folder().join(&name);
        run.files.replace(&path, &replay.to_bytes(), Durability::Synced)?;
        run.files.replace(&path.with_extension("txt"), summary.as_bytes(), Durability::Synced)?;
        if !self.has_filed(run)? {
            let (view, Replay { header, result, .. }) = (run.game.view(), replay);
            let killer = match view.outcome() {
                Some(Outcome::Died(killer)) => Some(view.content().source_name(killer).to_owned()),
                _ => None,
            };
            let unranked = !run.is_ranked();
            let deeds = Deeds::of(&view, run.met.clone(), self.progress()?);
            let past = PastRun { header, result, killer, replay: name, unranked };
            self.append(Entry::Run(Box::new(past)), deeds)?;
        }
        fs::remove_file(run.folder.snapshot()).writing(&run.folder.snapshot())?;
        // On Windows a file that is removed while it is open keeps its name from the next run.
        run.journal = None;
        let _means_nothing_alone = fs::remove_file(run.folder.journal());
        Ok(Some(path))
    }
}
