//! Conditions on health.

use super::Test;
use crate::base::Percent;
use crate::skills::{Facts, Needs, Party, Query, Wording};
use crate::xml::element;

fn is_below(share: Percent, who: Party, facts: &dyn Facts) -> bool {
    share.exceeds(facts.ask(Query::Health(who)), facts.ask(Query::MaximumHealth(who)))
}

element! {
    /// A creature's health is less than a share of its Vitality.
    pub struct HealthBelow {
        /// The share of Vitality.
        attribute share: Percent,
        /// Whose health.
        attribute who: Party = Party::Owner,
    }
}

impl Test for HealthBelow {
    fn holds(&self, facts: &dyn Facts) -> bool {
        is_below(self.share, self.who, facts)
    }

    fn describe(&self, wording: &Wording) -> String {
        match (wording.about(self.who, "be"), self.share) {
            (is, Percent::ALL) => format!("{is} wounded"),
            (is, share) => format!("{is} below {share} health"),
        }
    }

    fn subject(&self) -> Option<Party> {
        Some(self.who)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT.about(self.who)
    }
}

element! {
    /// A creature's health is a share of its Vitality, or more.
    pub struct HealthAtLeast {
        /// The share of Vitality.
        attribute share: Percent,
        /// Whose health.
        attribute who: Party = Party::Owner,
    }
}

impl Test for HealthAtLeast {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.is(Query::MaximumHealth(self.who)) && !is_below(self.share, self.who, facts)
    }

    fn describe(&self, wording: &Wording) -> String {
        match (wording.about(self.who, "be"), self.share) {
            (is, Percent::ALL) => format!("{is} at full health"),
            (is, share) => format!("{is} at {share} health or more"),
        }
    }

    fn subject(&self) -> Option<Party> {
        Some(self.who)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT.about(self.who)
    }
}
