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
        let status = self.status.map(|status| wording.status(status));
        let ended =
            status.map_or("all harmful statuses".into(), |status| status.as_subject().to_string());
        match wording.target(self.target) {
            Some(whom) => format!("{} {whom} of {ended}", wording.verb("cure")),
            None if status.is_some_and(|status| status.is_adjective()) => {
                format!("{} {ended}", wording.verb("stop"))
            }
            None => format!("{} {ended}", wording.verb("lose")),
        }
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
