use super::Act;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// The owner changes places with a creature that it could walk to.
    pub struct Swap {
        /// With whom.
        attribute target: Target = Target::Other,
    }
}

impl Act for Swap {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Swap);
    }

    fn describe(&self, wording: &Wording) -> String {
        match wording.target(self.target) {
            Some(whom) => format!("{} places with {whom}", wording.verb("swap")),
            None => format!("{} put", wording.verb("stay")),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
