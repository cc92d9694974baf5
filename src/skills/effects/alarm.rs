use super::Act;
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::element;

element! {
    /// Wakes monsters, and sets them on the hero.
    pub struct Alarm {
        /// Who is woken.
        attribute target: Target = Target::Allies,
    }
}

impl Act for Alarm {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Alarm);
    }

    fn describe(&self, wording: &Wording) -> String {
        format!(
            "{} {}",
            wording.verb("wake"),
            wording.target(self.target).as_deref().unwrap_or("up")
        )
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
