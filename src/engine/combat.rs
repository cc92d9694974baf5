//! Blows, damage, healing and death.

use specs::Entity;

use super::components::Dead;
use super::doer::Doer;
use super::events::Context;
use super::floor::BossState;
use super::run::count;
use super::tables::{Access, Stage, Tables, set};
use super::{Hindrance, Prop, Report};
use crate::base::{Bonus, BonusSum, ElementId, Percent};
use crate::content::Source;
use crate::skills::{Attribute, BuiltIn, Manner, Resist};

/// Damage on its way.
#[derive(Clone, Copy, Debug)]
pub struct Harm {
    pub amount: i32,
    pub element: Option<ElementId>,
    pub manner: Manner,
    pub by: Doer,
}

impl<'w, A: Access> Tables<'w, A> {
    /// What is left of some damage after resistances and weaknesses.
    pub fn after_resistance(&self, who: Entity, amount: i32, element: Option<ElementId>) -> i32 {
        element.map_or(amount, |element| resisted(self.resists(who, true), amount, element))
    }

    pub fn resists(&self, who: Entity, with_footing: bool) -> impl Iterator<Item = &'w Resist> {
        let sources = self.kit(who).0.iter().map(|piece| piece.source);
        sources
            .filter(move |source| with_footing || !matches!(source, Source::Terrain(_)))
            .flat_map(|source| &self.content.traits(source).skills.resists)
    }
}

pub fn resisted<'c>(
    resists: impl Iterator<Item = &'c Resist>,
    amount: i32,
    element: ElementId,
) -> i32 {
    let mut sum = BonusSum::default();
    sum.add(Bonus::Flat(amount));
    for resist in resists.filter(|resist| resist.element == element) {
        sum.add(Bonus::Share(Percent::from_millionths(-resist.share.millionths() as i32)));
    }
    sum.total().min(i32::MAX.into()) as i32
}

