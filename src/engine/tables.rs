//! Every storage and resource, fetched from the world once for a whole action.
//!
//! Events call each other in circles, so they cannot each be a system. Rules that only read are
//! written once for any [`Access`]; rules that change the game need a [`Stage`].

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;

use specs::prelude::*;
use specs::shred::{Fetch, FetchMut, Resource};
use specs::storage::MaskedStorage;

use super::chance::Fortune;
use super::components::*;
use super::events::Running;
use super::floor::Floor;
use super::hazards::{Hazard, Immunities};
use super::run::Run;
use super::sight::Sight;
use super::{Report, Who};
use crate::base::{Distances, Pos};
use crate::content::Content;

pub trait Access {
    type Of<'w, T: Resource>: Deref<Target = T>;

    fn fetch<T: Resource>(world: &World) -> Self::Of<'_, T>;
}

pub enum Reading {}

impl Access for Reading {
    type Of<'w, T: Resource> = Fetch<'w, T>;

    fn fetch<T: Resource>(world: &World) -> Fetch<'_, T> {
        world.fetch()
    }
}

pub enum Writing {}

impl Access for Writing {
    type Of<'w, T: Resource> = FetchMut<'w, T>;

    fn fetch<T: Resource>(world: &World) -> FetchMut<'_, T> {
        world.fetch_mut()
    }
}

/// Memory that is used within one command, and kept only so that it need not be allocated again.
#[derive(Debug, Default)]
pub struct Scratch {
    pub reports: Vec<Report>,
    pub is_tracing: bool,
    /// Whether the hero's view is kept up to date, and reports are only of what the hero perceives.
    /// The rules themselves never need it.
    pub is_watched: bool,
    pub fortune: Fortune,
    /// The skills that are running, outermost first.
    pub running: Vec<Running>,
    /// The work that skills have done in this command.
    pub toil: u32,
    /// How many pickups are moving the hero on to one another.
    pub pickups_deep: i32,
    /// Monsters that have noticed the hero.
    pub stirring: Vec<Entity>,
    /// From the hero, for pursuers with the immunities of `trail_is_for`; `None` once it is stale.
    pub trail: Distances,
    pub trail_is_for: Option<Immunities>,
    /// By terrain.
    pub hazards: OnceCell<Vec<Hazard>>,
    /// For short searches, which rules that only read make too.
    pub nearby: RefCell<Distances>,
    /// Entities were made or deleted, so the world needs maintaining.
    pub needs_upkeep: bool,
}

/// The hero's entity, which lasts for the whole game.
#[derive(Clone, Copy, Debug)]
pub struct Hero(pub Entity);

macro_rules! tables {
    ($($field:ident: $component:ty,)*) => {
        pub struct Tables<'w, A: Access> {
            pub content: &'w Content,
            pub hero: Entity,
            pub entities: Entities<'w>,
            pub floor: A::Of<'w, Floor>,
            pub run: A::Of<'w, Run>,
            pub sight: A::Of<'w, Sight>,
            pub scratch: A::Of<'w, Scratch>,
            $(pub $field: Storage<'w, $component, A::Of<'w, MaskedStorage<$component>>>,)*
        }

        impl<'w, A: Access> Tables<'w, A> {
            pub fn fetch(world: &'w World, content: &'w Content) -> Self {
                let entities: Fetch<'w, specs::world::EntitiesRes> = world.fetch();
                Self {
                    content,
                    hero: world.fetch::<Hero>().0,
                    floor: A::fetch(world),
                    run: A::fetch(world),
                    sight: A::fetch(world),
                    scratch: A::fetch(world),
                    $($field: Storage::new(entities.clone(), A::fetch(world)),)*
                    entities: entities.into(),
                }
            }
        }

        impl Stage<'_> {
            /// Makes an entity here the same as one of another world.
            pub fn copy_components(&mut self, other: &Tables<Reading>, original: Entity, copy: Entity) {
                $(match other.$field.get(original) {
                    Some(component) => set(&mut self.$field, copy, component.clone()),
                    None => _ = self.$field.remove(copy),
                })*
            }
        }

        /// A world with no floor yet, and a hero with no components.
        pub fn new_world(run: Run) -> World {
            let mut world = World::new();
            $(world.register::<$component>();)*
            let hero = Hero(world.create_entity().build());
            world.insert(hero);
            world.insert(run);
            world.insert(Floor::default());
            world.insert(Sight::default());
            world.insert(Scratch::default());
            world
        }
    };
}

tables! {
    creatures: Creature,
    positions: Position,
    healths: Health,
    growths: Growth,
    kits: Kit,
    trials: Trials,
    dice: Dice,
    dues: Due,
    conducts: Conduct,
    windups: Windup,
    unaware: Unaware,
    asleep: Asleep,
    crippled: Crippled,
    dead: Dead,
    props: Prop,
}

pub type Stage<'w> = Tables<'w, Writing>;

