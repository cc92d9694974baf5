//! Who acts next, who wakes, and when the run ends.

use std::cmp::Reverse;

use specs::Entity;

use super::actions::Action;
use super::components::{Creature, Due};
use super::events::Context;
use super::floor::BossState;
use super::tables::{Stage, set};
use super::{Outcome, Report};
use crate::content::{Control, Mind};
use crate::skills::{Attribute, BuiltIn};

impl Stage<'_> {
    pub fn schedule(&mut self, who: Entity, due: u64) {
        let Creature { id, kind, .. } = *self.creature(who);
        if kind.monster().is_none_or(|monster| self.content[monster].mind != Mind::Still) {
            set(&mut self.dues, who, Due(due));
            self.floor.queue.push(Reverse((due, id, who)));
        } else {
            self.dues.remove(who);
        }
    }

    pub fn schedule_after_an_action(&mut self, who: Entity) {
        let ticks = self.content.rules().action_ticks(self.attribute(who, Attribute::Speed));
        self.schedule(who, self.floor.now + ticks);
    }

    /// An action is timed by the actor's Speed once it is resolved.
    pub fn end_action(&mut self, actor: Entity) {
        if self.lives(actor) {
            let ticks = self.content.rules().action_ticks(self.trial(actor, Attribute::Speed));
            self.schedule(actor, self.floor.now + ticks);
            self.expire(actor);
        }
        if actor == self.hero {
            self.smoulder();
        }
        self.settle();
    }

    /// Something has been done to a creature. Only the hero's side sets it on the hero.
    pub fn disturb(&mut self, who: Entity, by: Option<Entity>) {
        if by.is_some_and(|by| self.is_on_heros_side(by)) {
            self.alert(who)
        } else {
            self.wake(who)
        }
    }

    /// Waking takes as long as an action, so whoever strikes a sleeper usually strikes twice.
    fn wake(&mut self, who: Entity) {
        if self.lives(who) && self.asleep.remove(who).is_some() {
            self.schedule_after_an_action(who);
        }
    }

    /// A monster notices the hero, and so do its leader and its followers, if it can see them.
    pub fn alert(&mut self, first: Entity) {
        let mut pack = vec![first];
        while let Some(who) = pack.pop() {
            if self.lives(who) && self.unaware.remove(who).is_some() {
                self.report(Report::Woke {
                    who: self.who(who),
                    was_asleep: self.asleep.contains(who),
                });
                self.wake(who);
                self.conduct_mut(who).plan = None;
                pack.extend(self.seen_by(who, |other| {
                    self.unaware.contains(other)
                        && (self.follows(who, other) || self.follows(other, who))
                }));
                self.raise(BuiltIn::Woke, who, Context::EMPTY);
            }
        }
    }

    /// Lets monsters act until the hero is due, or the run is over.
    pub fn run_until_hero_is_due(&mut self) {
        while let Some(stirring) = self.scratch.stirring.pop() {
            self.alert(stirring);
        }
        self.settle();
        let mut turns_lost = 0;
        while self.run.outcome.is_none()
            && let Some(Reverse((due, _, actor))) = self.floor.queue.pop()
        {
            // One that has turned into something still leaves its old place in the queue behind.
            if !self.lives(actor) || self.dues.get(actor).is_none_or(|next| next.0 != due) {
                continue;
            }
            self.floor.now = due;
            self.run.fired_this_turn = 0;
            self.count_down(actor);
            self.raise(BuiltIn::TurnStarted, actor, Context::EMPTY);
            self.count_fresh_controls(actor);
            self.settle();
            let is_hero = actor == self.hero;
            if !self.lives(actor) || self.run.outcome.is_some() {
                continue;
            }
            if self.is_under(actor, Control::Stun)
                && !(is_hero && turns_lost >= self.content.rules().longest_stun.0)
            {
                turns_lost += i32::from(is_hero);
                self.report(Report::LostTurn { who: self.who(actor) });
                self.end_action(actor);
            } else if is_hero {
                break;
            } else {
                self.take_turn(actor);
            }
        }
    }

    /// An announced attack waits for the hero to have had its turns, however fast the monster is.
    fn take_turn(&mut self, monster: Entity) {
        match self.windups.get(monster).map(|windup| windup.lands_on <= self.run.progress.turn) {
            None => {
                let command = self.decide(monster);
                return self.act(monster, self.check(monster, command).unwrap_or(Action::Wait));
            }
            Some(true) => {
                if let Some(windup) = self.windups.remove(monster) {
                    self.release(monster, windup.ability, windup.at, &windup.tiles);
                }
            }
            Some(false) => {}
        }
        self.end_action(monster);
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
            if outcome == Outcome::Won {
                self.raise(BuiltIn::Won, self.hero, Context::EMPTY);
            }
            self.report(Report::Ended(outcome));
        }
    }
}