impl Stage<'_> {
    pub fn strike(&mut self, attacker: Entity, target: Entity) {
        if self.crippled.remove(attacker).is_some() {
            return self.report(Report::LostAttack { who: self.who(attacker) });
        }
        self.report(Report::Swung { attacker: self.who(attacker), target: self.who(target) });
        for (event, on, other) in
            [(BuiltIn::Attacking, attacker, target), (BuiltIn::Attacked, target, attacker)]
        {
            let is_evaded = self.raise(event, on, Context::with(other)).is_cancelled;
            if is_evaded {
                self.raise(BuiltIn::Evaded, target, Context::with(attacker));
            }
            if is_evaded || !self.lives(attacker) || !self.lives(target) {
                return self.disturb(target, Some(attacker));
            }
        }
        let (attack, defense) =
            (self.trial(attacker, Attribute::Attack), self.trial(target, Attribute::Defense));
        let amount = self.content.rules().blow_damage(attack, defense);
        let by = self.doer(attacker, None);
        let lost = self.land(target, Harm { amount, element: None, manner: Manner::Plain, by });
        self.raise(BuiltIn::Hit, attacker, Context::with(target).of(lost));
        // Only now, so that skills on Hit can still tell a sneak attack.
        self.disturb(target, Some(attacker));
    }

    pub fn deal_damage(&mut self, target: Entity, harm: Harm) {
        if harm.amount > 0 {
            self.land(target, harm);
            self.disturb(target, harm.by.source_for(target));
        }
    }

    /// Returns the health lost.
    fn land(&mut self, target: Entity, harm: Harm) -> i32 {
        if harm.amount <= 0 || self.health(target) == 0 {
            return 0;
        }
        let source = harm.by.source_for(target);
        let mut pending =
            Context { element: harm.element, ..Context::with(target).of(harm.amount) };
        if let Some(source) = source {
            pending = self.raise(BuiltIn::DealingDamage, source, pending);
        }
        let amount = self.after_resistance(target, pending.amount.unwrap_or(0), harm.element);
        if amount == 0 {
            match harm.element.filter(|_| source.is_some() && pending.amount > Some(0)) {
                Some(element) => self.balk(target, Hindrance::Immune(element)),
                None => _ = self.wound(target, Harm { amount, ..harm }, source),
            }
            return 0;
        }
        pending = self.raise(
            BuiltIn::TakingDamage,
            target,
            Context { other: source, ..pending.of(amount) },
        );
        let harm = Harm { amount: pending.amount.unwrap_or(0), ..harm };
        (0..=pending.repeats).map(|_| self.wound(target, harm, source)).sum()
    }

    fn wound(&mut self, target: Entity, harm: Harm, source: Option<Entity>) -> i32 {
        let lost = harm.amount.min(self.health(target));
        let is_told = lost > 0 || (harm.by.source.is_none() && self.health(target) > 0);
        if is_told {
            self.report(Report::Damaged {
                target: self.who(target),
                amount: harm.amount,
                lost,
                cause: self.cause(harm.by),
                manner: harm.manner,
                element: harm.element,
            });
        }
        if lost <= 0 {
            return 0;
        }
        self.set_health(target, self.health(target) - lost);
        if target != self.hero {
            self.tally(harm.by, |tally| &mut tally.damage, lost);
        }
        let context = Context::with(source);
        // A summoned creature may vanish while it is dying.
        if self.health(target) == 0
            && !self.raise(BuiltIn::Dying, target, context).is_cancelled
            && self.lives(target)
        {
            self.die(target, harm.by, source);
        }
        self.raise(BuiltIn::Hurt, target, Context { element: harm.element, ..context.of(lost) });
        lost
    }

    pub fn heal(&mut self, target: Entity, amount: i32, by: Doer, manner: Manner) {
        let (health, cause) = (self.health(target), self.cause(by));
        let gained = amount.min(self.attribute(target, Attribute::Vitality) - health);
        if health > 0 && gained > 0 {
            self.set_health(target, health + gained);
            self.report(Report::Healed { target: self.who(target), amount: gained, cause, manner });
            if target == self.hero {
                self.tally(by, |tally| &mut tally.healing, gained);
            }
            self.raise(BuiltIn::Healed, target, Context::EMPTY.of(gained));
        }
    }

    fn die(&mut self, who: Entity, by: Doer, killer: Option<Entity>) {
        let cause = self.cause(by);
        let (victim, is_boss) = (self.who(who), self.creature(who).is_boss);
        self.report(Report::Died { who: victim });
        let mourners = self.seen_by(who, |other| {
            self.are_allies(who, other) && self.hears(other, BuiltIn::AllyDied)
        });
        // A status or the ground has no source, but one that the hero saw to still makes the hero's kill.
        let is_heros_doing = by.credit.is_some() && who != self.hero;
        let slayer = killer.or(is_heros_doing.then_some(self.hero));
        // What one summons is no quarry, or kills could be made to order.
        let slayer =
            slayer.filter(|&slayer| self.conduct(who).summoner != Some(self.creature(slayer).id));
        self.take_off_floor(who);
        match victim.kind.monster() {
            None => {
                let is_own = cause.by.is_hero() || matches!(cause.source, Some(Source::Terrain(_)));
                self.run.killer = if is_own {
                    cause.source
                } else {
                    cause.by.kind.monster().map(Source::Monster)
                };
            }
            Some(_) if self.creature(who).is_ally => {}
            Some(monster) => count(self.run.kills.entry(monster).or_default(), 1),
        }
        if is_boss {
            self.floor.boss = BossState::Fallen;
            count(&mut self.run.progress.bosses, 1);
            if self.floor.stairs.is_some() {
                self.report(Report::StairsOpened);
            }
        }
        self.raise(BuiltIn::Died, who, Context::with(killer));
        if let Some(slayer) = slayer {
            self.raise(BuiltIn::Killed, slayer, Context::with(who));
        }
        for mourner in mourners {
            self.raise(BuiltIn::AllyDied, mourner, Context::with(who));
        }
    }

    /// Tells why something that was done to a creature came to nothing.
    pub fn balk(&mut self, who: Entity, why: Hindrance) {
        if why != Hindrance::Needless {
            self.report(Report::Resisted { who: self.who(who), why });
        }
    }

    /// A summoned creature leaves without dying.
    pub fn vanish(&mut self, who: Entity) {
        if self.lives(who) {
            self.report(Report::Vanished { who: self.who(who) });
            self.take_off_floor(who);
        }
    }

    /// A monster leaves behind what it looted, and takes with it those that it summoned.
    fn take_off_floor(&mut self, who: Entity) {
        let pos = self.position(who);
        set(&mut self.dead, who, Dead);
        self.set_health(who, 0);
        self.floor.occupants[pos] = None;
        if who == self.hero {
            return;
        }
        self.delete(who);
        let loot: Vec<_> = self
            .kit(who)
            .0
            .iter()
            .filter_map(|piece| Some((piece.source.item()?, piece.wear.clone())))
            .collect();
        for (item, wear) in loot {
            let pos = self.nearest(pos, |floor, pos| floor.is_safe(pos)).unwrap_or(pos);
            self.put_prop(pos, Prop::Item { item, wear, price: None, visited: false });
        }
        for minion in self.summons_of(who) {
            self.vanish(minion);
        }
    }
}