const WHOLE: &str = "a creature is only ever made with all its components";

impl<A: Access> Tables<'_, A> {
    #[inline]
    pub fn creature(&self, who: Entity) -> &Creature {
        &self.creatures.as_slice()[who.id() as usize]
    }

    #[inline]
    pub fn kit(&self, who: Entity) -> &Kit {
        &self.kits.as_slice()[who.id() as usize]
    }

    pub fn conduct(&self, who: Entity) -> &Conduct {
        &self.conducts.as_slice()[who.id() as usize]
    }

    pub fn dice_of(&self, who: Entity) -> &Dice {
        self.dice.get(who).expect(WHOLE)
    }

    #[inline]
    pub fn position(&self, who: Entity) -> Pos {
        self.positions.as_slice()[who.id() as usize].0
    }

    pub fn health(&self, who: Entity) -> i32 {
        self.healths.as_slice()[who.id() as usize].0
    }

    pub fn waiting_trials(&self, who: Entity) -> &[Trial] {
        self.trials.get(who).map_or(&[], |trials| &trials.0)
    }

    #[inline]
    pub fn is_dead(&self, who: Entity) -> bool {
        self.dead.mask().contains(who.id())
    }

    /// This alone may be asked of an entity from an earlier command, whose place another may have taken.
    pub fn lives(&self, who: Entity) -> bool {
        self.creatures.contains(who) && !self.is_dead(who)
    }

    pub fn who(&self, who: Entity) -> Who {
        let Creature { id, kind, .. } = *self.creature(who);
        Who { id, kind, pos: self.position(who) }
    }

    /// The living, and the hero in any case, oldest first.
    pub fn roster(&self) -> Vec<Entity> {
        let all = (&self.entities, &self.creatures).join();
        let mut roster: Vec<_> =
            all.filter(|&(who, _)| who == self.hero || self.lives(who)).collect();
        roster.sort_by_key(|(_, creature)| creature.id);
        roster.into_iter().map(|(who, _)| who).collect()
    }

    /// Each prop on a tile, in the order that they were put there.
    pub fn props_at(&self, pos: Pos) -> impl Iterator<Item = (Entity, &Prop)> {
        self.floor
            .props_at(pos)
            .iter()
            .filter_map(|&entity| Some((entity, self.props.get(entity)?)))
    }

    /// In reading order.
    pub fn all_props(&self) -> impl Iterator<Item = (Pos, Entity, &Prop)> {
        let placed = self
            .floor
            .props
            .iter()
            .flat_map(|(&pos, pile)| pile.iter().map(move |&entity| (pos, entity)));
        placed.filter_map(|(pos, entity)| Some((pos, entity, self.props.get(entity)?)))
    }
}

/// Sets a component. That fails only for a deleted entity, which no rule holds on to.
pub fn set<T: Component>(storage: &mut WriteStorage<T>, entity: Entity, component: T) {
    storage.insert(entity, component).expect("entities are deleted only between commands");
}

impl Stage<'_> {
    pub fn kit_mut(&mut self, who: Entity) -> &mut Kit {
        self.kits.get_mut(who).expect(WHOLE)
    }

    pub fn conduct_mut(&mut self, who: Entity) -> &mut Conduct {
        self.conducts.get_mut(who).expect(WHOLE)
    }

    pub fn dice_mut(&mut self, who: Entity) -> &mut Dice {
        self.dice.get_mut(who).expect(WHOLE)
    }

    pub fn set_health(&mut self, who: Entity, health: i32) {
        self.healths.get_mut(who).expect(WHOLE).0 = health;
    }

    pub fn create(&mut self) -> Entity {
        self.scratch.needs_upkeep = true;
        self.entities.create()
    }

    /// It is gone once the command is over.
    pub fn delete(&mut self, entity: Entity) {
        self.scratch.needs_upkeep = true;
        let _already_deleted = self.entities.delete(entity);
    }

    pub fn put_creature(&mut self, who: Entity, pos: Pos) {
        set(&mut self.positions, who, Position(pos));
        self.floor.occupants[pos] = Some(who);
        self.take_footing(who);
    }

    pub fn put_prop(&mut self, pos: Pos, prop: Prop) {
        let entity = self.create();
        self.floor.ground[pos].is_passable &= !matches!(prop, Prop::Chest(..));
        set(&mut self.props, entity, prop);
        self.floor.props.entry(pos).or_default().push(entity);
    }

    pub fn take_prop(&mut self, pos: Pos, entity: Entity) -> Option<Prop> {
        self.floor.props.get_mut(&pos)?.retain(|&other| other != entity);
        self.delete(entity);
        let prop = self.props.remove(entity)?;
        if matches!(prop, Prop::Chest(..)) {
            self.floor.ground[pos].is_passable = true;
            self.scratch.trail_is_for = None;
        }
        Some(prop)
    }
}
