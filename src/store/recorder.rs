//! Notes a run's commands as they are played, and hashes its state on the way.

use serde::{Deserialize, Serialize};

use super::replay::VERSION;
use super::{Claim, Commands, Header, Replay, commands};
use crate::base::Fingerprint;
use crate::engine::{Command, Game, Report};

fn then(trail: Fingerprint, command: Command) -> Fingerprint {
    let mut spelling = String::new();
    commands::spell(command, &mut spelling);
    trail.then(spelling)
}

/// A replay in the making.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recorder {
    pub header: Header,
    pub(super) commands: Commands,
    /// One as each floor is left, and one at the end.
    pub(super) hashes: Vec<Fingerprint>,
    /// Of the header and every command, so that changing either shows in each later hash, even if
    /// the game would not have noticed.
    pub(super) trail: Fingerprint,
    /// It was continued under other rules than it began with.
    pub(super) upgraded: bool,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        Self {
            trail: header.fingerprint(),
            header,
            commands: Commands::default(),
            hashes: Vec::new(),
            upgraded: false,
        }
    }

    /// One to compare with others. It has no hashes, and so makes no replay.
    pub(super) fn after(header: Header, commands: Commands) -> Self {
        let trail = commands.0.iter().copied().fold(header.fingerprint(), then);
        Self { trail, commands, ..Self::new(header) }
    }

    /// Whether the other is this run, now or earlier.
    pub(super) fn holds(&self, other: &Self) -> bool {
        self.header == other.header && self.commands.0.starts_with(&other.commands.0)
    }

    /// `None` if the run never had that trail.
    pub(super) fn commands_since(&self, trail: Fingerprint) -> Option<&[Command]> {
        if trail == self.trail {
            return Some(&[]);
        }
        let mut so_far = self.header.fingerprint();
        let was_next = |&command: &Command| {
            let after = then(so_far, command);
            std::mem::replace(&mut so_far, after) == trail
        };
        Some(&self.commands.0[self.commands.0.iter().position(was_next)?..])
    }

    /// Notes a command that `game` has just accepted. Returns whether that was the last of a floor.
    pub fn record(&mut self, game: &Game, command: Command) -> bool {
        self.trail = then(self.trail, command);
        self.commands.0.push(command);
        let ends_floor = game
            .reports()
            .iter()
            .any(|report| matches!(report, Report::Arrived { .. } | Report::Ended(_)));
        if ends_floor {
            self.hashes.push(self.trail.then(game.snapshot().fingerprint().bits().to_le_bytes()));
        }
        ends_floor
    }

    /// `None` while the game goes on.
    pub fn finish(&self, game: &Game) -> Option<Replay> {
        let Self { header, commands, hashes, upgraded, .. } = self.clone();
        Some(Replay {
            overladen_replay: VERSION,
            header,
            result: Claim::of(game)?,
            upgraded,
            hashes,
            commands,
        })
    }
}
