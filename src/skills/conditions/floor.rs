//! Conditions on the floor as a whole.

use super::{Test, how_many};
use crate::skills::{Facts, Needs, Party, Query, Tag, Wording};
use crate::xml::{Int, Span, element};

element! {
    /// The floor is this deep, or deeper.
    pub struct FloorAtLeast {
        /// The least depth.
        attribute floor: Int<1>,
    }
}

impl Test for FloorAtLeast {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.ask(Query::Floor) >= self.floor.0
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} on floor {} or deeper", wording.about(Party::Owner, "be"), self.floor)
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Owner)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}

element! {
    /// The number of the owner's enemies that live on this floor, seen or not, lies in a range.
    pub struct EnemiesLeft {
        /// `0` for none, `3-99` for three or more.
        attribute count: Span = Span { low: 1, high: 9999 },
        /// Only monsters with this among their `tags` are counted.
        attribute tag: Option<Tag>,
    }
}

impl Test for EnemiesLeft {
    fn holds(&self, facts: &dyn Facts) -> bool {
        self.count.contains(facts.ask(Query::EnemiesLeft(self.tag.as_ref())))
    }

    fn describe(&self, wording: &Wording) -> String {
        let enemies = how_many(self.count, i32::MAX, "enemy");
        match &self.tag {
            Some(tag) => format!("the floor holds {enemies} {}", wording.tagged([tag])),
            None => format!("the floor holds {enemies}"),
        }
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
