//! Conditions. Each is a declared element that implements [`Test`], and one line in [`Condition`].

mod health;
mod other;
mod possessions;
mod surroundings;

use super::{Facts, Needs, Tag, Wording};
use crate::base::text;
use crate::xml::{Place, choice, element};

pub trait Test {
    fn holds(&self, facts: &dyn Facts) -> bool;
    /// Words that can follow "if" or "while".
    fn describe(&self, wording: &Wording) -> String;
    fn needs(&self) -> Needs;

    /// The tag of worn items that it counts.
    fn worn_tag(&self) -> Option<&Tag> {
        None
    }
}

choice! {
    pub enum Condition as dyn Test {
        AdjacentEnemies(surroundings::AdjacentEnemies),
        AmountAtLeast(other::AmountAtLeast),
        GoldAtLeast(possessions::GoldAtLeast),
        GoldBelow(possessions::GoldBelow),
        HealthAtLeast(health::HealthAtLeast),
        HealthBelow(health::HealthBelow),
        OtherIs(other::OtherIs),
        Wearing(possessions::Wearing),
    }
}

element! {
    /// Conditions, all of which must hold.
    pub struct If {
        /// The conditions.
        child all: Vec<Condition>,
    }
}

impl If {
    pub const ALWAYS: Self = Self { all: Vec::new(), place: Place::NOWHERE };

    pub fn hold(&self, facts: &dyn Facts) -> bool {
        self.first_unmet(facts).is_none()
    }

    pub fn first_unmet(&self, facts: &dyn Facts) -> Option<usize> {
        self.all.iter().position(|condition| !condition.holds(facts))
    }

    pub fn describe(&self, wording: &Wording) -> Option<String> {
        let each = self.all.iter().map(|condition| condition.describe(wording));
        (!self.all.is_empty()).then(|| text::series(each, "and"))
    }
}
