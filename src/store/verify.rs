//! Plays a replay through, and checks what it claims.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use jiff::civil::Date;

use super::edition::release_with_rules;
use super::{Claim, Daily, OverBudget, Recorder, Replay, Saves};
use crate::base::Fingerprint;
use crate::content::{Bundle, Content};
use crate::engine::{Game, RULES_VERSION, Refusal};

/// Why a replay was not found valid, in words that follow "the replay".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error(
        "cannot be re-run: it was played under rules version {0}, and this is version {RULES_VERSION}; {advice}",
        advice = self.advice()
    )]
    OtherRules(u32),
    #[error("cannot be re-run: it was continued across an upgrade to another rules version")]
    Upgraded,
    #[error(
        "cannot be re-run: unknown content (play hash {0}); if it was played with mods, give them with --mod"
    )]
    UnknownContent(Fingerprint),
    #[error("is longer than the limit: {0}")]
    TooLong(OverBudget),
    #[error("has a beginning that does not fit its content: {0}")]
    BadSetup(String),
    #[error(
        "claims to be the daily of {0}, but its seed, character, mode, modifiers or legacies are not that day's"
    )]
    NotThatDaily(Date),
    #[error("diverged on floor {floor}: command {number} is refused, since {why}")]
    Refused { floor: i32, number: usize, why: Refusal },
    #[error("diverged on floor {floor}: the state is not the one recorded")]
    Diverged { floor: i32 },
    #[error("diverged on floor {floor}: its commands end before the run does")]
    Unfinished { floor: i32 },
    #[error("claims another result than its own: played through, it {0}")]
    OtherResult(Claim),
}

impl Rejection {
    /// Whether the fault is only that this program cannot tell.
    pub fn is_unchecked(&self) -> bool {
        matches!(self, Self::OtherRules(_) | Self::Upgraded | Self::UnknownContent(_))
    }

    /// The release that can re-run it, if it is known that one can.
    pub fn release(&self) -> Option<&'static str> {
        if let Self::OtherRules(rules) = *self { release_with_rules(rules) } else { None }
    }

    /// Of one that is unchecked, in a few words.
    pub fn advice(&self) -> String {
        match (self, self.release()) {
            (_, Some(release)) => format!("release {release} can re-run it"),
            (Self::Upgraded, _) => {
                "it went on across an upgrade, so no release can re-run it".into()
            }
            (Self::OtherRules(_), _) => "a later release can re-run it".into(),
            _ => "it needs the data of its edition, given with --data".into(),
        }
    }
}

/// Finds content by its play hash: that in use, the built-in, or any that a run in the saves began with.
pub struct Library {
    current: Option<Arc<Content>>,
    built_in: OnceLock<Option<Arc<Content>>>,
    saves: Option<Saves>,
    stored: Mutex<HashMap<Fingerprint, Option<Arc<Content>>>>,
}

impl Library {
    pub fn new(current: Option<Arc<Content>>, saves: Option<Saves>) -> Self {
        Self { current, built_in: OnceLock::new(), saves, stored: Mutex::default() }
    }

    pub fn built_in(&self) -> Option<&Arc<Content>> {
        self.built_in.get_or_init(|| Bundle::stock().load().content).as_ref()
    }

    pub fn find(&self, play_hash: Fingerprint) -> Option<Arc<Content>> {
        let fits = |content: &&Arc<Content>| content.play_hash() == play_hash;
        self.current
            .as_ref()
            .filter(fits)
            .or_else(|| self.built_in().filter(fits))
            .cloned()
            .or_else(|| {
                let mut stored = self.stored.lock().unwrap_or_else(PoisonError::into_inner);
                stored
                    .entry(play_hash)
                    .or_insert_with(|| self.saves.as_ref()?.content_played_as(play_hash))
                    .clone()
            })
    }
}

/// A replay being played through, a command at a time.
pub struct Rerun {
    replay: Arc<Replay>,
    recorder: Recorder,
}

impl Rerun {
    /// The rerun, and the game at its first turn.
    pub fn begin(replay: Arc<Replay>, library: &Library) -> Result<(Self, Game), Rejection> {
        let header = &replay.header;
        if replay.upgraded {
            return Err(Rejection::Upgraded);
        } else if header.rules != RULES_VERSION {
            return Err(Rejection::OtherRules(header.rules));
        }
        replay.commands.check_budget().map_err(Rejection::TooLong)?;
        let content =
            library.find(header.play_hash).ok_or(Rejection::UnknownContent(header.play_hash))?;
        let setup = header.setup(&content).map_err(Rejection::BadSetup)?;
        if let Some(daily) =
            header.daily.filter(|daily| Daily::of(daily.date, &content).setup != setup)
        {
            return Err(Rejection::NotThatDaily(daily.date));
        }
        Ok((Self { recorder: Recorder::new(header.clone()), replay }, Game::new(content, &setup)))
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// How many commands have been played.
    pub fn position(&self) -> usize {
        self.recorder.commands.0.len()
    }

    /// Plays the next command; `false` once there is none.
    pub fn step(&mut self, game: &mut Game) -> Result<bool, Rejection> {
        let number = self.position() + 1;
        let Some(&command) = self.replay.commands.0.get(number - 1) else { return Ok(false) };
        let floor = game.floor();
        game.perform(command).map_err(|why| Rejection::Refused { floor, number, why })?;
        let ends_floor = self.recorder.record(game, command);
        let hashes = &self.recorder.hashes;
        if ends_floor && self.replay.hashes.get(hashes.len() - 1) != hashes.last() {
            return Err(Rejection::Diverged { floor });
        }
        Ok(true)
    }
}

impl Replay {
    pub fn verify(self: &Arc<Self>, library: &Library) -> Result<(), Rejection> {
        let (mut rerun, game) = Rerun::begin(Arc::clone(self), library)?;
        let mut game = game.unwatched();
        while rerun.step(&mut game)? {}
        match Claim::of(&game) {
            None => Err(Rejection::Unfinished { floor: game.floor() }),
            Some(_) if rerun.recorder.hashes != self.hashes => {
                Err(Rejection::Diverged { floor: game.floor() })
            }
            Some(result) if result != self.result => Err(Rejection::OtherResult(result)),
            Some(_) => Ok(()),
        }
    }
}
