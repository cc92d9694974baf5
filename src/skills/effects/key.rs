use super::Act;
use crate::skills::{Deed, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Gives the hero a key, which opens one lock on this floor.
    pub struct Key {}
}

impl Act for Key {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Key);
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} a key that opens one lock on this floor", wording.verb("gain"))
    }
}
