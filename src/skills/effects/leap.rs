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
            Some(_) if wording.is_sweeping && self.target == Target::Other => {
                "leap to where it is aimed".into()
            }
            Some(whom) => format!("leap to {whom}"),
            None => "hop".into(),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
