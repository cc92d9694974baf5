//! What the player can know. The interface and the bots see the game through this alone.

use specs::{Entity, Join};

use super::floor::BossState;
use super::foresight::Foresight;
use super::limits::Apart;
use super::tables::{Reading, Tables};
use super::{Ability, Command, CreatureView, Outcome, Pouch, Prop, Refusal, Score, Tally, Worth};
use crate::base::{
    CharacterId, ConsumableId, Grid, ItemId, ModeId, MonsterId, MutatorId, Pos, Seed,
};
use crate::content::{Content, Profile, Source};
use crate::dungeon::Tile;
use crate::skills::{Skill, Wear};

pub struct View<'g> {
    pub(super) tables: Tables<'g, Reading>,
    pub(super) foresight: &'g Foresight,
    pub(super) sees_all: bool,
}

impl<'g> View<'g> {
    pub(super) fn new(
        tables: Tables<'g, Reading>,
        foresight: &'g Foresight,
        sees_all: bool,
    ) -> Self {
        Self { tables, foresight, sees_all }
    }

    pub fn content(&self) -> &'g Content {
        self.tables.content
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Cheat(cheat) => self.tables.check_cheat(cheat),
            Command::Mercy(mercy) => self.tables.check_mercy(mercy),
            _ if self.outcome().is_some() => Err(Refusal::Over),
            Command::Abandon => Ok(()),
            _ => self.tables.check(self.tables.hero, command).map(drop),
        }
    }

    pub fn seed(&self) -> Seed {
        self.tables.run.seed
    }

    pub fn character(&self) -> Option<CharacterId> {
        self.tables.run.character
    }

    pub fn mode(&self) -> ModeId {
        self.tables.run.mode
    }

    pub fn mutators(&self) -> &[MutatorId] {
        &self.tables.run.mutators
    }

    pub fn floor(&self) -> i32 {
        self.tables.floor.depth
    }

    pub fn profile(&self) -> &'g Profile {
        &self.content()[self.content().floor(self.floor())]
    }

    /// The hero's actions that took time.
    pub fn turn(&self) -> u32 {
        self.tables.run.progress.turn
    }

    pub fn gold(&self) -> i32 {
        self.tables.run.gold
    }

    pub fn swaps(&self) -> u32 {
        self.tables.run.progress.swaps
    }

    pub fn score(&self) -> Score {
        self.tables.run.score(self.floor(), self.content().rules())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.tables.run.outcome
    }

    /// What each of the hero's sources has done in this run, worn now or not.
    pub fn tallies(&self) -> impl Iterator<Item = (Source, Tally)> {
        self.tables.run.tallies.iter().map(|(&source, &tally)| (source, tally))
    }

    pub fn tally(&self, source: Source) -> Tally {
        self.tables.run.tallies.get(&source).copied().unwrap_or_default()
    }

    pub fn kills(&self) -> impl Iterator<Item = (MonsterId, u32)> {
        self.tables.run.kills.iter().map(|(&monster, &kills)| (monster, kills))
    }

    /// A grid the size of the floor.
    pub fn grid_of<T: Clone>(&self, value: T) -> Grid<T> {
        self.tables.floor.tiles.same_size(value)
    }

    /// The floor's width and height.
    pub fn size(&self) -> Pos {
        Pos::new(self.tables.floor.tiles.width(), self.tables.floor.tiles.height())
    }

    pub fn is_visible(&self, pos: Pos) -> bool {
        self.sees_all || self.tables.hero_sees_tile(pos)
    }

    fn is_known(&self, pos: Pos) -> bool {
        self.sees_all || self.tile(pos).is_some()
    }

    /// As it was last seen; `None` until then.
    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        if self.sees_all {
            self.tables.floor.tiles.get(pos).copied()
        } else {
            *self.tables.sight.memory.tiles.get(pos)?
        }
    }

    /// [`Self::tile`] for the whole floor, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Option<Tile>> {
        let (memory, sees_all) = (self.tables.sight.memory.tiles.cells(), self.sees_all);
        self.tables
            .floor
            .tiles
            .cells()
            .iter()
            .zip(memory)
            .map(move |(&tile, &remembered)| if sees_all { Some(tile) } else { remembered })
    }

    /// `None` until they have been seen.
    pub fn stairs(&self) -> Option<Pos> {
        self.tables.floor.stairs.filter(|&stairs| self.is_known(stairs))
    }

    pub fn boss_lives(&self) -> bool {
        self.tables.floor.boss == BossState::Lives
    }

    /// As they were last seen, in reading order.
    pub fn props(&self) -> impl Iterator<Item = (Pos, &Prop)> {
        let real = self.sees_all.then(|| self.tables.all_props().map(|(pos, _, prop)| (pos, prop)));
        let remembered = (!self.sees_all).then(|| self.tables.sight.memory.all_props());
        real.into_iter().flatten().chain(remembered.into_iter().flatten())
    }

    pub fn props_at(&self, pos: Pos) -> impl Iterator<Item = &Prop> {
        let real = self.sees_all.then(|| self.tables.props_at(pos).map(|(_, prop)| prop));
        let remembered = self.tables.sight.memory.props.get(&pos).filter(|_| !self.sees_all);
        real.into_iter().flatten().chain(remembered.into_iter().flatten())
    }

    /// Whether the terrain that is known to be there can harm the hero, resistances counted.
    pub fn would_harm(&self, pos: Pos) -> bool {
        let tables = &self.tables;
        matches!(self.tile(pos), Some(Tile::Ground(terrain))
            if self.content()[terrain].harmful && !tables.is_proof(&tables.immunities(tables.hero), terrain))
    }

    /// What use has done to the terrain of a tile in sight.
    pub fn wear_at(&self, pos: Pos) -> Option<&Wear> {
        self.is_visible(pos).then(|| self.tables.wear_apart(Apart::Tile(pos)))
    }

    /// The item that [`Command::Take`] would take, and its price.
    pub fn item_underfoot(&self) -> Option<(ItemId, Option<i32>)> {
        self.underfoot().and_then(|prop| match prop {
            Prop::Item { item, price, .. } => Some((*item, *price)),
            _ => None,
        })
    }

    pub fn hero(&self) -> CreatureView<'_, 'g> {
        CreatureView { view: self, entity: self.tables.hero }
    }

    pub fn creature_at(&self, pos: Pos) -> Option<CreatureView<'_, 'g>> {
        let entity = self.tables.floor.occupant(pos).filter(|&entity| self.can_see(entity))?;
        Some(CreatureView { view: self, entity })
    }

    pub(super) fn could_hide_creature(&self, pos: Pos) -> bool {
        !self.sees_all && !self.tables.would_see_creature_at(self.tables.hero, pos)
    }

    pub(super) fn can_see(&self, entity: Entity) -> bool {
        self.sees_all || self.tables.sees(self.tables.hero, entity)
    }

    pub fn keys(&self) -> u16 {
        self.tables.floor.keys
    }

    pub fn belt(&self) -> &[Option<Pouch>] {
        &self.tables.run.belt
    }

    pub fn has_room_for(&self, consumable: ConsumableId) -> bool {
        self.tables.run.place_on_belt(consumable).is_some()
    }

    /// The hero's: the belt's first.
    pub fn abilities(&self) -> impl Iterator<Item = Ability> {
        self.tables.abilities(self.tables.hero)
    }

    pub fn skill_of(&self, ability: Ability) -> &'g Skill {
        self.tables.skill_of(ability)
    }

    pub fn check_ready(&self, ability: Ability) -> Result<(), Refusal> {
        self.tables.check_ready(self.tables.hero, ability)
    }

    /// The tiles that one of the hero's abilities would strike, as far as is known.
    pub fn preview(&self, ability: Ability, at: Pos) -> Result<Vec<Pos>, Refusal> {
        self.with_known(|known| known.check_use(known.hero, ability, at))
    }

    /// What an appraisal makes of using an ability so; `None` if that would be refused.
    pub fn worth_of_use(&self, ability: Ability, at: Pos) -> Option<Worth> {
        self.with_known(|known| known.worth_of_use(known.hero, ability, at))
    }

    /// Each tile in sight that an announced attack will strike, whether or not its monster is in sight.
    pub fn threatened_tiles(&self) -> Vec<Pos> {
        let announced = (&self.tables.windups, &self.tables.creatures)
            .join()
            .flat_map(|(windup, _)| &windup.tiles);
        let mut tiles: Vec<Pos> = announced.copied().filter(|&pos| self.is_visible(pos)).collect();
        tiles.sort();
        tiles.dedup();
        tiles
    }

    /// What [`Command::Take`] would take.
    pub fn underfoot(&self) -> Option<&Prop> {
        self.props_at(self.hero().pos()).find(|prop| prop.can_be_taken())
    }

    pub fn sees_threat(&self) -> bool {
        self.monsters().iter().any(|monster| monster.is_at_large())
    }

    /// Those in sight, allies included, nearest first.
    pub fn monsters(&self) -> Vec<CreatureView<'_, 'g>> {
        let (tables, hero) = (&self.tables, self.hero().pos());
        let all = (&tables.entities, &tables.positions).join();
        let in_sight = all.filter(|&(entity, _)| entity != tables.hero && self.can_see(entity));
        let mut monsters: Vec<_> =
            in_sight.map(|(entity, _)| CreatureView { view: self, entity }).collect();
        monsters.sort_by_key(|monster| (monster.pos().steps_to(hero), monster.id()));
        monsters
    }
}
