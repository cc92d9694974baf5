use super::Act;
use crate::base::text;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, element};

element! {
    /// Pushes a creature straight away from the owner. If a wall or a creature stops it short, `Slammed` is raised.
    pub struct Push {
        /// How many steps.
        attribute distance: Int<1, 40> = Int(1),
        /// Who is pushed.
        attribute target: Target = Target::Other,
    }
}

impl Act for Push {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Push(self.distance.0));
    }

    fn describe(&self, wording: &Wording) -> String {
        let steps = text::counted(self.distance.0, "step");
        match wording.target(self.target) {
            Some(whom) => format!("{} {whom} {steps} away", wording.verb("push")),
            None => wording.verb("stumble"),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
