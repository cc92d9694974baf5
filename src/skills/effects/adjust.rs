use super::Act;
use crate::skills::{Amount, BuiltIn, Deed, Needs, Target, Verbs, Wording};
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
        let is_only = |event: BuiltIn| wording.events == [event.into()];
        let (is_less, per) = (self.bonus.is_negative(), self.bonus.describe_counter(wording));
        let size = match self.bonus {
            Amount::Of(..) => self.bonus.describe_size(wording),
            _ => self.bonus.written().abs().to_string(),
        };
        let verb = match self.bonus {
            Amount::Of(..) => None,
            _ if is_only(BuiltIn::TakingDamage) => Some("take"),
            _ => is_only(BuiltIn::DealingDamage).then_some("deal"),
        };
        let (more, change) = if is_less { ("less", "lower") } else { ("more", "raise") };
        match verb {
            Some(verb) => format!("{} {size} {more} damage{per}", wording.verb(verb)),
            None => format!("{} the damage by {size}{per}", wording.verb(change)),
        }
    }

    fn needs(&self) -> Needs {
        Needs { pending_damage: true, ..self.bonus.needs_as_quantity() }
    }
}
