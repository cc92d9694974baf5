//! The game on screen, with what the interface keeps beside it.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;
use std::time::{Duration, Instant};

use super::ability_keys::AbilityKeys;
use super::caution::Question;
use super::fight::Chase;
use super::sandbox::Sandbox;
use super::stride::Hold;
use super::words::{self, TraceLine};
use crate::base::{CreatureId, Pos, text};
use crate::content::{Reward, Source};
use crate::engine::{Command, Game, Navigator, Refusal, Report, View};
use crate::store::{Header, LiveRun, LogLine, Notes, OverBudget, PlayError, Tone};

const MAX_TRACE_LINES: usize = 2000;
/// A front end that does not animate never takes them.
const MAX_UNANIMATED: usize = 2000;

pub enum Keeper {
    Saved(Box<LiveRun>),
    /// A sandbox, or a replay being watched.
    Loose(Box<Game>, Notes),
}

pub struct Session {
    pub keeper: Keeper,
    pub sandbox: Option<Sandbox>,
    pub navigator: Navigator,
    /// The tile in the map's top left corner.
    pub camera: Option<Pos>,
    /// The hero's sources that fired during the last command.
    pub fired: Vec<Source>,
    /// Monsters of this floor that automation has already stopped for.
    pub met: BTreeSet<CreatureId>,
    /// Whether the press being obeyed may not have been meant, as when a key is held.
    pub is_press_doubtful: bool,
    /// Whether the last press played a turn.
    pub has_played: bool,
    pub chase: Option<Chase>,
    /// The turns in a row that the fight key has spent waiting for an enemy to come.
    pub awaited: Range<u32>,
    /// As it stood after the last command.
    pub hold: Option<Hold>,
    /// An act that waits for the player's word.
    pub question: Option<Question>,
    /// What the slot had yet to unlock when this session began.
    pub locked: Vec<Reward>,
    pub unanimated: Vec<Report>,
    pub trace: VecDeque<TraceLine>,
    /// Lines from this turn on are news.
    pub news_since: u32,
    clock: Option<Instant>,
}

/// Brings the notes up to date with a command, whether it is being played or read from a journal.
pub fn take_notes(game: &Game, notes: &mut Notes) {
    words::narrate(game, &mut notes.log);
    pin_keys(game, notes);
}

fn pin_keys(game: &Game, notes: &mut Notes) {
    let view = game.view();
    notes.keys = AbilityKeys::of(&view, &notes.keys).holders(&view);
}

impl Session {
    pub fn new(keeper: Keeper) -> Self {
        let mut session = Self {
            keeper,
            sandbox: None,
            navigator: Navigator::thrifty(),
            camera: None,
            fired: Vec::new(),
            met: BTreeSet::new(),
            is_press_doubtful: false,
            awaited: 0..0,
            has_played: false,
            chase: None,
            hold: None,
            question: None,
            locked: Vec::new(),
            unanimated: Vec::new(),
            trace: VecDeque::new(),
            news_since: 0,
            clock: Some(Instant::now()),
        };
        let turn = session.game().view().turn();
        session.news_since = turn;
        if session.log().is_empty() {
            session.digest();
        }
        let (game, notes) = session.game_and_notes();
        pin_keys(game, notes);
        let hold = Hold::of(&game.view(), None);
        Self { hold, ..session }
    }

    pub fn game(&self) -> &Game {
        match &self.keeper {
            Keeper::Saved(run) => run.game(),
            Keeper::Loose(game, _) => game,
        }
    }

    pub fn header(&self) -> Option<&Header> {
        if let Keeper::Saved(run) = &self.keeper { Some(run.header()) } else { None }
    }

    fn notes(&self) -> &Notes {
        match &self.keeper {
            Keeper::Saved(run) => &run.notes,
            Keeper::Loose(_, notes) => notes,
        }
    }

    fn game_and_notes(&mut self) -> (&Game, &mut Notes) {
        match &mut self.keeper {
            Keeper::Saved(run) => run.game_and_notes(),
            Keeper::Loose(game, notes) => (game, notes),
        }
    }

    pub fn log(&self) -> &[LogLine] {
        &self.notes().log
    }

