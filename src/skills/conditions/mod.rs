//! Conditions. Each is a declared element that implements [`Test`], and one line in [`Condition`].

mod floor;
mod health;
mod other;
mod possessions;
mod states;
mod surroundings;

use super::{Facts, Needs, Party, Tag, Wording};
use crate::base::english::{Class, Noun, Phrase};
use crate::xml::{Place, Span, choice, element};

pub trait Test {
    fn holds(&self, facts: &dyn Facts) -> bool;
    /// A clause that can follow "if" or "while".
    fn describe(&self, wording: &Wording) -> String;
    fn needs(&self) -> Needs;

    /// The creature that its clause begins with, by [`Wording::about`].
    fn subject(&self) -> Option<Party> {
        None
    }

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
        let mut subject = None;
        let clauses = self.all.iter().map(|condition| {
            condition.describe(
                &wording.after_subject(std::mem::replace(&mut subject, condition.subject())),
            )
        });
        (!self.all.is_empty()).then(|| clauses.collect::<Vec<_>>().join(" and "))
    }
}

/// A range that ends here is how files write "or more".
const MANY: i32 = 99;

/// "no charge", "a charge", "3 or more charges", "2 to 4 charges". There are never more than `most`.
fn how_many(count: Span, most: i32, one: &str) -> Phrase {
    let noun = Noun::new(one, Class::Singular);
    let (several, is_open) = (noun.several(), count.high >= most.min(MANY));
    match (count.low, count.high) {
        (0, 0) => Phrase::singular(format!("no {one}")),
        (0, _) if is_open => Phrase::plural(format!("any number of {several}")),
        (0, 1) => Phrase::singular(format!("at most 1 {one}")),
        (0, high) => Phrase::plural(format!("at most {high} {several}")),
        (1, _) if is_open => noun.a(),
        (1, 1) => Phrase::singular(format!("just 1 {one}")),
        (low, _) if low == most => noun.counted(low),
        (low, _) if is_open => Phrase::plural(format!("{low} or more {several}")),
        (low, high) if low == high => Phrase::plural(format!("exactly {low} {several}")),
        (low, high) => Phrase::plural(format!("{low} to {high} {several}")),
    }
}
