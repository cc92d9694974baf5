use super::Act;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Damage that is about to land does so once more, if its target lives.
    pub struct Repeat {}
}

impl Act for Repeat {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Repeat);
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} the damage land twice", wording.verb("make"))
    }

    fn needs(&self) -> Needs {
        Needs { pending_damage: true, ..Needs::NOTHING }
    }
}
