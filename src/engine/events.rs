//! Raising events and firing skills, depth first.

use specs::Entity;

use super::abilities::Striking;
use super::casting::Casting;
use super::chance::Matter;
use super::components::Origin;
use super::tables::Stage;
use super::{Piece, Report, Trace, Verdict};
use crate::base::ElementId;
use crate::content::Source;
use crate::skills::{Attribute, BuiltIn, Effect, Event, Skill};
use crate::xml::Chance;

/// Skills heard and effects run in one command. Past it all are skipped, so that no mod can hang the game.
const MOST_TOIL: u32 = 250_000;

/// What an event carries besides its name, and what its skills have made of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub other: Option<Entity>,
    pub amount: Option<i32>,
    pub element: Option<ElementId>,
    pub is_cancelled: bool,
    /// How many more times its damage is to land.
    pub repeats: u8,
}

impl Context {
    pub const EMPTY: Self =
        Self { other: None, amount: None, element: None, is_cancelled: false, repeats: 0 };

    pub fn with(other: impl Into<Option<Entity>>) -> Self {
        Self { other: other.into(), ..Self::EMPTY }
    }

    pub fn of(self, amount: i32) -> Self {
        Self { amount: Some(amount), ..self }
    }
}

/// One skill of one creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Running {
    pub owner: Entity,
    pub source: Source,
    pub skill: usize,
}

