//! A run that is being played, with each accepted command on disk before it is shown.

mod filing;
mod opening;

use std::path::PathBuf;
use std::sync::Arc;

use super::Notes;
use super::deeds::Met;
use super::error::Result;
use super::journal::Journal;
use super::run_folder::RunFolder;
use super::save_file::SaveFile;
use super::{Header, Notice, OverBudget, Recorder, Saves, StoreError};
use crate::engine::{Command, Game, RULES_VERSION, Refusal};

/// A snapshot is also taken after this many commands on one floor, which bounds the time to resume.
const LONGEST_JOURNAL: usize = 100;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The game is as it was, and the command can be given again.
    #[error("that turn could not be saved, so it was not played: {0}")]
    Unsaved(#[from] StoreError),
    #[error(transparent)]
    TooLong(#[from] OverBudget),
}

pub struct LiveRun {
    game: Game,
    recorder: Recorder,
    pub notes: Notes,
    pub notices: Vec<Notice>,
    met: Met,
    saves: Saves,
    folder: RunFolder,
    /// What the snapshot on disk holds, and the commands since.
    saved: SaveFile,
    since: Vec<Command>,
    /// `None` until one has been started for the snapshot on disk.
    journal: Option<Journal>,
    wants_snapshot: bool,
    /// Its content's file, if that was written before the first frame. It is synced after it.
    new_content: Option<PathBuf>,
    /// A journal that could be followed only part of the way, until it has been set aside.
    given_up: Option<PathBuf>,
}

impl LiveRun {
    fn new(game: Game, saved: SaveFile, saves: Saves, folder: RunFolder) -> Self {
        Self {
            game,
            recorder: saved.recorder.clone(),
            notes: saved.notes.clone(),
            notices: Vec::new(),
            met: saved.met.clone(),
            saves,
            folder,
            saved,
            since: Vec::new(),
            journal: None,
            wants_snapshot: false,
            new_content: None,
            given_up: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_and_notes(&mut self) -> (&Game, &mut Notes) {
        (&self.game, &mut self.notes)
    }

    pub fn header(&self) -> &Header {
        &self.recorder.header
    }

    /// Whether its score is one to compare with others.
    pub fn is_ranked(&self) -> bool {
        let Header { daily, mutators, .. } = self.header();
        daily.map_or(mutators.is_empty() && !self.game.view().is_merciful(), |daily| daily.ranked)
    }

    pub fn perform(&mut self, command: Command) -> std::result::Result<(), PlayError> {
        self.recorder.commands.check_room_for(command)?;
        self.game.check(command)?;
        if !self.journal.as_ref().is_some_and(Journal::is_as_written) {
            self.save()?;
        }
        // The journal is written second, so that a command which panics is not met again on resuming.
        self.game.perform(command)?;
        if let Some(Err(unsaved)) =
            self.journal.as_mut().map(|journal| journal.append(&self.saves.files, command))
        {
            self.roll_back()?;
            return Err(unsaved.into());
        }
        self.note(command);
        Ok(())
    }

    /// If a copy of this run that went on from here has been synced in, plays its turns, and returns
    /// whether it did. `narrate` sees the game after each.
    pub fn follow_further_copy(&mut self, mut narrate: impl FnMut(&Game, &mut Notes)) -> bool {
        let Some(found) = self.folder.find().ok().flatten().filter(|found| {
            found.saved.rules == RULES_VERSION
                && found.saved.recorder.header == self.recorder.header
        }) else {
            return false;
        };
        let (all, own) = (
            [found.saved.recorder.commands.0, found.sequel.commands].concat(),
            self.recorder.commands.0.len(),
        );
        for &command in all.strip_prefix(&self.recorder.commands.0[..]).unwrap_or_default() {
            if self.game.perform(command).is_err() {
                break;
            }
            self.note(command);
            narrate(&self.game, &mut self.notes);
        }
        self.recorder.commands.0.len() > own
    }

    /// Whether something other than this game has changed its files since it last wrote them.
    pub fn is_disturbed(&self) -> bool {
        self.journal.as_ref().is_some_and(|journal| !journal.is_as_written())
    }

    fn note(&mut self, command: Command) {
        self.since.push(command);
        self.met.look(&self.game.view());
        self.wants_snapshot |= self.recorder.record(&self.game, command)
            || self.since.len().is_multiple_of(LONGEST_JOURNAL);
    }

    fn roll_back(&mut self) -> std::result::Result<(), PlayError> {
        let mut game = self
            .saved
            .restore(Arc::clone(self.game.content()))
            .map_err(|fault| fault.at(&self.folder.snapshot()))?;
        self.since.iter().try_for_each(|&command| game.perform(command).map(drop))?;
        self.game = game;
        Ok(())
    }

    /// The slow part of saving, for when a frame has been shown. The journal already has every turn,
    /// so a failure loses nothing.
    pub fn catch_up(&mut self) -> Result<()> {
        if let Some(path) = self.new_content.take() {
            self.saves.files.sync(&path)?;
            self.saves.prune_content(&path);
        }
        let is_due = std::mem::take(&mut self.wants_snapshot) || self.journal.is_none();
        if is_due && self.game.outcome().is_none() { self.save() } else { Ok(()) }
    }

    /// Writes a snapshot that needs no journal.
    pub fn save(&mut self) -> Result<()> {
        let saved = SaveFile {
            rules: RULES_VERSION,
            content_hash: self.saved.content_hash,
            character_name: self.saved.character_name.clone(),
            recorder: self.recorder.clone(),
            notes: self.notes.clone(),
            met: self.met.clone(),
            game: self.game.snapshot(),
        };
        let files = &self.saves.files;
        if let Some(journal) = &self.given_up {
            self.notices.push(self.folder.give_up(files, journal)?);
            self.given_up = None;
        }
        self.folder.make_way(files, &self.recorder, &mut self.notices)?;
        self.folder.write(files, &saved)?;
        (self.saved, self.since, self.journal) = (saved, Vec::new(), None);
        self.journal = Some(Journal::start(files, &self.folder.journal(), self.recorder.trail)?);
        Ok(())
    }
}
