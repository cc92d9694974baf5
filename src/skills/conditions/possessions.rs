//! Conditions on what the owner wears and carries.

use super::Test;
use crate::base::text;
use crate::skills::{Facts, Needs, Tag, Wording};
use crate::xml::{Int, element};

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
        facts.worn_with(&self.tag) >= self.count.0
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
        facts.gold() >= self.amount.0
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
        facts.gold() < self.amount.0
    }

    fn describe(&self, _: &Wording) -> String {
        format!("carrying under {} gold", self.amount)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
