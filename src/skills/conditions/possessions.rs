//! Conditions on what the owner wears and carries.

use super::{Test, how_many};
use crate::base::text;
use crate::skills::{Facts, Needs, Query, Tag, Wording};
use crate::xml::{Int, Span, element};

element! {
    /// The owner wears some items with a tag. The item that asks counts too.
    pub struct Wearing {
        /// One of the items' `tags`.
        attribute tag: Tag,
        /// How many, at least.
        attribute count: Int<1> = Int(1),
    }
}

impl Test for Wearing {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.ask(Query::Worn(&self.tag)) >= self.count.0
    }

    fn describe(&self, _: &Wording) -> String {
        format!("wearing {}", text::counted(self.count.0, &format!("{} item", self.tag)))
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING
    }

    fn worn_tag(&self) -> Option<&Tag> {
        Some(&self.tag)
    }
}

element! {
    /// The owner carries this much gold, or more. Only the hero carries any.
    pub struct GoldAtLeast {
        /// The least gold.
        attribute amount: Int<0>,
    }
}

impl Test for GoldAtLeast {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.ask(Query::Gold) >= self.amount.0
    }

    fn describe(&self, _: &Wording) -> String {
        format!("carrying {} gold or more", self.amount)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}

element! {
    /// The owner carries less than this much gold.
    pub struct GoldBelow {
        /// The gold that is too much.
        attribute amount: Int<1>,
    }
}

impl Test for GoldBelow {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.ask(Query::Gold) < self.amount.0
    }

    fn describe(&self, _: &Wording) -> String {
        format!("carrying under {} gold", self.amount)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}

element! {
    /// Whatever the skill belongs to holds some charges. Those of a status are its stacks.
    pub struct Charges {
        /// How many: `0` for none, `3-99` for three or more.
        attribute count: Span = Span { low: 1, high: 9999 },
    }
}

impl Test for Charges {
    fn holds(&self, facts: &dyn Facts) -> bool {
        self.count.contains(facts.ask(Query::Charges))
    }

    fn describe(&self, wording: &Wording) -> String {
        format!(
            "holding {}",
            how_many(self.count, 99, [wording.charge(), &format!("{}s", wording.charge())])
        )
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
