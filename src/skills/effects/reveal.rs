use super::Act;
use crate::skills::{Deed, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Shows the hero the map of the floor, and all that lies on it.
    pub struct Reveal {}
}

impl Act for Reveal {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Reveal);
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} the map of the floor", wording.verb("reveal"))
    }
}
