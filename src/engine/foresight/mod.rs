//! Trying things out on what the player knows. Everything that the game foretells comes from here:
//! the real rules run on an imagined floor, which holds nothing unperceived and has no dice.

mod branches;
mod duel;
mod imagination;
mod intent;
mod prospect;

use std::cell::RefCell;
use std::collections::BTreeMap;

pub use duel::{Ending, Fight, Forecast, Stance};
pub use intent::{Intent, Intention};
pub use prospect::{Danger, Prospect, Sequel};

use super::View;
use crate::base::CreatureId;
use imagination::Imagination;
use intent::Intentions;

/// What has been foreseen since the last command, so that drawing a frame again costs nothing.
#[derive(Default)]
struct Foreseen {
    likely_intents: Option<Intentions>,
    /// With whether those are all that there can be.
    possible_intents: Option<(Vec<Intentions>, bool)>,
    forecasts: BTreeMap<(CreatureId, Stance), Forecast>,
}

/// One for the player's view, and one for the view that sees all.
#[derive(Default)]
pub struct Foresight([Eye; 2]);

#[derive(Default)]
struct Eye {
    /// Made when it is first needed, and kept so that its memory is used again.
    imagination: RefCell<Option<Imagination>>,
    foreseen: RefCell<Foreseen>,
}

impl Foresight {
    /// The game has moved on.
    pub fn forget(&mut self) {
        for eye in &mut self.0 {
            eye.imagination.get_mut().iter_mut().for_each(Imagination::forget);
            *eye.foreseen.get_mut() = Foreseen::default();
        }
    }
}

impl View<'_> {
    fn eye(&self) -> &Eye {
        &self.foresight.0[usize::from(self.sees_all)]
    }
}
