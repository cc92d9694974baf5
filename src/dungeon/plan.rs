//! A floor as generated, before anything has happened on it.

use crate::base::{ChestId, Grid, ItemId, MonsterId, PickupId, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Wall,
    Floor,
}

impl Tile {
    pub fn is_open(self) -> bool {
        self == Self::Floor
    }

    /// As catalogues and saves write it.
    pub fn symbol(self) -> char {
        if self.is_open() { '.' } else { '#' }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FloorPlan {
    pub floor: i32,
    pub tiles: Grid<Tile>,
    pub start: Pos,
    /// The last floor has none.
    pub stairs: Option<Pos>,
    /// Monsters are oldest first.
    pub things: Vec<Thing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub pos: Pos,
    pub kind: ThingKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThingKind {
    Monster {
        id: MonsterId,
        is_boss: bool,
        awake: bool,
        health: Option<i32>,
    },
    /// With a price, it is part of the floor's shop.
    Item {
        id: ItemId,
        price: Option<i32>,
    },
    Pickup(PickupId),
    Treasure(PickupId),
    Chest(ChestId, Haul),
}

/// What a chest holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub gold: i32,
    pub item: Option<ItemId>,
    pub pickups: Vec<PickupId>,
}
