//! A standing bonus to an attribute.

use super::{Amount, Attribute, Counter, Facts, If, Wording};
use crate::base::Bonus;
use crate::xml::{Node, Reader, element};

element! {
    /// A bonus to an attribute while its conditions hold. Flat bonuses are added first, then all
    /// percentages as one factor.
    pub struct Modifier {
        /// The attribute that it changes.
        attribute attribute: Attribute,
        /// `+3`, `-20%`, `+1 per blade`, or `+50% of Defense`, which reads the permanent and worn part only.
        attribute bonus: Amount,
        /// What must be true for it to count.
        child conditions: If = If::ALWAYS,
    }
    check Modifier::check;
}

impl Modifier {
    fn check(&self, node: &Node, reader: &mut Reader) {
        const STEADY: &str = "it may depend only on what is worn";
        let is_vitality = self.attribute == Attribute::Vitality;
        if is_vitality && self.bonus.needs_as_bonus().moment {
            reader.error(
                node.place_of("bonus"),
                format!("a Vitality modifier cannot scale with that; {STEADY}"),
            );
        }
        if self.bonus.needs_as_bonus().other {
            reader.error(
                node.place_of("bonus"),
                "a modifier answers no event, so there is no `other` to count on",
            );
        }
        for condition in &self.conditions.all {
            let (needs, name) = (condition.needs(), condition.declaration().name);
            if needs.other || needs.amount {
                reader.error(
                    condition.place(),
                    format!("`<{name}>` asks about an event, and a modifier answers none"),
                );
            } else if needs.moment && is_vitality {
                reader.error(
                    condition.place(),
                    format!("a Vitality modifier cannot use `<{name}>`; {STEADY}"),
                );
            }
        }
    }

    /// Whether it depends on nothing but what is worn, what has been gained for good, and the depth.
    pub fn is_steady(&self) -> bool {
        let grows_with_depth = matches!(self.bonus, Amount::Per(_, Counter::Floor));
        (grows_with_depth || !self.bonus.needs_as_bonus().moment)
            && !self.conditions.all.iter().any(|one| one.needs().moment)
    }

    /// The bonus, if it counts now.
    pub fn in_force(&self, facts: &dyn Facts) -> Option<Bonus> {
        self.conditions.hold(facts).then(|| self.bonus.bonus(facts))
    }

    /// "+20% Attack while you are below 50% health".
    pub fn describe(&self, wording: &Wording) -> String {
        let bonus = self.bonus.describe_bonus(self.attribute, wording);
        match self.conditions.describe(wording) {
            Some(conditions) => format!("{bonus} while {conditions}"),
            None => bonus,
        }
    }
}
