//! The one check and the one way of acting that the hero and the monsters share.

use specs::Entity;

use super::events::Context;
use super::floor::BossState;
use super::run::count;
use super::tables::{Access, Stage, Tables};
use super::{Ability, Command, Prop, Refusal};
use crate::base::Pos;
use crate::skills::{Attribute, BuiltIn};

/// A command that has passed the check, and takes time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Pos),
    Attack(Entity),
    Open(Pos, Entity),
    Unlock(Pos),
    Wait,
    Take(Entity),
    Use { ability: Ability, at: Pos, tiles: Vec<Pos> },
    Descend,
}

impl<A: Access> Tables<'_, A> {
    pub fn check(&self, actor: Entity, command: Command) -> Result<Action, Refusal> {
        let here = self.position(actor);
        match command {
            Command::Step(direction) => self.check_step(actor, here.step(direction)),
            Command::Wait => Ok(Action::Wait),
            Command::Take => match self.props_at(here).find(|(_, prop)| prop.can_be_taken()) {
                Some((_, &Prop::Item { price: Some(price), .. })) if price > self.run.gold => {
                    Err(Refusal::TooDear { price })
                }
                Some((_, &Prop::Offer { pickup, .. }))
                    if self.content[pickup].price.0 > self.run.gold =>
                {
                    Err(Refusal::TooDear { price: self.content[pickup].price.0 })
                }
                Some((prop, _)) => Ok(Action::Take(prop)),
                None => Err(Refusal::NoItem),
            },
            Command::Use { key, at } => {
                let ability = self
                    .abilities(actor)
                    .find(|ability| ability.key == key)
                    .ok_or(Refusal::NoAbility)?;
                self.floor.tiles.get(at).ok_or(Refusal::OutOfReach)?;
                let at = if self.skill_of(ability).aim.is_aimed() { at } else { here };
                Ok(Action::Use { ability, at, tiles: self.check_use(actor, ability, at)? })
            }
            Command::Descend if self.floor.stairs != Some(here) => Err(Refusal::NoStairs),
            Command::Descend if self.floor.boss == BossState::Lives => Err(Refusal::StairsShut),
            Command::Descend => Ok(Action::Descend),
            Command::Abandon | Command::Mercy(_) | Command::Cheat(_) => Err(Refusal::NoCheating),
        }
    }

    fn check_step(&self, actor: Entity, to: Pos) -> Result<Action, Refusal> {
        let is_hero = actor == self.hero;
        match self.floor.occupant(to) {
            Some(other) if self.are_enemies(actor, other) => {
                if self.is_cowed(actor) {
                    Err(Refusal::Cowed)
                } else {
                    Ok(Action::Attack(other))
                }
            }
            Some(_) if !is_hero => Err(Refusal::Blocked),
            _ if self.floor.is_passable(to) => {
                if !self.can_walk(actor) {
                    Err(Refusal::Rooted)
                } else if self.is_barred_by_creature(to) {
                    self.way_over(self.position(actor), to)
                        .map(Action::Move)
                        .ok_or(Refusal::AllyInTheWay)
                } else {
                    Ok(Action::Move(to))
                }
            }
            _ if !is_hero => Err(Refusal::Blocked),
            _ if self.terrain_at(to).is_some_and(|terrain| terrain.locked && !terrain.solid) => {
                if self.floor.keys > 0 {
                    Ok(Action::Unlock(to))
                } else {
                    Err(Refusal::Locked)
                }
            }
            _ => {
                let chest = self.props_at(to).find(|(_, prop)| matches!(prop, Prop::Chest(..)));
                chest.map(|(chest, _)| Action::Open(to, chest)).ok_or(Refusal::Blocked)
            }
        }
    }
}

impl Stage<'_> {
    pub fn spend_heros_turn(&mut self, action: Action) {
        count(&mut self.run.progress.turn, 1);
        self.act(self.hero, action);
    }

    pub fn act(&mut self, actor: Entity, action: Action) {
        match action {
            Action::Move(to) => self.walk(actor, to),
            Action::Attack(target) => self.strike(actor, target),
            Action::Open(pos, chest) => self.open(pos, chest),
            Action::Unlock(pos) => self.unlock(pos),
            Action::Wait => _ = self.raise(BuiltIn::Waited, actor, Context::EMPTY),
            Action::Take(prop) => self.take(actor, prop),
            Action::Use { ability, at, tiles } => self.begin_use(actor, ability, at, tiles),
            Action::Descend => return self.descend(),
        }
        self.end_action(actor);
    }

    /// Returns whether the hero lives to go down.
    pub fn take_leave(&mut self) -> bool {
        self.raise(BuiltIn::Descending, self.hero, Context::EMPTY);
        self.settle();
        self.lives(self.hero)
    }

    fn descend(&mut self) {
        if !self.take_leave() {
            return;
        }
        self.score_health();
        self.enter_floor(self.floor.depth + 1);
        self.renew_feats();
        self.raise(BuiltIn::NextDungeonReached, self.hero, Context::EMPTY);
        self.settle();
    }

    pub fn score_health(&mut self) {
        let points = self.content.rules().score_health.0 * self.health(self.hero);
        let vitality = self.attribute(self.hero, Attribute::Vitality);
        count(&mut self.run.progress.health_points, points / vitality);
    }
}
