use super::Act;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Spends charges, or a status's stacks, to lower damage that is about to land, one for one.
    pub struct Absorb {}
}

impl Act for Absorb {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Absorb);
    }

    fn describe(&self, wording: &Wording) -> String {
        format!(
            "{} the damage at a cost of 1 {} per point",
            wording.verb("absorb"),
            wording.charge()
        )
    }

    fn needs(&self) -> Needs {
        Needs { pending_damage: true, ..Needs::NOTHING }
    }
}
