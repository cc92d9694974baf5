use super::Act;
use crate::base::text;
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
        let outcomes = wording.events.iter().map(|&event| {
            if event == BuiltIn::Attacked.into() {
                format!("{} the blow", wording.verb("evade"))
            } else {
                format!("{} with 1 health", wording.verb("survive"))
            }
        });
        text::series(outcomes, "or")
    }

    fn needs(&self) -> Needs {
        Needs { cancel: true, ..Needs::NOTHING }
    }
}
