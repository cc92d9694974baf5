use super::Act;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// The target loses its next attack. It does not stack.
    pub struct Cripple {
        /// Whom it cripples.
        attribute target: Target = Target::Other,
    }
}

impl Act for Cripple {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Cripple);
    }

    fn describe(&self, wording: &Wording) -> String {
        match wording.target(self.target) {
            Some(whom) => format!("cripple {whom}"),
            None => "lose the next attack".into(),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
