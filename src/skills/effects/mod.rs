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

use super::{Deed, Needs, Target, Verbs, Wording};
use crate::base::text;
use crate::xml::choice;

pub trait Act {
    fn apply(&self, verbs: &mut dyn Verbs);
    /// Words that can follow "on hit:" or "it", with each verb from [`Wording::verb`].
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
    /// "deal 2 damage to the target and push it", or of anyone but the player "it deals ...".
    pub fn describe_all(effects: &[Self], wording: &Wording) -> String {
        let mut named = None;
        let clauses = effects.iter().map(|effect| {
            let clause = effect.describe(&wording.after(named));
            named = effect.last_named(wording);
            clause
        });
        match text::series(clauses, "and") {
            _ if effects.is_empty() => "nothing happens".into(),
            clauses if wording.is_to_player() => clauses,
            clauses => format!("{} {clauses}", wording.owner()),
        }
    }

    /// Whom the next effect may call "it" or "them".
    fn last_named(&self, wording: &Wording) -> Option<Target> {
        let (target, deed) = self.sketch().pop()?;
        match deed {
            // After these a pronoun could as well mean the ground, or the newcomer.
            Deed::ChangeTerrain { .. } | Deed::Summon { .. } | Deed::Become(_) => None,
            Deed::Leap if wording.is_area(target) => None,
            _ => Some(target),
        }
    }
}
