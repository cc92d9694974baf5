//! The one check and the one way of acting that the hero and the monsters share.

use specs::{Entity, Join};

use super::events::{Context, Running};
use super::floor::BossState;
use super::run::count;
use super::tables::{Access, Stage, Tables};
use super::{Command, Piece, Prop, Refusal, Report};
use crate::base::{CreatureId, ItemId, Pos};
use crate::content::Source;
use crate::skills::{Attribute, BuiltIn};

/// A command that has passed the check, and takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Pos),
    Attack(Entity),
    Open(Pos, Entity),
    Wait,
    Take(Entity),
    Descend,
}

impl<A: Access> Tables<'_, A> {
    pub fn check(&self, actor: Entity, command: Command) -> Result<Action, Refusal> {
        let here = self.position(actor);
        match command {
            Command::Step(direction) => self.check_step(actor, here.step(direction)),
            Command::Wait => Ok(Action::Wait),
            Command::Take => {
                match self.props_at(here).find(|(_, prop)| matches!(prop, Prop::Item { .. })) {
                    Some((_, &Prop::Item { price: Some(price), .. })) if price > self.run.gold => {
                        Err(Refusal::TooDear { price })
                    }
                    Some((item, _)) => Ok(Action::Take(item)),
                    None => Err(Refusal::NoItem),
                }
            }
            Command::Descend if self.floor.stairs != Some(here) => Err(Refusal::NoStairs),
            Command::Descend if self.floor.boss == BossState::Lives => Err(Refusal::StairsShut),
            Command::Descend => Ok(Action::Descend),
            Command::Abandon | Command::Cheat(_) => Err(Refusal::NoCheating),
        }
    }

    fn check_step(&self, actor: Entity, to: Pos) -> Result<Action, Refusal> {
        match self.floor.occupant(to) {
            Some(other) if self.are_enemies(actor, other) => Ok(Action::Attack(other)),
            None if self.floor.is_passable(to) => Ok(Action::Move(to)),
            None if actor == self.hero => {
                let chest = self.props_at(to).find(|(_, prop)| matches!(prop, Prop::Chest(..)));
                chest.map(|(chest, _)| Action::Open(to, chest)).ok_or(Refusal::Blocked)
            }
            _ => Err(Refusal::Blocked),
        }
    }
}

impl Stage<'_> {
    pub fn act(&mut self, actor: Entity, action: Action) {
        match action {
            Action::Move(to) => self.walk(actor, to),
            Action::Attack(target) => self.strike(actor, target),
            Action::Open(pos, chest) => self.open(pos, chest),
            Action::Wait => _ = self.raise(BuiltIn::Waited, actor, Context::EMPTY),
            Action::Take(item) => self.take(item),
            Action::Descend => return self.descend(),
        }
        self.end_action(actor);
    }

    fn walk(&mut self, who: Entity, to: Pos) {
        let from = self.position(who);
        self.floor.occupants[from] = None;
        self.put_creature(who, to);
        self.report(Report::Moved { who: self.who(who), from });
        self.raise(BuiltIn::Moved, who, Context::EMPTY);
        if who == self.hero {
            for prop in self.floor.props_at(to).to_vec() {
                self.step_on(to, prop);
            }
        }
    }

    fn step_on(&mut self, pos: Pos, prop: Entity) {
        let (hero, lives) = (self.hero, self.lives(self.hero));
        match self.props.get_mut(prop) {
            Some(&mut Prop::Item { item, ref mut visited, .. }) if !*visited => {
                *visited = true;
                self.report(Report::Found { item });
            }
            Some(&mut (Prop::Pickup(pickup) | Prop::Treasure(pickup))) if lives => {
                self.take_prop(pos, prop);
                self.report(Report::PickedUp { pickup });
                let running = Running { owner: hero, source: Source::Pickup(pickup), skill: 0 };
                self.apply(&self.content[pickup].effects, running, None, Context::with(hero));
                self.raise(BuiltIn::Pickup, hero, Context::EMPTY);
            }
            _ => {}
        }
    }

    fn open(&mut self, pos: Pos, chest: Entity) {
        let Some(Prop::Chest(chest, haul)) = self.take_prop(pos, chest) else { return };
        self.run.gold = self.run.gold.saturating_add(haul.gold);
        count(&mut self.run.progress.gold_found, haul.gold);
        if let Some(item) = haul.item {
            self.put_prop(pos, Prop::fresh_item(item, None));
        }
        haul.pickups.iter().for_each(|&pickup| self.put_prop(pos, Prop::Pickup(pickup)));
        self.report(Report::Opened { chest, pos, haul });
        self.raise(BuiltIn::OpenChest, self.hero, Context::EMPTY);
    }

    fn take(&mut self, item: Entity) {
        let Some(Prop::Item { item, spent, price, .. }) =
            self.take_prop(self.position(self.hero), item)
        else {
            return;
        };
        if let Some(price) = price {
            self.run.gold -= price;
            let for_sale = self
                .all_props()
                .filter(|(.., prop)| matches!(prop, Prop::Item { price: Some(_), .. }));
            for (pos, ware) in for_sale.map(|(pos, ware, _)| (pos, ware)).collect::<Vec<_>>() {
                self.take_prop(pos, ware);
            }
        }
        self.wear(item, spent, price);
    }

    /// The hero puts an item on, and leaves the old one underfoot. This neither heals nor kills.
    pub fn wear(&mut self, item: ItemId, spent: Vec<u16>, price: Option<i32>) {
        let (hero, content) = (self.hero, self.content);
        let old = self.kit_mut(hero).add(Piece { source: Source::Item(item), spent }, content);
        let left = old.as_ref().and_then(|old| old.source.item());
        self.report(Report::Wore { item, left, price });
        if let Some((Piece { source, spent }, item)) = old.zip(left) {
            for trials in (&mut self.trials).join() {
                trials.0.retain(|trial| {
                    (trial.origin.owner, trial.origin.source) != (CreatureId::HERO, source)
                });
            }
            count(&mut self.run.progress.swaps, 1);
            self.put_prop(
                self.position(hero),
                Prop::Item { item, spent, price: None, visited: true },
            );
        }
        self.cap_health(hero);
    }

    fn descend(&mut self) {
        self.score_health();
        self.enter_floor(self.floor.depth + 1);
        self.raise(BuiltIn::NextDungeonReached, self.hero, Context::EMPTY);
        self.settle();
    }

    pub fn score_health(&mut self) {
        let points = self.content.rules().score_health.0 * self.health(self.hero);
        let vitality = self.attribute(self.hero, Attribute::Vitality);
        count(&mut self.run.progress.health_points, points / vitality);
    }
}
