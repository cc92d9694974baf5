use super::Act;
use crate::skills::{Deed, Holder, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Destroys the item, or ends the status, that the skill belongs to. The skill still finishes.
    pub struct Destroy {}
}

impl Act for Destroy {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Destroy);
    }

    fn describe(&self, wording: &Wording) -> String {
        match wording.holder {
            Holder::Item | Holder::Loot => format!("{} this item", wording.verb("destroy")),
            Holder::Status(_) => format!("{} this status", wording.verb("lose")),
            _ => format!("{} nothing", wording.verb("destroy")),
        }
    }
}
