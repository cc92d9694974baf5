//! Bringing the hero, a floor and its monsters into being.

use specs::{Entity, Join};

use super::components::{Asleep, Conduct, Creature, Dice, Growth, Health, Kit, Unaware};
use super::events::Context;
use super::floor::{BossState, Floor};
use super::sight::Sight;
use super::tables::{Stage, set};
use super::{CreatureKind, Piece, Pouch, Prop, Report, Setup, Start};
use crate::base::{ConsumableId, CreatureId, Distances, ItemId, MonsterId, Pos, Purpose, Random};
use crate::content::{Habit, Source};
use crate::dungeon::{self, Dungeon, FloorPlan, Thing, ThingKind};
use crate::skills::{Attribute, BuiltIn};

impl Stage<'_> {
    pub fn begin(&mut self, setup: &Setup) {
        let (content, hero) = (self.content, self.hero);
        let mut health = None;
        match &setup.start {
            Start::Run => {
                self.make_hero(&[]);
                self.enter_floor(1);
            }
            Start::Sandbox { floor, items } => {
                self.make_hero(items);
                self.enter_floor((*floor).clamp(1, content.last_floor()));
            }
            &Start::Scenario(scenario) => {
                let given = &content[scenario].hero;
                self.make_hero(&given.items);
                self.fill_belt(&given.belt);
                set(&mut self.growths, hero, Growth(given.attributes.scores()));
                health = given.health.map(|health| health.0);
                self.enter(dungeon::stage(content, &content[scenario]));
            }
        }
        self.set_starting_health(hero, health);
        self.raise(BuiltIn::RunStarted, hero, Context::EMPTY);
        self.settle();
    }

    fn make_hero(&mut self, items: &[ItemId]) {
        let character = self.run.character;
        if let Some(character) = character {
            self.fill_belt(&self.content[character].belt);
        }
        let own_items =
            character.iter().flat_map(|&character| self.content[character].items.iter());
        let sources = character
            .map(Source::Character)
            .into_iter()
            .chain(self.run.mutators.iter().copied().map(Source::HeroMutator))
            .chain(own_items.chain(items).copied().map(Source::Item));
        let kit = self.kit_of(sources.map(|source| Piece::new(source, self.content)));
        self.assemble(
            self.hero,
            Creature {
                id: CreatureId::HERO,
                kind: CreatureKind::Hero,
                is_boss: false,
                is_ally: true,
            },
            kit,
        );
    }

    fn fill_belt(&mut self, consumables: &[ConsumableId]) {
        for &consumable in consumables {
            self.run.stow(Pouch { consumable, count: 1 });
        }
    }

    pub fn kit_of(&self, pieces: impl Iterator<Item = Piece>) -> Kit {
        let mut kit = Kit::default();
        pieces.for_each(|piece| _ = kit.add(piece, self.content));
        kit
    }

    /// Gives an entity what every creature has, but for a place and its true health.
    pub fn assemble(&mut self, who: Entity, creature: Creature, kit: Kit) {
        set(&mut self.creatures, who, creature);
        set(&mut self.kits, who, kit);
        set(&mut self.healths, who, Health(1));
        set(&mut self.conducts, who, Conduct::default());
        self.renew_dice(who);
    }

    fn renew_dice(&mut self, who: Entity) {
        let stream = Random::stream(
            self.run.seed,
            Purpose::Creature,
            self.floor.depth,
            self.creature(who).id.0,
        );
        set(&mut self.dice, who, Dice(stream));
    }

    pub fn set_starting_health(&mut self, who: Entity, health: Option<i32>) {
        let vitality = self.attribute(who, Attribute::Vitality);
        self.set_health(who, health.map_or(vitality, |health| health.min(vitality)));
    }

    pub fn enter_floor(&mut self, depth: i32) {
        self.enter(Dungeon::new(self.content, self.run.seed, &self.run.mutators).floor(depth));
    }

    /// Deletes every entity but the hero.
    pub fn clear_floor(&mut self) {
        let hero = self.hero;
        for left_behind in Vec::from_iter(self.entities.join().filter(|&entity| entity != hero)) {
            self.delete(left_behind);
            self.creatures.remove(left_behind);
        }
    }

    /// Leaves the old floor behind, and has nothing on the new one yet.
    pub fn lay_floor(&mut self, floor: Floor) {
        self.clear_floor();
        *self.sight = Sight::over(&floor.tiles);
        (self.scratch.trail, self.scratch.nearby) =
            (Distances::over(&floor.tiles), Distances::over(&floor.tiles).into());
        self.scratch.trail_is_for = None;
        *self.floor = floor;
    }

    fn enter(&mut self, plan: FloorPlan) {
        self.lay_floor(Floor::new(plan.floor, plan.tiles, plan.stairs, self.content));
        self.trials.clear();
        self.kit_mut(self.hero).0.retain(|piece| !piece.source.is_passing());
        self.renew_limits();
        self.renew_dice(self.hero);
        self.put_creature(self.hero, plan.start);
        self.schedule(self.hero, 0);
        self.report(Report::Arrived { floor: plan.floor });
        self.cap_health(self.hero);
        for Thing { pos, kind } in plan.things {
            let prop = match kind {
                ThingKind::Monster { id, is_boss, awake, health } => {
                    let monster = self.spawn(id, pos, is_boss);
                    self.set_starting_health(monster, health);
                    self.start_off(monster, awake);
                    continue;
                }
                ThingKind::Item { id, price } => Prop::fresh_item(id, price),
                ThingKind::Consumable(consumable) => Prop::fresh_consumable(consumable),
                ThingKind::Treasure(pickup) if !self.content[pickup].offer => {
                    Prop::Treasure(pickup)
                }
                ThingKind::Pickup(pickup) | ThingKind::Treasure(pickup) => {
                    Prop::fresh_pickup(pickup, self.content)
                }
                ThingKind::Chest(chest, haul) => Prop::Chest(chest, haul),
            };
            self.put_prop(pos, prop);
        }
    }

    fn start_off(&mut self, who: Entity, is_alert: bool) {
        if !is_alert {
            set(&mut self.unaware, who, Unaware);
        }
        if is_alert || self.monster(who).is_some_and(|monster| monster.habit == Habit::Patrol) {
            self.schedule(who, 0);
        } else {
            set(&mut self.asleep, who, Asleep);
        }
    }

    /// A monster at full health, neither asleep nor due yet.
    pub fn spawn(&mut self, monster: MonsterId, pos: Pos, is_boss: bool) -> Entity {
        let (who, id) = (self.create(), CreatureId(self.floor.next_creature));
        self.floor.next_creature = id.0.saturating_add(1);
        if is_boss {
            self.floor.boss = BossState::Lives;
        }
        let gifts = self.run.mutators.iter().copied().map(Source::MonsterMutator);
        let sources = std::iter::once(Source::Monster(monster)).chain(gifts);
        let kit = self.kit_of(sources.map(|source| Piece::new(source, self.content)));
        self.assemble(
            who,
            Creature {
                id,
                kind: CreatureKind::Monster(monster),
                is_boss,
                is_ally: self.content[monster].ally && !is_boss,
            },
            kit,
        );
        self.put_creature(who, pos);
        self.set_starting_health(who, None);
        who
    }
}
