use super::Act;
use crate::base::EventId;
use crate::skills::{Deed, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Raises a declared event on the owner, passing on this event's other creature and amount.
    pub struct Raise {
        /// An event declared with `<Event>`.
        attribute event: EventId,
    }
}

impl Act for Raise {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(Target::Owner, Deed::Raise(self.event));
    }

    fn describe(&self, wording: &Wording) -> String {
        format!("{} {}", wording.verb("trigger"), wording.event(self.event))
    }
}
