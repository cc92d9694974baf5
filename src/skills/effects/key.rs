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

    fn describe(&self, _: &Wording) -> String {
        "gain a key to one lock on this floor".into()
    }
}
