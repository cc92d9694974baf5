//! Conditions on the floor as a whole.

use super::{Test, how_many};
use crate::skills::{Facts, Needs, Query, Tag, Wording};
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

    fn describe(&self, _: &Wording) -> String {
        format!("on floor {} or deeper", self.floor)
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

    fn describe(&self, _: &Wording) -> String {
        let kind = self.tag.as_ref().map(|tag| format!("{tag} ")).unwrap_or_default();
        let nouns = [&*format!("{kind}enemy"), &*format!("{kind}enemies")];
        format!("the floor holds {}", how_many(self.count, 99, nouns))
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
