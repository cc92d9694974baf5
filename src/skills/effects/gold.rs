use super::Act;
use crate::skills::{Amount, Deed, Measure, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Adds gold, if the owner is the hero.
    pub struct Gold {
        /// How much. A negative amount takes gold away, and the purse stops at 0.
        attribute bonus: Amount,
    }
}

impl Act for Gold {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Gold(verbs.quantity(&self.bonus)));
    }

    fn describe(&self, wording: &Wording) -> String {
        let verb = wording.verb(if self.bonus.is_negative() { "lose" } else { "gain" });
        match self.bonus {
            Amount::Of(_, Measure::Gold) if self.bonus.is_negative() => {
                format!("{verb} {}", self.bonus.describe_size(wording))
            }
            Amount::Of(share, Measure::Gold) => {
                format!("{} {share} to {} gold", wording.verb("add"), wording.owner().their())
            }
            _ => format!("{verb} {}", self.bonus.describe_quantity("gold", wording)),
        }
    }

    fn needs(&self) -> Needs {
        self.bonus.needs_as_quantity()
    }
}
