use super::Act;
use crate::skills::{Amount, Attribute, Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Changes an attribute for good. It stays when the item is taken off.
    pub struct Grow {
        /// The attribute.
        attribute name: Attribute,
        /// By how much. It may be negative.
        attribute bonus: Amount = Amount::ONE,
        /// Who grows.
        attribute target: Target = Target::Owner,
    }
}

impl Act for Grow {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Grow(self.name, verbs.quantity(&self.bonus)));
    }

    fn describe(&self, wording: &Wording) -> String {
        let size = self.bonus.describe_conversion(self.name.word(), wording);
        match (wording.target(self.target), self.bonus.is_negative()) {
            (None, false) => format!("gain {size} for good"),
            (None, true) => format!("lose {size} for good"),
            (Some(whom), false) => format!("give {whom} {size} for good"),
            (Some(whom), true) => format!("take {size} from {whom} for good"),
        }
    }

    fn needs(&self) -> Needs {
        self.bonus.needs_as_quantity().aimed_at(self.target)
    }
}
