//! Tells a fresh press from a key that is held or hammered, which a terminal does not report.

use jiff::{SignedDuration, Timestamp};

use super::Key;
use super::draw::Spot;

/// Longer than a keyboard usually waits before it first repeats a key.
const PAUSE: SignedDuration = SignedDuration::from_millis(800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Click(Spot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    /// Another key than the last.
    New,
    /// The last key, after a pause.
    Again,
    /// The last key, with no pause.
    Repeat,
    /// A repeat of a press that is to do no more.
    Spent,
}

#[derive(Default)]
pub struct Presses {
    last: Option<Press>,
    /// When the last one had been dealt with, so that a slow turn is not taken for a pause.
    quiet_since: Timestamp,
    is_unshown: bool,
    is_spent: bool,
}

impl Presses {
    pub fn hear(&mut self, press: Press, now: Timestamp) -> Freshness {
        let has_paused = now.duration_since(self.quiet_since).abs() >= PAUSE;
        let freshness = match self.last.replace(press) == Some(press) {
            false => Freshness::New,
            true if has_paused => Freshness::Again,
            true if self.is_spent => Freshness::Spent,
            true => Freshness::Repeat,
        };
        self.is_spent = freshness == Freshness::Spent;
        freshness
    }

    /// The last press does nothing more, however long it is held.
    pub fn spend(&mut self) {
        self.is_spent = true;
    }

    pub fn dealt_with(&mut self, now: Timestamp) {
        (self.quiet_since, self.is_unshown) = (now, true);
    }

    /// A frame is out, and the game is saved.
    pub fn shown(&mut self, now: Timestamp) {
        if std::mem::take(&mut self.is_unshown) {
            self.quiet_since = now;
        }
    }
}