impl Stage<'_> {
    /// Lets each of the creature's skills hear the event, until one cancels it.
    pub fn raise(&mut self, event: impl Into<Event>, on: Entity, context: Context) -> Context {
        self.raise_to(event.into(), on, context, None)
    }

    /// With `only`, no other source hears it.
    pub fn raise_to(
        &mut self,
        event: Event,
        on: Entity,
        mut context: Context,
        only: Option<Source>,
    ) -> Context {
        if on == self.hero {
            self.note_feats(event, context);
        }
        if !self.can_answer(on, Some(event)) {
            return context;
        }
        self.trace_raised(event, on, context);
        // Listed first, since a skill may add or remove pieces. One that is added does not hear this event.
        let mut hearers = Vec::new();
        for &Piece { source, concerns, .. } in &self.kit(on).0 {
            if concerns.may_hear(event) && only.is_none_or(|only| only == source) {
                let skills = self.content.traits(source).skills.skills.iter().enumerate();
                for (index, skill) in skills.filter(|(_, skill)| skill.hears(event)) {
                    hearers.push((Running { owner: on, source, skill: index }, skill));
                }
            }
        }
        for (running, skill) in hearers {
            if context.is_cancelled || !self.can_answer(on, Some(event)) || !self.toil(1) {
                break;
            }
            if self.kit(on).piece(running.source).is_some() {
                self.fire(running, skill, context, |stage| {
                    stage.apply(&skill.effects, running, Some(event), &mut context, None)
                });
            }
        }
        context
    }

    /// Counts some work toward [`MOST_TOIL`], and returns whether it may still be done.
    pub fn toil(&mut self, work: u32) -> bool {
        let before = self.scratch.toil;
        self.scratch.toil = before.saturating_add(work);
        if before <= MOST_TOIL && self.scratch.toil > MOST_TOIL {
            self.report(Report::Backstop);
        }
        self.scratch.toil <= MOST_TOIL
    }

    /// The dead hear only Died.
    fn can_answer(&self, who: Entity, event: Option<Event>) -> bool {
        !self.is_dead(who) || event == Some(BuiltIn::Died.into())
    }

    /// Runs `effects` as this skill, if it fires. Returns whether it did.
    pub fn fire(
        &mut self,
        running: Running,
        skill: &Skill,
        context: Context,
        effects: impl FnOnce(&mut Self),
    ) -> bool {
        let verdict = self.judge(running, skill, context);
        self.trace(|_| Trace::Heard { source: running.source, skill: running.skill, verdict });
        if verdict.fires() {
            let Running { owner, source, skill: index } = running;
            if skill.is_limited()
                && let Some(wear) = self.wear_mut(owner, source)
            {
                skill.spend(wear.of_mut(index));
            }
            self.run.fired_this_turn += 1;
            self.report(Report::Fired { owner: self.who(owner), source, skill: index });
            if owner == self.hero {
                self.tally(self.doer(owner, Some(source)), |tally| &mut tally.fired, 1);
            }
            self.scratch.running.push(running);
            effects(self);
            self.scratch.running.pop();
            self.trace(|_| Trace::Finished);
        }
        verdict.fires()
    }

    fn judge(&mut self, running: Running, skill: &Skill, context: Context) -> Verdict {
        let (Running { owner, source, skill: index }, rules) = (running, self.content.rules());
        if self.scratch.running.contains(&running) {
            return Verdict::AlreadyRunning;
        }
        if skill.is_limited()
            && let Some(limit) = skill.limit(self.wear_of(owner, source).of(index))
        {
            return Verdict::Limited(limit);
        }
        // An ability that strikes nobody was aimed so, and may still touch the ground.
        if context.other.is_none() && !skill.is_ability() && skill.aims_only_at_other() {
            return Verdict::NobodyToActOn;
        }
        // An ability's conditions were checked when it was aimed, and one that is announced must land.
        if !skill.is_ability()
            && let Some(unmet) =
                skill.conditions.first_unmet(&self.bearer(owner).answering(source, context))
        {
            return Verdict::Unmet(unmet);
        }
        if self.scratch.running.len() as i32 >= rules.skill_depth.0
            || self.run.fired_this_turn >= rules.skills_per_turn.0
        {
            self.report(Report::Backstop);
            return Verdict::Backstop;
        }
        if skill.every.0 > 1
            && let Some(wear) = self.wear_mut(owner, source)
        {
            let heard = &mut wear.of_mut(index).heard;
            *heard = heard.saturating_add(1) % skill.every.0 as u16;
            if *heard > 0 {
                return Verdict::Counting(*heard);
            }
        }
        if skill.chance == Chance::CERTAIN {
            return Verdict::Certain;
        }
        let odds = rules.odds(skill.chance, self.trial(owner, Attribute::Luck));
        let favours_hero = |stage: &Self| {
            (stage.worth_of_firing(owner, source, skill, context) >= 0)
                == stage.is_on_heros_side(owner)
        };
        Verdict::Rolled {
            roll: self.roll(owner, Matter::Skill(source, index), odds, favours_hero),
            odds,
        }
    }

    /// Runs effects in order, until their owner dies. A pickup's answer no event.
    pub fn apply(
        &mut self,
        effects: &[Effect],
        running: Running,
        event: Option<Event>,
        context: &mut Context,
        striking: Option<&Striking>,
    ) {
        let Running { owner, source, skill } = running;
        let doer = self.doer(owner, Some(source));
        for index in striking.map_or(0..effects.len(), |striking| striking.effects.clone()) {
            if !self.can_answer(owner, event) || !self.toil(1) {
                break;
            }
            let origin = Origin { owner: self.creature(owner).id, source, skill, effect: index };
            effects[index].apply(&mut Casting {
                stage: self,
                doer,
                origin,
                event,
                context,
                striking,
            });
        }
    }

    pub fn trace_raised(
        &mut self,
        event: Event,
        on: Entity,
        Context { other, amount, .. }: Context,
    ) {
        self.trace(|stage| Trace::Raised {
            event,
            on: stage.who(on),
            other: other.map(|other| stage.who(other)),
            amount,
        });
    }

    fn trace(&mut self, trace: impl FnOnce(&Self) -> Trace) {
        if self.scratch.is_tracing {
            self.report(Report::Trace { depth: self.scratch.running.len(), trace: trace(self) });
        }
    }
}
