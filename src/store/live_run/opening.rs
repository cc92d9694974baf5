//! How a slot begins a run, and opens it again.

use std::sync::Arc;

use super::LiveRun;
use crate::content::Content;
use crate::engine::{Command, Game, Outcome, RULES_VERSION, Setup};
use crate::store::deeds::{Deeds, Met};
use crate::store::edition::release_with_rules;
use crate::store::error::{Result, Writing};
use crate::store::history::Entry;
use crate::store::journal::{Flaw, Sequel};
use crate::store::run_folder::{Found, RunFolder};
use crate::store::save_file::SaveFile;
use crate::store::{Codex, Header, Notes, Notice, Recorder, RunKind, Slot, StoreError};

impl Slot {
    /// Starts a run. The slot must have none of its kind: an old one is finished first, never overwritten.
    pub fn begin(
        &mut self,
        content: Arc<Content>,
        setup: &Setup,
        mut header: Header,
    ) -> Result<LiveRun> {
        let folder = self.saves.run_folder(self.number, RunKind::of(&header));
        if folder.snapshot().exists() {
            return Err(std::io::Error::from(std::io::ErrorKind::AlreadyExists))
                .writing(&folder.snapshot());
        }
        while self.progress().is_ok_and(|progress| progress.has_filed(&header)) {
            header.repeat += 1;
        }
        let new_content = self.saves.keep_content(&content)?;
        let game = Game::new(Arc::clone(&content), setup);
        let mut met = Met::default();
        met.look(&game.view());
        let saved = SaveFile {
            rules: RULES_VERSION,
            content_hash: content.content_hash(),
            character_name: content[setup.character].name.to_string(),
            recorder: Recorder::new(header),
            notes: Notes::default(),
            met,
            game: game.snapshot(),
        };
        folder.make_way(&self.saves.files, &saved.recorder, &mut self.notices)?;
        let journal = Some(folder.write_first(&self.saves.files, &saved)?);
        self.spend_attempt(&saved.recorder.header)?;
        let run = LiveRun::new(game, saved, self.saves.clone(), folder);
        Ok(LiveRun { journal, wants_snapshot: true, new_content, ..run })
    }

    /// Opens a saved run on its last sound turn, with the content that it began with. `narrate` sees
    /// the game after each command that was only in the journal. A run with no sound snapshot is set
    /// aside, and so is a copy of one that has been finished.
    pub fn resume(
        &mut self,
        kind: RunKind,
        at_hand: Option<&Arc<Content>>,
        narrate: impl FnMut(&Game, &mut Notes),
    ) -> Result<Option<LiveRun>> {
        let folder = self.saves.run_folder(self.number, kind);
        let mut run = match self.read_run(&folder, at_hand, narrate) {
            Ok(Some(run)) => run,
            Err(damage) if damage.is_damage() && damage.path.starts_with(&folder.0) => {
                return Err(self.saves.files.set_aside(&folder.0, damage));
            }
            none => return none,
        };
        self.refuse_if_finished(&run)?;
        self.spend_attempt(run.header())?;
        // Only the rules that its last turns were played under can play them the same way again.
        let was_cut_off = !run.since.is_empty() || run.given_up.is_some();
        if let Some(release) = release_with_rules(run.saved.rules)
            .filter(|_| run.saved.rules != RULES_VERSION && was_cut_off)
        {
            let folder = folder.keep_for_rules(&self.saves.files, run.saved.rules)?;
            run.notices.push(Notice::KeptForRelease { folder, release });
        }
        if let Some(content) = at_hand.filter(|own| own.content_hash() == run.saved.content_hash) {
            // A copy that was lost is made again while it still can be; the run opens either way.
            run.new_content = self.saves.keep_content(content).ok().flatten();
        }
        if run.notices.iter().any(|notice| !notice.is_minor()) {
            // Now, so that the player is told in one breath where the damaged files are kept.
            let _tried_again_after_the_first_frame = run.save();
        }
        Ok(Some(run))
    }

