//! What kinds of deed some effects do, and to whom, whatever their amounts.

use super::{Amount, Deed, Effect, Target, Verbs};
use crate::base::Bonus;

struct Probe(Vec<(Target, Deed)>);

impl Verbs for Probe {
    fn quantity(&self, _: &Amount) -> i32 {
        1
    }

    fn bonus(&self, _: &Amount) -> Bonus {
        Bonus::Flat(1)
    }

    fn act(&mut self, target: Target, deed: Deed) {
        self.0.push((target, deed));
    }
}

/// Every amount reads as 1.
pub fn deeds_of(effects: &[Effect]) -> Vec<(Target, Deed)> {
    let mut probe = Probe(Vec::new());
    effects.iter().for_each(|effect| effect.apply(&mut probe));
    probe.0
}

/// Whether there are effects, and each acts only on an event's other creature or beside it.
pub fn all_aim_at_other(effects: &[Effect]) -> bool {
    !effects.is_empty()
        && effects.iter().all(|effect| effect.needs().other)
        && deeds_of(effects).iter().all(|(target, _)| target.needs_other())
}
