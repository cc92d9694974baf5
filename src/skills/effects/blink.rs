use super::Act;
use crate::base::text;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, element};

element! {
    /// Moves a creature to a safe tile that it could walk to, away from its enemies.
    pub struct Blink {
        /// How many steps, at most.
        attribute distance: Int<1, 40> = Int(5),
        /// Who is moved.
        attribute target: Target = Target::Owner,
    }
}

impl Act for Blink {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Blink(self.distance.0));
    }

    fn describe(&self, wording: &Wording) -> String {
        let (verb, steps) = (wording.verb("teleport"), text::counted(self.distance.0, "step"));
        match wording.target(self.target) {
            Some(whom) => format!("{verb} {whom} up to {steps} away"),
            None => format!("{verb} up to {steps} away"),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
