use super::Act;
use crate::base::StatusId;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Ends a status, without its `Expired` event.
    pub struct Cure {
        /// The status. If absent, every harmful one ends, and so does being crippled.
        attribute status: Option<StatusId>,
        /// Who is cured.
        attribute target: Target = Target::Owner,
    }
}

impl Act for Cure {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Cure(self.status));
    }

    fn describe(&self, wording: &Wording) -> String {
        let status = self
            .status
            .map_or("all harmful statuses", |status| wording.lexicon.status_name(status));
        match wording.target(self.target) {
            Some(whom) => format!("end {status} on {whom}"),
            None => format!("end {status}"),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
