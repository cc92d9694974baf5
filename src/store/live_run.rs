//! A run that is being played, with each accepted command on disk before it is shown.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::deeds::{Deeds, Met};
use super::disk::{self, Durability, Files};
use super::envelope::Format;
use super::error::{Fault, Result, Writing};
use super::history::Entry;
use super::journal::Journal;
use super::slot::RunFolder;
use super::{Glance, Header, MAX_COMMANDS, PastRun, Recorder, Replay, RunKind, Slot, StoreError};
use crate::base::Fingerprint;
use crate::content::Content;
use crate::engine::{Command, Game, Outcome, RULES_VERSION, Refusal, Setup, Snapshot};

const FORMAT: Format = Format { kind: "snapshot", version: 1 };
const MAX_BYTES: u64 = 64 << 20;
/// A snapshot is also taken after this many commands on one floor, which bounds the time to resume.
const LONGEST_JOURNAL: usize = 100;

/// What kind of news a line of the message log is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Skill,
    Gold,
    Story,
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogLine {
    pub turn: u32,
    pub tone: Tone,
    pub text: String,
    /// How many times in a row it was said.
    pub times: u32,
}

impl std::fmt::Display for LogLine {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)?;
        if self.times > 1 { write!(f, " (x{})", self.times) } else { Ok(()) }
    }
}

/// What the interface keeps with a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub log: Vec<LogLine>,
    pub played_millis: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    /// The rules version that wrote it.
    rules: u32,
    content_hash: Fingerprint,
    character_name: String,
    recorder: Recorder,
    notes: Notes,
    #[serde(default)]
    met: Met,
    game: Snapshot,
}

impl SaveFile {
    pub fn read(folder: &RunFolder) -> Result<Option<Self>> {
        let path = folder.snapshot();
        let Some(bytes) = disk::read(&path, MAX_BYTES)? else { return Ok(None) };
        FORMAT.unseal(&bytes).and_then(Self::parse).map(Some).map_err(|fault| fault.at(&path))
    }

    /// One from later rules is refused whether or not it parses: saving it again would drop what they added.
    fn parse(json: &[u8]) -> std::result::Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Version {
            rules: u32,
        }
        let parsed = serde_json::from_slice::<Self>(json).map_err(Fault::damaged);
        let rules = match &parsed {
            Ok(saved) => saved.rules,
            Err(_) => serde_json::from_slice(json).map_or(0, |Version { rules }| rules),
        };
        if rules > RULES_VERSION { Err(Fault::Newer(format!("rules {rules}"))) } else { parsed }
    }

    pub fn glance(self) -> Glance {
        Glance {
            header: self.recorder.header,
            floor: self.game.floor(),
            character_name: self.character_name,
        }
    }

    fn restore(&self, content: Arc<Content>) -> std::result::Result<Game, Fault> {
        let restored = self.game.restore(content).map_err(Fault::damaged)?;
        match restored.missing.first() {
            Some(id) => Err(Fault::damaged(format!("its content has no `{id}`"))),
            None => Ok(restored.game),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The game is as it was, and the command can be given again.
    #[error("that turn could not be saved, so it was not played: {0}")]
    Unsaved(#[from] StoreError),
    #[error("a run is at most {MAX_COMMANDS} turns long")]
    TooLong,
}

pub struct LiveRun {
    game: Game,
    recorder: Recorder,
    pub notes: Notes,
    met: Met,
    files: Files,
    folder: RunFolder,
    /// What the snapshot on disk holds, and the commands since.
    saved: SaveFile,
    since: Vec<Command>,
    /// `None` until one has been started for the snapshot on disk.
    journal: Option<Journal>,
    wants_snapshot: bool,
    /// Written before the first frame, and synced after it.
    unsynced: Vec<PathBuf>,
}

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
        files.replace(&folder.snapshot(), &FORMAT.seal_json(&saved), Durability::Written)?;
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
            let setup = run.recorder.header.setup(run.game.content()).into_iter();
            setup.for_each(|setup| {
                narrate(&Game::new(Arc::clone(run.game.content()), &setup), &mut run.notes)
            });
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
    pub fn finish(&mut self, run: &LiveRun, summary: &str) -> Result<Option<PathBuf>> {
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
        let _means_nothing_alone = fs::remove_file(run.folder.journal());
        Ok(Some(path))
    }
}

impl LiveRun {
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
        if self.recorder.commands.0.len() + 1 >= MAX_COMMANDS && command != Command::Abandon {
            return Err(PlayError::TooLong);
        }
        self.game.check(command)?;
        if self.journal.is_none() {
            self.save()?;
        }
        // The journal is written second, so that a command which panics is not met again on resuming.
        self.game.perform(command)?;
        if let Some(Err(unsaved)) =
            self.journal.as_mut().map(|journal| journal.append(&self.files, command))
        {
            self.roll_back()?;
            return Err(unsaved.into());
        }
        self.note(command);
        Ok(())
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
        std::mem::take(&mut self.unsynced).iter().try_for_each(|path| self.files.sync(path))?;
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
        self.files.replace(
            &self.folder.snapshot(),
            &FORMAT.seal_json(&saved),
            Durability::Synced,
        )?;
        (self.saved, self.since, self.journal) = (saved, Vec::new(), None);
        self.journal =
            Some(Journal::start(&self.files, &self.folder.journal(), self.recorder.trail)?);
        Ok(())
    }
}