    /// It changes nothing on disk.
    fn read_run(
        &self,
        folder: &RunFolder,
        at_hand: Option<&Arc<Content>>,
        mut narrate: impl FnMut(&Game, &mut Notes),
    ) -> Result<Option<LiveRun>> {
        let Some(Found { saved, sequel, journal, notice }) = folder.find()? else {
            return Ok(None);
        };
        let content = self.saves.content_of(&saved, at_hand)?;
        let restore =
            || saved.restore(Arc::clone(&content)).map_err(|fault| fault.at(&folder.snapshot()));
        let Sequel { commands, flaw } = sequel;
        let is_upgrade = saved.rules != RULES_VERSION;
        let safe = if is_upgrade { safe_to_follow(restore()?, &commands) } else { commands.len() };
        let mut run = LiveRun::new(restore()?, saved, self.saves.clone(), folder.clone());
        run.recorder.upgraded |= is_upgrade;
        if run.notes.log.is_empty() && run.recorder.commands.0.is_empty() {
            // The first snapshot is written before the arrival has been told.
            if let Ok(setup) = run.recorder.header.setup(&content) {
                narrate(&Game::new(content, &setup), &mut run.notes);
            }
        }
        for &command in &commands[..safe] {
            if run.game.perform(command).is_err() {
                break;
            }
            run.note(command);
            narrate(&run.game, &mut run.notes);
        }

        let (turn, replayed) = (run.game.view().turn(), run.since.len() as u32);
        let (lost, path) = (commands.len() as u32 - replayed, journal.clone());
        run.notices.extend(notice);
        run.notices.extend(is_upgrade.then_some(Notice::Upgraded { replayed }));
        run.notices.extend(match flaw {
            _ if lost > 0 && is_upgrade => Some(Notice::LostToUpgrade { turn, lost }),
            _ if lost > 0 => Some(Notice::LostTurns { path, turn, lost: Some(lost) }),
            Some(Flaw::Damaged { lost: Some(0) }) => Some(Notice::HarmlessDamage(path)),
            Some(Flaw::Damaged { lost }) => Some(Notice::LostTurns { path, turn, lost }),
            Some(Flaw::Elsewhere { .. }) => Some(Notice::WentBack { path, turn }),
            None => None,
        });
        run.given_up = (lost > 0).then_some(journal);
        Ok(Some(run))
    }

    /// With what has been met in the runs that are under way.
    pub fn codex(&mut self, at_hand: Option<&Arc<Content>>) -> Result<Codex> {
        let mut codex = self.progress()?.codex.clone();
        for kind in RunKind::ALL {
            let folder = self.saves.run_folder(self.number, kind);
            if let Ok(Some(run)) = self.read_run(&folder, at_hand, |_, _| {})
                && !self.progress()?.has_filed(run.header())
            {
                let mut deeds = Deeds::of(&run.game.view(), run.met, &codex);
                // Nothing has been worn to the end yet.
                deeds.build.clear();
                codex.note(deeds, false);
            }
        }
        Ok(codex)
    }

    /// Moves a run that cannot be opened out of the way of a new one. Nothing is deleted.
    pub fn set_run_aside(&mut self, kind: RunKind, why: StoreError) -> StoreError {
        self.saves.files.set_aside(&self.saves.run_folder(self.number, kind).0, why)
    }

    fn spend_attempt(&mut self, header: &Header) -> Result<()> {
        let Some(daily) = header.daily.filter(|daily| daily.ranked) else { return Ok(()) };
        if self.progress()?.ranked_days.is_spent(daily.date) {
            Ok(())
        } else {
            self.append(&Entry::Daily(daily.date), Deeds::default())
        }
    }
}

/// How many of the commands to follow, which were chosen under other rules and are now played blind.
/// All, unless one is refused or costs a life. Then the game has gone another way, nobody can tell
/// since when, and they are followed only to the last turn on which the hero was safe.
fn safe_to_follow(mut game: Game, commands: &[Command]) -> usize {
    let health = |game: &Game| game.view().hero().health();
    let (first_health, lives, mut safe) = (health(&game), game.view().lives(), 0);
    for (index, &command) in commands.iter().enumerate() {
        let before = health(&game);
        if game.perform(command).is_err()
            || matches!(game.outcome(), Some(Outcome::Died(_)))
            || game.view().lives() < lives
        {
            return safe;
        } else if health(&game) >= before.max(first_health / 2) && !game.view().sees_threat() {
            safe = index + 1;
        }
    }
    commands.len()
}
