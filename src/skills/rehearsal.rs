//! A dry run of a skill, which notes what it would do without knowing any effect.

use super::{Amount, Attribute, Facts, Manner, Skill, Tag, Target, Verbs};
use crate::base::{Bonus, EventId};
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
    fn health(&self) -> i32 {
        self.health
    }

    fn maximum_health(&self) -> i32 {
        Self::VITALITY
    }

    fn attribute(&self, _: Attribute) -> i32 {
        10
    }

    fn gold(&self) -> i32 {
        self.gold
    }

    fn adjacent_enemies(&self) -> i32 {
        0
    }

    fn worn_with(&self, _: &Tag) -> i32 {
        10
    }

    fn event_amount(&self) -> Option<i32> {
        None
    }

    fn other_has(&self, _: &Tag) -> bool {
        false
    }
}

/// What one firing does to the skill's owner in a [`Lull`].
#[derive(Debug, Default)]
pub struct Rehearsal {
    pub healed: i64,
    pub harmed: i64,
    pub gold: i64,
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

    fn damage(&mut self, target: Target, amount: i32, _: Manner) {
        if target == Target::Owner {
            self.harmed += i64::from(amount);
        }
    }

    fn heal(&mut self, target: Target, amount: i32, _: Manner) {
        if target == Target::Owner {
            self.healed += i64::from(amount);
            if self.cancel.is_none() {
                self.heal_before_cancel.get_or_insert(self.effect);
            }
        }
    }

    fn cripple(&mut self, _: Target) {}

    fn prime(&mut self, _: Target, _: Attribute, _: Bonus) {}

    fn add_gold(&mut self, amount: i32) {
        self.gold += i64::from(amount);
    }

    fn cancel(&mut self) {
        self.cancel.get_or_insert(self.effect);
    }

    fn raise(&mut self, event: EventId) {
        self.raised.push(event);
    }
}
