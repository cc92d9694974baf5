use super::Act;
use crate::base::MonsterId;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// A monster turns into another, and keeps its health, statuses and side. One that another changes
    /// loses what it gave itself. A boss stays the boss, and only it can change itself.
    pub struct Become {
        /// What it becomes.
        attribute monster: MonsterId,
        /// Who changes.
        attribute target: Target = Target::Owner,
    }
}

impl Act for Become {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Become(self.monster));
    }

    fn describe(&self, wording: &Wording) -> String {
        let shape = wording.monster(self.monster).a();
        match wording.target(self.target) {
            Some(whom) => format!("{} {whom} into {shape}", wording.verb("turn")),
            None => format!("{} {shape}", wording.verb("become")),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
