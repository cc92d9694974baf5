//! Effects. Each is a file with a declared element that implements [`Act`], and one line in [`Effect`].

mod absorb;
mod adjust;
mod afflict;
mod alarm;
mod attribute;
mod blink;
mod cancel;
mod change_terrain;
mod charge;
mod cripple;
mod cure;
mod damage;
mod destroy;
mod gold;
mod grow;
mod heal;
mod health_change;
mod key;
mod leap;
mod pull;
mod push;
mod raise;
mod repeat;
mod reveal;
mod strike;
mod summon;
mod swap;
mod transform;

use super::{Needs, Target, Verbs, Wording};
use crate::base::text;
use crate::xml::choice;

pub trait Act {
    fn apply(&self, verbs: &mut dyn Verbs);
    /// Words that can follow "on hit:".
    fn describe(&self, wording: &Wording) -> String;

    /// What it relies on its event for.
    fn needs(&self) -> Needs {
        Needs::NOTHING
    }
}

choice! {
    pub enum Effect as dyn Act {
        Absorb(absorb::Absorb),
        Adjust(adjust::Adjust),
        Afflict(afflict::Afflict),
        Alarm(alarm::Alarm),
        Attribute(attribute::TrialBonus),
        Become(transform::Become),
        Blink(blink::Blink),
        Cancel(cancel::Cancel),
        ChangeTerrain(change_terrain::ChangeTerrain),
        Charge(charge::Charge),
        Cripple(cripple::Cripple),
        Cure(cure::Cure),
        Damage(damage::Damage),
        Destroy(destroy::Destroy),
        Gold(gold::Gold),
        Grow(grow::Grow),
        Heal(heal::Heal),
        Key(key::Key),
        Leap(leap::Leap),
        Pull(pull::Pull),
        Push(push::Push),
        Raise(raise::Raise),
        Repeat(repeat::Repeat),
        Reveal(reveal::Reveal),
        Spend(charge::Spend),
        Strike(strike::Strike),
        Summon(summon::Summon),
        Swap(swap::Swap),
        Thorns(damage::Thorns),
        Vampiric(heal::Vampiric),
    }
}

impl Effect {
    pub fn describe_all(effects: &[Self], wording: &Wording) -> String {
        let mut named: Vec<String> = Vec::new();
        let clauses = effects.iter().map(|effect| {
            let mut clause = effect.describe(wording);
            // Whoever was just named is "it" or "them" from then on.
            for target in [
                Target::Adjacent,
                Target::Enemies,
                Target::Allies,
                Target::BesideOther,
                Target::Other,
            ] {
                let Some(noun) = wording.target(target).filter(|noun| clause.contains(noun)) else {
                    continue;
                };
                let pronoun = if target.is_plural() { "them" } else { "it" };
                clause = match named.last() {
                    Some(last) if *last == noun => clause.replace(&noun, pronoun),
                    _ => clause.split_once(&noun).map_or(clause.clone(), |(before, after)| {
                        format!("{before}{noun}{}", after.replace(&noun, pronoun))
                    }),
                };
                named.push(noun);
                break;
            }
            clause
        });
        if effects.is_empty() { "nothing happens".into() } else { text::series(clauses, "and") }
    }
}
