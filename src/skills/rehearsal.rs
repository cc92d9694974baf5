//! A dry run of a skill, which notes what it would do without knowing any effect.

use super::{Amount, Deed, Facts, Party, Query, Skill, Target, Verbs};
use crate::base::{Bonus, EventId, StatusId};
use crate::xml::Place;

/// A well-equipped owner with no enemy near, and no event amount.
#[derive(Clone, Copy, Debug)]
pub struct Lull {
    health: i32,
    gold: i32,
}

impl Lull {
    const VITALITY: i32 = 1000;
    const DESTITUTE: Self = Self { health: 1, gold: 0 };
    const THRIVING: Self = Self { health: Self::VITALITY - 1, gold: 9999 };
    const UNHURT: Self = Self { health: Self::VITALITY, ..Self::THRIVING };

    /// Whether each of the skill's conditions can hold on a floor with no enemy left.
    pub fn allows(skill: &Skill) -> bool {
        let lulls = [Self::DESTITUTE, Self::THRIVING, Self::UNHURT];
        skill.conditions.all.iter().all(|condition| lulls.iter().any(|lull| condition.holds(lull)))
    }
}

impl Facts for Lull {
    fn ask(&self, query: Query) -> i32 {
        match query {
            Query::Health(Party::Owner) => self.health,
            Query::MaximumHealth(Party::Owner) => Self::VITALITY,
            Query::Gold => self.gold,
            Query::Attribute(_) | Query::Worn(_) | Query::Floor => 10,
            // Terrain stays when the monsters are gone; statuses and charges run out.
            Query::StandsOn(Party::Owner, _) => self.gold.min(1),
            _ => 0,
        }
    }

    fn event_amount(&self) -> Option<i32> {
        None
    }
}

/// What one firing does to the skill's owner in a [`Lull`].
#[derive(Debug, Default)]
pub struct Rehearsal {
    pub healed: i64,
    pub harmed: i64,
    pub gold: i64,
    pub grown: i64,
    pub statuses: Vec<StatusId>,
    /// It spends charges, or destroys what it belongs to.
    pub wears_out: bool,
    pub raised: Vec<EventId>,
    /// The effect that cancels the event.
    pub cancel: Option<Place>,
    /// The first effect that heals the owner with no cancel before it.
    pub heal_before_cancel: Option<Place>,
    /// It costs gold, and does not fire for an owner who has none.
    pub is_bought: bool,
    effect: Place,
}

impl Rehearsal {
    pub fn of(skill: &Skill) -> Self {
        let mut rehearsal = Self::default();
        for effect in &skill.effects {
            rehearsal.effect = effect.place();
            effect.apply(&mut rehearsal);
        }
        let penniless = Lull { gold: 0, ..Lull::THRIVING };
        rehearsal.is_bought = rehearsal.gold < 0
            && (skill.conditions.all.iter())
                .any(|condition| condition.holds(&Lull::THRIVING) && !condition.holds(&penniless));
        rehearsal
    }
}

impl Verbs for Rehearsal {
    fn quantity(&self, amount: &Amount) -> i32 {
        amount.quantity(&Lull::THRIVING)
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        amount.bonus(&Lull::THRIVING)
    }

    fn act(&mut self, target: Target, deed: Deed) {
        match deed {
            _ if target != Target::Owner => {}
            Deed::Damage { amount, .. } => self.harmed += i64::from(amount),
            Deed::Heal { amount, .. } => {
                self.healed += i64::from(amount);
                if self.cancel.is_none() {
                    self.heal_before_cancel.get_or_insert(self.effect);
                }
            }
            Deed::Grow(_, change) => self.grown += i64::from(change),
            Deed::Afflict { status, .. } => self.statuses.push(status),
            Deed::Gold(amount) => self.gold += i64::from(amount),
            Deed::Charge { change: ..0, .. } | Deed::Destroy => self.wears_out = true,
            Deed::Cancel => _ = self.cancel.get_or_insert(self.effect),
            Deed::Raise(event) => self.raised.push(event),
            _ => {}
        }
    }
}
