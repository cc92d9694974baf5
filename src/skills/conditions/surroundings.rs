//! Conditions on what stands around the owner.

use super::Test;
use crate::skills::{Facts, Needs, Wording};
use crate::xml::{Span, element};

element! {
    /// The number of enemies on the owner's four sides lies in a range.
    pub struct AdjacentEnemies {
        /// `0` for none, `1` for a duel, `2-4` for a crowd.
        attribute count: Span = Span { low: 1, high: 4 },
    }
}

impl Test for AdjacentEnemies {
    fn holds(&self, facts: &dyn Facts) -> bool {
        self.count.contains(facts.adjacent_enemies())
    }

    fn describe(&self, _: &Wording) -> String {
        match (self.count.low, self.count.high) {
            (0, 0) => "next to no enemy".into(),
            (1, 1) => "next to just one enemy".into(),
            (1, 4..) => "next to an enemy".into(),
            (low, 4..) => format!("next to {low} or more enemies"),
            _ => format!("next to {} enemies", self.count),
        }
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
