use super::Act;
use crate::skills::{BuiltIn, Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Cancels `Attacked`, so that no blow lands, or `Dying`, which leaves 1 health at once. No
    /// further skill hears the event; this one finishes.
    pub struct Cancel {}
}

impl Act for Cancel {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Cancel);
    }

    fn describe(&self, wording: &Wording) -> String {
        match (wording.events.contains(&BuiltIn::Attacked.into()), wording.events.len()) {
            (true, 1) => "evade the blow".into(),
            (true, _) => "escape it".into(),
            (false, _) => "survive with 1 health".into(),
        }
    }

    fn needs(&self) -> Needs {
        Needs { cancel: true, ..Needs::NOTHING }
    }
}
