//! Effects. Each is a file with a declared element that implements [`Act`], and one line in [`Effect`].

mod attribute;
mod cancel;
mod cripple;
mod damage;
mod gold;
mod heal;
mod health_change;
mod raise;

use super::{Amount, Needs, Verbs, Wording};
use crate::base::text;
use crate::xml::choice;

pub trait Act {
    fn apply(&self, verbs: &mut dyn Verbs);
    /// Words that can follow "on hit:".
    fn describe(&self, wording: &Wording) -> String;
    fn needs(&self) -> Needs;

    /// Its `bonus`, if it has one.
    fn amount(&self) -> Option<&Amount> {
        None
    }
}

choice! {
    pub enum Effect as dyn Act {
        Attribute(attribute::TrialBonus),
        Cancel(cancel::Cancel),
        Cripple(cripple::Cripple),
        Damage(damage::Damage),
        Gold(gold::Gold),
        Heal(heal::Heal),
        Raise(raise::Raise),
        Thorns(damage::Thorns),
        Vampiric(heal::Vampiric),
    }
}

impl Effect {
    pub fn describe_all(effects: &[Self], wording: &Wording) -> String {
        let (other, mut is_named) = (wording.other(), false);
        let clauses = effects.iter().map(|effect| {
            let clause = effect.describe(wording);
            let clause = if is_named { clause.replace(other, "it") } else { clause };
            is_named |= clause.contains(other);
            clause
        });
        if effects.is_empty() { "nothing happens".into() } else { text::series(clauses, "and") }
    }
}
