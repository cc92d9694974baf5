//! Who acts next, and when the run ends.

use std::cmp::Reverse;

use specs::Entity;

use super::actions::Action;
use super::components::{Creature, Due};
use super::events::Context;
use super::floor::BossState;
use super::tables::{Stage, set};
use super::{Outcome, Report};
use crate::content::Mind;
use crate::skills::{Attribute, BuiltIn};

impl Stage<'_> {
    pub fn schedule(&mut self, who: Entity, due: u64) {
        let Creature { id, kind, .. } = *self.creature(who);
        if kind.monster().is_none_or(|monster| self.content[monster].mind != Mind::Still) {
            set(&mut self.dues, who, Due(due));
            self.floor.queue.push(Reverse((due, id, who)));
        }
    }

    /// An action is timed by the actor's Speed once it is resolved.
    pub fn end_action(&mut self, actor: Entity) {
        if self.lives(actor) {
            let ticks = self.content.rules().action_ticks(self.trial(actor, Attribute::Speed));
            self.schedule(actor, self.floor.now + ticks);
        }
        self.settle();
    }

    /// Waking takes as long as an action, so whoever strikes a sleeper usually strikes twice.
    pub fn wake(&mut self, who: Entity) {
        if self.lives(who) && self.asleep.remove(who).is_some() {
            self.report(Report::Woke { who: self.who(who) });
            let ticks = self.content.rules().action_ticks(self.attribute(who, Attribute::Speed));
            self.schedule(who, self.floor.now + ticks);
        }
    }

    /// Lets monsters act until the hero is due, or the run is over.
    pub fn run_until_hero_is_due(&mut self) {
        while let Some(stirring) = self.scratch.stirring.pop() {
            self.wake(stirring);
        }
        while self.run.outcome.is_none()
            && let Some(Reverse((due, _, actor))) = self.floor.queue.pop()
        {
            if !self.lives(actor) {
                continue;
            }
            self.floor.now = due;
            self.run.fired_this_turn = 0;
            self.raise(BuiltIn::TurnStarted, actor, Context::EMPTY);
            self.settle();
            if actor == self.hero {
                break;
            }
            if self.lives(actor) && self.run.outcome.is_none() {
                let command = self.decide(actor);
                self.act(actor, self.check(actor, command).unwrap_or(Action::Wait));
            }
        }
    }

    /// Ends the run, once. A hero who dies in the same action as the last boss has won.
    pub fn settle(&mut self) {
        let is_last_floor = self.floor.depth == self.content.last_floor();
        if is_last_floor && self.floor.boss == BossState::Fallen {
            self.end(Outcome::Won);
        } else if let Some(killer) = self.run.killer {
            self.end(Outcome::Died(killer));
        }
    }

    pub fn end(&mut self, outcome: Outcome) {
        if self.run.outcome.is_none() {
            if outcome == Outcome::Won {
                self.score_health();
            }
            self.run.outcome = Some(outcome);
            self.report(Report::Ended(outcome));
        }
    }
}
