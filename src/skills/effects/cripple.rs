use super::Act;
use crate::skills::{Deed, Needs, Target, Term, Verbs, Wording};
use crate::xml::element;

element! {
    /// The target loses its next attack. It does not stack.
    pub struct Cripple {
        /// Whom it cripples.
        attribute target: Target = Target::Other,
    }
}

impl Act for Cripple {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(self.target, Deed::Cripple);
    }

    fn describe(&self, wording: &Wording) -> String {
        let Some(whom) = wording.target(self.target) else {
            return format!("{} {} next attack", wording.verb("lose"), wording.owner().their());
        };
        wording.mention(Term::Crippled);
        format!("{} {whom}", wording.verb("cripple"))
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
