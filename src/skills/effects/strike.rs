use super::Act;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Strikes a blow, with all of its events, however far away the target is. It takes no time.
    pub struct Strike {
        /// Who is struck.
        attribute target: Target = Target::Other,
    }
}

impl Act for Strike {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Strike);
    }

    fn describe(&self, wording: &Wording) -> String {
        match wording.target(self.target) {
            Some(whom) => format!("{} a blow at {whom}", wording.verb("strike")),
            None => wording.verb("flail"),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
