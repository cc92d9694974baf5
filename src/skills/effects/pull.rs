use super::Act;
use crate::base::text;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, element};

element! {
    /// Drags a creature toward the owner, as far as the way is free.
    pub struct Pull {
        /// How many steps.
        attribute distance: Int<1, 40> = Int(8),
        /// Who is pulled.
        attribute target: Target = Target::Other,
    }
}

impl Act for Pull {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Pull(self.distance.0));
    }

    fn describe(&self, wording: &Wording) -> String {
        let steps = text::counted(self.distance.0, "step");
        match wording.target(self.target) {
            Some(whom) => format!("{} {whom} up to {steps} closer", wording.verb("pull")),
            None => wording.verb("stumble"),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
