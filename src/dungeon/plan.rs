//! A floor as generated, before anything has happened on it.

use crate::base::{
    ChestId, ConsumableId, Grid, ItemId, MonsterId, PickupId, Pos, PrefabId, TerrainId,
};
use crate::content::Content;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Wall,
    Floor,
    /// Terrain that can be stood on, now or once it is unlocked.
    Ground(TerrainId),
    /// Solid terrain.
    Obstacle(TerrainId),
}

impl Tile {
    /// Plain floor for `None`.
    pub fn of(terrain: Option<TerrainId>, content: &Content) -> Self {
        terrain.map_or(Self::Floor, |terrain| {
            if content[terrain].solid { Self::Obstacle(terrain) } else { Self::Ground(terrain) }
        })
    }

    /// Whether it can ever be walked on.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Ground(_))
    }

    pub fn terrain(self) -> Option<TerrainId> {
        if let Self::Ground(terrain) | Self::Obstacle(terrain) = self {
            Some(terrain)
        } else {
            None
        }
    }

    /// Whether it can be walked on, as a character.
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
    pub prefabs: Vec<Built>,
}

/// Where a prefab lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Built {
    pub id: PrefabId,
    pub corner: Pos,
    pub size: [i32; 2],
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
    Consumable(ConsumableId),
    Pickup(PickupId),
    Treasure(PickupId),
    Chest(ChestId, Haul),
}

/// What a chest holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub gold: i32,
    pub item: Option<ItemId>,
    pub consumable: Option<ConsumableId>,
    pub pickups: Vec<PickupId>,
}