    pub fn ability_keys(&self, view: &View) -> AbilityKeys {
        AbilityKeys::of(view, &self.notes().keys)
    }

    pub fn say(&mut self, tone: Tone, message: impl Into<String>) {
        let (game, notes) = self.game_and_notes();
        words::log(&mut notes.log, game.view().turn(), tone, message.into());
    }

    /// Returns whether it was played. If not, the log says why.
    pub fn perform(&mut self, command: Command) -> bool {
        self.count_time();
        if let Keeper::Saved(run) = &mut self.keeper
            && run.is_disturbed()
            && run.follow_further_copy(take_notes)
        {
            (self.camera, self.met) = (None, BTreeSet::new());
            self.say(
                Tone::Hint,
                "A copy of this run has come in that went further, so play goes on from there.",
            );
            return false;
        }
        let outcome = match &mut self.keeper {
            Keeper::Saved(run) => run.perform(command),
            Keeper::Loose(game, _) => game.perform(command).map(drop).map_err(PlayError::from),
        };
        match outcome {
            Ok(()) => self.digest(),
            Err(PlayError::Refused(refusal)) => self.refuse(refusal),
            Err(PlayError::TooLong(limit)) => {
                let advice = match limit {
                    OverBudget::Commands => " Abandon it from the menu to have it scored.",
                    OverBudget::Mercies => "",
                };
                self.say(Tone::Bad, format!("{}.{advice}", text::capitalised(&limit.to_string())))
            }
            Err(ref unsaved) => self.say(
                Tone::Bad,
                format!("{}. Mend that, and try again.", text::capitalised(&unsaved.to_string())),
            ),
        }
        outcome.is_ok()
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        // Walking into a wall explains itself.
        if refusal != Refusal::Blocked {
            let why = refusal.explain(self.game().content());
            self.say(Tone::Plain, format!("{}.", text::capitalised(&why)))
        }
    }

    /// Takes in the reports of the command that was just played.
    pub fn digest(&mut self) {
        let (game, notes) = self.game_and_notes();
        take_notes(game, notes);
        let (reports, content, turn) =
            (game.reports().to_vec(), game.content().clone(), game.view().turn());
        let hold = Hold::of(&self.game().view(), self.hold);
        (self.news_since, self.hold, self.has_played) = (turn, hold, true);
        self.fired.clear();
        for report in &reports {
            match *report {
                Report::Fired { owner, source, .. } if owner.is_hero() => self.fired.push(source),
                Report::Achieved(reward) if self.locked.contains(&reward) => {
                    let name = content.reward_name(reward);
                    self.say(Tone::Gold, format!("A feat! {name} is unlocked when this run ends."));
                }
                Report::Arrived { .. } => {
                    (self.camera, self.chase, self.met) = (None, None, BTreeSet::new());
                    self.navigator.discarded.clear();
                }
                Report::Wore { who, left: Some(left), .. } if who.is_hero() => {
                    self.navigator.discarded.push(Source::Item(left))
                }
                Report::Stowed { left: Some(left), .. } => {
                    self.navigator.discarded.push(Source::Consumable(left))
                }
                _ => {}
            }
        }
        if reports.iter().any(|report| matches!(report, Report::Trace { .. })) {
            self.trace.push_back(TraceLine::heading(turn));
            self.trace.extend(words::trace(&content, &reports));
            self.trace.drain(..self.trace.len().saturating_sub(MAX_TRACE_LINES));
        }
        if self.unanimated.len() > MAX_UNANIMATED {
            self.unanimated.clear();
        }
        self.unanimated.extend(reports);
    }

    pub fn played(&self) -> Duration {
        Duration::from_millis(self.notes().played_millis)
            + self.clock.map(|since| since.elapsed()).unwrap_or_default()
    }

    fn count_time(&mut self) {
        let Some(since) = &mut self.clock else { return };
        let millis = since.elapsed().as_millis() as u64;
        *since += Duration::from_millis(millis);
        let played = &mut self.game_and_notes().1.played_millis;
        *played = played.saturating_add(millis);
    }

    pub fn stop_clock(&mut self) {
        self.count_time();
        self.clock = None;
    }
}
