//! The kinds of thing that an effect does and to whom, for tools that need no game and no sizes.

use super::{Amount, Deed, Effect, Skill, Target, Verbs};
use crate::base::Bonus;

/// Notes each deed, with 1 or -1 for every quantity.
struct Sketch(Vec<(Target, Deed)>);

impl Verbs for Sketch {
    fn quantity(&self, amount: &Amount) -> i32 {
        if amount.is_negative() { -1 } else { 1 }
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        amount.written()
    }

    fn act(&mut self, target: Target, deed: Deed) {
        self.0.push((target, deed));
    }
}

impl Effect {
    /// Its deeds, in which a quantity is only 1 or -1.
    pub fn sketch(&self) -> Vec<(Target, Deed)> {
        let mut sketch = Sketch(Vec::new());
        self.apply(&mut sketch);
        sketch.0
    }
}

impl Skill {
    pub fn sketch(&self) -> impl Iterator<Item = (Target, Deed)> {
        self.effects.iter().flat_map(Effect::sketch)
    }

    /// Whether it has effects, and each acts only on an event's other creature or beside it.
    pub fn aims_only_at_other(&self) -> bool {
        !self.effects.is_empty()
            && self.effects.iter().all(|effect| effect.needs().other)
            && self.sketch().all(|(target, _)| target.needs_other())
    }
}
