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
        let size = self.bonus.describe_quantity(self.name.word(), &wording.after(self.target));
        let [own, others] =
            if self.bonus.is_negative() { ["lose", "cost"] } else { ["gain", "give"] };
        match wording.target(self.target) {
            None => format!("{} {size} for good", wording.verb(own)),
            Some(whom) => format!("{} {whom} {size} for good", wording.verb(others)),
        }
    }

    fn needs(&self) -> Needs {
        self.bonus.needs_as_quantity().aimed_at(self.target)
    }
}
