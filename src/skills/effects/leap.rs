use super::Act;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// The owner jumps next to a creature, or to the free tile that an ability was aimed at, if it could walk there.
    pub struct Leap {
        /// To whom.
        attribute target: Target = Target::Other,
    }
}

impl Act for Leap {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Leap);
    }

    fn describe(&self, wording: &Wording) -> String {
        match wording.target(self.target) {
            _ if wording.is_area(self.target) => {
                format!("{} to the chosen spot", wording.verb("leap"))
            }
            Some(whom) => format!("{} to {whom}", wording.verb("leap")),
            None => wording.verb("hop"),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
