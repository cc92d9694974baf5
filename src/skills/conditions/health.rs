//! Conditions on the owner's health.

use super::Test;
use crate::base::Percent;
use crate::skills::{Facts, Needs, Wording};
use crate::xml::element;

element! {
    /// The owner's health is less than a share of its Vitality.
    pub struct HealthBelow {
        /// The share of Vitality.
        attribute share: Percent,
    }
}

impl Test for HealthBelow {
    fn holds(&self, facts: &dyn Facts) -> bool {
        self.share.exceeds(facts.health(), facts.maximum_health())
    }

    fn describe(&self, _: &Wording) -> String {
        if self.share == Percent::ALL {
            "wounded".into()
        } else {
            format!("below {} health", self.share)
        }
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}

element! {
    /// The owner's health is a share of its Vitality, or more.
    pub struct HealthAtLeast {
        /// The share of Vitality.
        attribute share: Percent,
    }
}

impl Test for HealthAtLeast {
    fn holds(&self, facts: &dyn Facts) -> bool {
        !self.share.exceeds(facts.health(), facts.maximum_health())
    }

    fn describe(&self, _: &Wording) -> String {
        if self.share == Percent::ALL {
            "at full health".into()
        } else {
            format!("at {} health or more", self.share)
        }
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT
    }
}
