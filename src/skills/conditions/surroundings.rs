//! Conditions on what stands around the owner.

use super::{Test, how_many};
use crate::skills::{Facts, Needs, Party, Query, Wording};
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
        self.count.contains(facts.ask(Query::AdjacentEnemies))
    }

    fn describe(&self, wording: &Wording) -> String {
        match (wording.about(Party::Owner, "be"), self.count.high) {
            (is, 0) => format!("{is} not next to an enemy"),
            (is, _) => format!("{is} next to {}", how_many(self.count, 4, "enemy")),
        }
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Owner)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}

element! {
    /// The number of enemies that the owner can see, sleepers left out, lies in a range.
    pub struct EnemiesInSight {
        /// `0` for none, `3-99` for three or more.
        attribute count: Span = Span { low: 1, high: 9999 },
    }
}

impl Test for EnemiesInSight {
    fn holds(&self, facts: &dyn Facts) -> bool {
        self.count.contains(facts.ask(Query::EnemiesInSight))
    }

    fn describe(&self, wording: &Wording) -> String {
        format!(
            "{} {}",
            wording.about(Party::Owner, "see"),
            how_many(self.count, i32::MAX, "awake enemy")
        )
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Owner)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
