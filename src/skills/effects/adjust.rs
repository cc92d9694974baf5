use super::Act;
use crate::base::Bonus;
use crate::skills::{Amount, Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Changes damage that is about to land. It stops at 0.
    pub struct Adjust {
        /// `+2`, `-50%` of the damage, or any other amount.
        attribute bonus: Amount,
    }
}

impl Act for Adjust {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Adjust(verbs.quantity(&self.bonus)));
    }

    fn describe(&self, wording: &Wording) -> String {
        let size = match self.bonus {
            Amount::Plain(share @ Bonus::Share(_)) | Amount::Per(share @ Bonus::Share(_), _) => {
                format!("{}{}", share.abs(), self.bonus.describe_counter(wording))
            }
            _ => self.bonus.describe_quantity("", wording),
        };
        format!("{} the damage by {size}", if self.bonus.is_negative() { "lower" } else { "raise" })
    }

    fn needs(&self) -> Needs {
        Needs { pending_damage: true, ..self.bonus.needs_as_quantity() }
    }
}
