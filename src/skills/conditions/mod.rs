//! Conditions. Each is a declared element that implements [`Test`], and one line in [`Condition`].

mod floor;
mod health;
mod other;
mod possessions;
mod states;
mod surroundings;

use super::{Facts, Needs, Tag, Wording};
use crate::base::text;
use crate::xml::{Place, Span, choice, element};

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
        Charges(possessions::Charges),
        ElementIs(other::ElementIs),
        EnemiesInSight(surroundings::EnemiesInSight),
        EnemiesLeft(floor::EnemiesLeft),
        FloorAtLeast(floor::FloorAtLeast),
        GoldAtLeast(possessions::GoldAtLeast),
        GoldBelow(possessions::GoldBelow),
        Has(states::Has),
        HealthAtLeast(health::HealthAtLeast),
        HealthBelow(health::HealthBelow),
        OtherIs(other::OtherIs),
        OtherUnaware(other::OtherUnaware),
        StandingOn(states::StandingOn),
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

/// "no charges", "1 charge", "3 or more charges", "2-4 charges". From `many` up counts as no limit.
fn how_many(count: Span, many: i32, [one, several]: [&str; 2]) -> String {
    match (count.low, count.high) {
        (0, 0) => format!("no {one}"),
        (1, 1) => format!("just 1 {one}"),
        (1, high) if high >= many => text::with_a(one),
        (low, high) if high >= many => format!("{low} or more {several}"),
        _ => format!("{count} {several}"),
    }
}
