//! Conditions on the event that a skill is answering.

use super::Test;
use crate::base::ElementId;
use crate::skills::{Facts, Needs, Party, Query, Tag, Wording};
use crate::xml::{Int, element};

element! {
    /// The event's other creature is a monster with a tag.
    pub struct OtherIs {
        /// One of the monster's `tags`.
        attribute tag: Tag,
    }
}

impl Test for OtherIs {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.is(Query::OtherHas(&self.tag))
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} {}", wording.about(Party::Other, "be"), wording.tagged([&self.tag]))
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Other)
    }

    fn needs(&self) -> Needs {
        Needs { other: true, ..Needs::MOMENT }
    }
}

element! {
    /// The event's amount is this large, or larger.
    pub struct AmountAtLeast {
        /// The least amount.
        attribute amount: Int<0>,
    }
}

impl Test for AmountAtLeast {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.event_amount().is_some_and(|amount| amount >= self.amount.0)
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} is {} or more", wording.amount(), self.amount)
    }

    fn needs(&self) -> Needs {
        Needs { amount: true, ..Needs::MOMENT }
    }
}

element! {
    /// The event's other creature is asleep, or has not noticed the hero.
    pub struct OtherUnaware {}
}

impl Test for OtherUnaware {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.is(Query::OtherIsUnaware)
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} asleep or unaware of you", wording.about(Party::Other, "be"))
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Other)
    }

    fn needs(&self) -> Needs {
        Needs { other: true, ..Needs::MOMENT }
    }
}

element! {
    /// The event is about damage of an element.
    pub struct ElementIs {
        /// The element.
        attribute element: ElementId,
    }
}

impl Test for ElementIs {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.is(Query::ElementIs(self.element))
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("it is {}", wording.damage(Some(self.element)))
    }

    fn needs(&self) -> Needs {
        Needs { amount: true, ..Needs::MOMENT }
    }
}
