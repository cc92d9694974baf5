//! The bot that reads no skill text.

use super::FloorBot;
use crate::base::{ItemId, Pos};
use crate::engine::{Command, Goal, Navigator, Prop, View};
use crate::skills::Attribute;

#[derive(Default)]
pub struct Greedy {
    navigator: Navigator,
    /// Where a monster was last seen, since the way to it may lead out of sight.
    quarry: Option<Pos>,
    /// Where the boss was last seen.
    lair: Option<Pos>,
}

impl FloorBot for Greedy {
    fn play(&mut self, view: &View) -> Option<Command> {
        self.fight(view)
            .or_else(|| wants_item_underfoot(view).then_some(Command::Take))
            .or_else(|| self.fetch_pickup(view, 50))
            .or_else(|| self.walk(view, Goal::Explore))
            .or_else(|| self.fetch_pickup(view, 100))
            .or_else(|| self.leave(view))
    }
}

impl Greedy {
    fn fight(&mut self, view: &View) -> Option<Command> {
        let (here, mut monsters) = (view.hero().pos(), view.monsters());
        monsters.retain(|monster| monster.is_enemy());
        self.lair =
            monsters.iter().find(|monster| monster.is_boss()).map(|boss| boss.pos()).or(self.lair);
        let adjacent = monsters.iter().filter(|monster| monster.pos().steps_to(here) == 1);
        if let Some(weakest) = adjacent.min_by_key(|monster| monster.health()) {
            self.quarry = None;
            return here.direction_to(weakest.pos()).map(Command::Step);
        }
        let is_cold =
            |quarry: &Pos| view.is_visible(*quarry) && view.creature_at(*quarry).is_none();
        let quarry = self
            .quarry
            .take()
            .filter(|quarry| !is_cold(quarry))
            .or(monsters.first().map(|monster| monster.pos()));
        let step = self.walk(view, Goal::Tile(quarry?));
        self.quarry = quarry.filter(|_| step.is_some());
        step
    }

    /// Goes for the nearest pickup while health is below `percent`.
    fn fetch_pickup(&mut self, view: &View, percent: i32) -> Option<Command> {
        let hero = view.hero();
        if hero.health() * 100 >= hero.attribute(Attribute::Vitality) * percent {
            return None;
        }
        let pickups = view.props().filter(|(_, prop)| matches!(prop, Prop::Pickup(_)));
        // The first in reading order stays the same as the hero moves, which the nearest would not.
        pickups.into_iter().find_map(|(pos, _)| self.walk(view, Goal::Tile(pos)))
    }

    fn leave(&mut self, view: &View) -> Option<Command> {
        if view.check(Command::Descend).is_ok() {
            return Some(Command::Descend);
        }
        // On a revealed map the boss may never have been seen; it waits by the stairs.
        let goal = self.lair.filter(|_| view.boss_lives()).or(view.stairs());
        self.walk(view, Goal::Tile(goal?))
    }

    fn walk(&mut self, view: &View, goal: Goal) -> Option<Command> {
        self.navigator.step(view, goal).map(Command::Step)
    }
}

fn wants_item_underfoot(view: &View) -> bool {
    let content = view.content();
    let sum = |item: ItemId| content[item].attributes.scores().sum();
    view.item_underfoot().is_some_and(|(item, _)| {
        let worn = view.hero().worn_in(content[item].slot).and_then(|piece| piece.source.item());
        worn.map_or(sum(item) >= 0, |worn| sum(item) > sum(worn))
            && view.check(Command::Take).is_ok()
    })
}
