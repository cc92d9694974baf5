//! Raising events, firing skills, and dealing blows and damage. These call each other in circles,
//! depth first, so they are kept together.

use specs::Entity;

use super::casting::Casting;
use super::components::{Dead, Origin};
use super::floor::BossState;
use super::run::count;
use super::tables::{Stage, set};
use super::{Cause, Report, Trace, Verdict};
use crate::content::Source;
use crate::skills::{Attribute, BuiltIn, Effect, Event, Manner, Skill};
use crate::xml::Chance;

/// What an event carries besides its name.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub other: Option<Entity>,
    pub amount: Option<i32>,
}

impl Context {
    pub const EMPTY: Self = Self { other: None, amount: None };

    pub fn with(other: Entity) -> Self {
        Self { other: Some(other), amount: None }
    }
}

/// One skill of one creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Running {
    pub owner: Entity,
    pub source: Source,
    pub skill: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stands,
    Cancelled,
}

impl Stage<'_> {
    /// Lets each of the creature's skills hear the event, until one cancels it.
    pub fn raise(&mut self, event: impl Into<Event>, on: Entity, context: Context) -> Fate {
        let event = event.into();
        if !self.can_answer(on, Some(event)) {
            return Fate::Stands;
        }
        self.trace(|stage| Trace::Raised {
            event,
            on: stage.who(on),
            other: context.other.map(|other| stage.who(other)),
            amount: context.amount,
        });
        for piece in 0..self.kit(on).0.len() {
            let source = self.kit(on).0[piece].source;
            let skills = self.content.traits(source).skills.skills.iter().enumerate();
            for (index, skill) in skills.filter(|(_, skill)| skill.hears(event)) {
                if !self.can_answer(on, Some(event)) {
                    return Fate::Stands;
                }
                let running = Running { owner: on, source, skill: index };
                let verdict = self.judge(running, piece, skill, context);
                self.trace(|_| Trace::Heard { source, skill: index, verdict });
                if verdict.fires()
                    && self.fire(running, piece, skill, event, context) == Fate::Cancelled
                {
                    return Fate::Cancelled;
                }
            }
        }
        Fate::Stands
    }

    /// The dead hear only Died.
    fn can_answer(&self, who: Entity, event: Option<Event>) -> bool {
        !self.dead.contains(who) || event == Some(BuiltIn::Died.into())
    }

    fn judge(
        &mut self,
        running: Running,
        piece: usize,
        skill: &Skill,
        context: Context,
    ) -> Verdict {
        let (owner, rules) = (running.owner, self.content.rules());
        if self.scratch.running.contains(&running) {
            return Verdict::AlreadyRunning;
        }
        if skill.uses.is_some_and(|uses| {
            i32::from(self.kit(owner).0[piece].spent_by(running.skill)) >= uses.0
        }) {
            return Verdict::UsedUp;
        }
        if let Some(unmet) = skill.conditions.first_unmet(&self.bearer(owner).answering(context)) {
            return Verdict::Unmet(unmet);
        }
        if self.scratch.running.len() as i32 >= rules.skill_depth.0
            || self.run.fired_this_turn >= rules.skills_per_turn.0
        {
            self.report(Report::Backstop);
            return Verdict::Backstop;
        }
        if skill.chance == Chance::CERTAIN {
            return Verdict::Certain;
        }
        let odds = rules.odds(skill.chance, self.trial(owner, Attribute::Luck));
        Verdict::Rolled { roll: self.dice_mut(owner).0.roll(), odds }
    }

    fn fire(
        &mut self,
        running: Running,
        piece: usize,
        skill: &Skill,
        event: Event,
        context: Context,
    ) -> Fate {
        if skill.uses.is_some() {
            self.kit_mut(running.owner).0[piece].spend(running.skill);
        }
        self.run.fired_this_turn += 1;
        let cause = Cause { by: self.who(running.owner), source: Some(running.source) };
        self.report(Report::Fired { owner: cause.by, source: running.source });
        self.tally(cause, |tally| &mut tally.fired, 1);
        self.scratch.running.push(running);
        let fate = self.apply(&skill.effects, running, Some(event), context);
        self.scratch.running.pop();
        self.trace(|_| Trace::Finished);
        fate
    }

    /// Runs effects in order, until their owner dies. A pickup's answer no event.
    pub fn apply(
        &mut self,
        effects: &[Effect],
        running: Running,
        event: Option<Event>,
        context: Context,
    ) -> Fate {
        let Running { owner, source, skill } = running;
        let mut fate = Fate::Stands;
        for (index, effect) in effects.iter().enumerate() {
            if !self.can_answer(owner, event) {
                break;
            }
            let origin = Origin { owner: self.creature(owner).id, source, skill, effect: index };
            effect.apply(&mut Casting {
                stage: self,
                owner,
                origin,
                event,
                context,
                fate: &mut fate,
            });
        }
        fate
    }

    pub fn strike(&mut self, attacker: Entity, target: Entity) {
        if self.crippled.remove(attacker).is_some() {
            return self.report(Report::LostAttack { who: self.who(attacker) });
        }
        self.report(Report::Swung { attacker: self.who(attacker), target: self.who(target) });
        for (event, on, other) in
            [(BuiltIn::Attacking, attacker, target), (BuiltIn::Attacked, target, attacker)]
        {
            if self.raise(event, on, Context::with(other)) == Fate::Cancelled
                || !self.lives(attacker)
                || !self.lives(target)
            {
                return self.wake(target);
            }
        }
        let (attack, defense) =
            (self.trial(attacker, Attribute::Attack), self.trial(target, Attribute::Defense));
        let damage = self.content.rules().blow_damage(attack, defense);
        let lost = self.deal_damage(target, damage, attacker, None, Manner::Plain);
        self.raise(BuiltIn::Hit, attacker, Context { other: Some(target), amount: Some(lost) });
    }

    /// Returns the health lost.
    pub fn deal_damage(
        &mut self,
        target: Entity,
        damage: i32,
        by: Entity,
        with: Option<Source>,
        manner: Manner,
    ) -> i32 {
        let lost = damage.min(self.health(target));
        if lost <= 0 {
            return 0;
        }
        self.set_health(target, self.health(target) - lost);
        let cause = Cause { by: self.who(by), source: with };
        self.report(Report::Damaged { target: self.who(target), amount: lost, cause, manner });
        // Harm from oneself has no source.
        let source = Some(by).filter(|&by| by != target);
        if source.is_some() {
            self.tally(cause, |tally| &mut tally.damage, lost);
        }
        let context = Context { other: source, amount: None };
        if self.health(target) == 0 && self.raise(BuiltIn::Dying, target, context) == Fate::Stands {
            self.die(target, cause);
            self.raise(BuiltIn::Died, target, context);
            source.map(|source| self.raise(BuiltIn::Killed, source, Context::with(target)));
        }
        self.wake(target);
        self.raise(BuiltIn::Hurt, target, Context { amount: Some(lost), ..context });
        lost
    }

    pub fn heal(&mut self, target: Entity, amount: i32, cause: Cause, manner: Manner) {
        let health = self.health(target);
        let gained = amount.min(self.attribute(target, Attribute::Vitality) - health);
        if health > 0 && gained > 0 {
            self.set_health(target, health + gained);
            self.report(Report::Healed { target: self.who(target), amount: gained, cause, manner });
            self.tally(
                cause,
                |tally| &mut tally.healing,
                if target == self.hero { gained } else { 0 },
            );
            self.raise(BuiltIn::Healed, target, Context { other: None, amount: Some(gained) });
        }
    }

    fn die(&mut self, who: Entity, cause: Cause) {
        set(&mut self.dead, who, Dead);
        let (victim, is_boss) = (self.who(who), self.creature(who).is_boss);
        self.floor.occupants[victim.pos] = None;
        self.report(Report::Died { who: victim });
        let Some(monster) = victim.kind.monster() else {
            self.run.killer = cause.by.kind.monster().map(Source::Monster).or(cause.source);
            return;
        };
        self.delete(who);
        count(self.run.kills.entry(monster).or_default(), 1);
        if is_boss {
            self.floor.boss = BossState::Fallen;
            count(&mut self.run.progress.bosses, 1);
            if self.floor.stairs.is_some() {
                self.report(Report::StairsOpened);
            }
        }
    }

    /// Keeps count of what the hero's skills do.
    pub fn tally(&mut self, cause: Cause, counter: fn(&mut super::Tally) -> &mut u32, amount: i32) {
        if let Some(source) =
            cause.source.filter(|source| cause.by.is_hero() && !matches!(source, Source::Pickup(_)))
        {
            count(counter(self.run.tallies.entry(source).or_default()), amount);
        }
    }

    fn trace(&mut self, trace: impl FnOnce(&Self) -> Trace) {
        if self.scratch.is_tracing {
            self.report(Report::Trace { depth: self.scratch.running.len(), trace: trace(self) });
        }
    }
}
