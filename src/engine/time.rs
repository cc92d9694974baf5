//! Who acts next, who wakes, and when the run ends.

use std::cmp::Reverse;

use specs::Entity;

use super::actions::Action;
use super::components::Due;
use super::events::Context;
use super::floor::BossState;
use super::tables::{Stage, set};
use super::{Intent, Outcome, Report};
use crate::content::Control;
use crate::skills::{Attribute, BuiltIn};

impl Stage<'_> {
    pub fn schedule(&mut self, who: Entity, due: u64) {
        set(&mut self.dues, who, Due(due));
        let id = self.creature(who).id;
        self.floor.queue.push(Reverse((due, id, who)));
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
    pub fn wake(&mut self, who: Entity) {
        if self.lives(who) && self.asleep.remove(who).is_some() {
            self.schedule_after_an_action(who);
        }
    }

    /// A monster notices the hero, and so do its leader and its followers, if it can see them.
    pub fn alert(&mut self, first: Entity) {
        let mut pack = vec![first];
        while let Some(who) = pack.pop() {
            if self.lives(who) && self.unaware.remove(who).is_some() {
                if !self.is_still(who) {
                    let was_asleep = self.asleep.contains(who);
                    self.report(Report::Woke { who: self.who(who), was_asleep });
                }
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
            if !self.lives(actor) {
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
            if self.is_still(actor) {
                self.end_action(actor);
            } else if self.is_under(actor, Control::Stun)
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
        let Some(windup) = self.windups.get(monster) else {
            let (intent, command) = self.decide(monster);
            self.report(Report::Chose { who: self.who(monster), intent });
            return self.act(monster, self.check(monster, command).unwrap_or(Action::Wait));
        };
        if windup.lands_on <= self.run.progress.turn
            && let Some(windup) = self.windups.remove(monster)
        {
            let intent = Intent::Release { ability: windup.ability, turns: 0 };
            self.report(Report::Chose { who: self.who(monster), intent });
            self.release(monster, windup.ability, windup.at, &windup.tiles);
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
