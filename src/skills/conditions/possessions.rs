//! Conditions on what the owner wears and carries.

use super::{Test, how_many};
use crate::skills::{Facts, Needs, Party, Query, Tag, Wording};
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

    fn describe(&self, wording: &Wording) -> String {
        let count = Span { low: self.count.0, high: i32::MAX };
        let items = how_many(count, i32::MAX, &wording.item_tagged(&self.tag));
        format!("{} {items}", wording.about(Party::Owner, "wear"))
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Owner)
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

    fn describe(&self, wording: &Wording) -> String {
        format!("{} {} gold or more", wording.about(Party::Owner, "carry"), self.amount)
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Owner)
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

    fn describe(&self, wording: &Wording) -> String {
        format!("{} less than {} gold", wording.about(Party::Owner, "carry"), self.amount)
    }

    fn subject(&self) -> Option<Party> {
        Some(Party::Owner)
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
            "{} stored",
            how_many(self.count, wording.most_charges, &wording.charge()).does("be")
        )
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
