//! The floor being played: its tiles, and indexes of what is where.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use serde::{Deserialize, Serialize};
use specs::Entity;

use crate::base::{CreatureId, Grid, MonsterId, Pos, TerrainId};
use crate::content::{Content, Source};
use crate::dungeon::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BossState {
    #[default]
    None,
    Lives,
    Fallen,
}

/// What a tile and its chest come to, kept so that searches need not look at definitions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ground {
    pub is_passable: bool,
    pub is_harmful: bool,
    pub is_opaque: bool,
}

impl Ground {
    pub fn of(tile: Tile, content: &Content) -> Self {
        match tile.terrain().map(|terrain| &content[terrain]) {
            None => {
                Self { is_passable: tile.is_open(), is_harmful: false, is_opaque: !tile.is_open() }
            }
            Some(terrain) => Self {
                is_passable: tile.is_open() && !terrain.locked,
                is_harmful: terrain.harmful,
                is_opaque: terrain.opaque,
            },
        }
    }
}

/// What a lock or a passing terrain leaves behind, which can always be walked on.
pub fn successor(tile: Tile, content: &Content) -> Option<TerrainId> {
    content[tile.terrain()?].then.filter(|&then| !content[then].solid && !content[then].locked)
}

/// A monster that is left out of an imagined floor, and still counts among those that live.
#[derive(Clone, Copy, Debug)]
pub struct Absentee {
    pub monster: MonsterId,
    pub is_on_heros_side: bool,
    pub summoner: Option<CreatureId>,
}

#[derive(Debug, Default)]
pub struct Floor {
    pub depth: i32,
    pub tiles: Grid<Tile>,
    pub ground: Grid<Ground>,
    /// The hero's turns until each tile of passing terrain changes.
    pub timers: BTreeMap<Pos, u16>,
    /// The source of the hero's that made each tile what it is.
    pub credits: BTreeMap<Pos, Source>,
    /// Rises whenever a tile starts or stops blocking sight.
    pub shadows: u32,
    pub stairs: Option<Pos>,
    /// The living creature on each tile.
    pub occupants: Grid<Option<Entity>>,
    /// Each tile's props, in the order that they were put there.
    pub props: BTreeMap<Pos, Vec<Entity>>,
    pub absentees: Vec<Absentee>,
    pub boss: BossState,
    /// Keys found here, which open nothing on another floor.
    pub keys: u16,
    pub next_creature: u32,
    /// The tick of the creature that is acting.
    pub now: u64,
    /// Who is due when. The hero's id is the lowest, so ties go to the hero and then to the oldest.
    pub queue: BinaryHeap<Reverse<(u64, CreatureId, Entity)>>,
}

impl Floor {
    pub fn new(depth: i32, tiles: Grid<Tile>, stairs: Option<Pos>, content: &Content) -> Self {
        let (occupants, ground) =
            (tiles.same_size(None), tiles.map(|&tile| Ground::of(tile, content)));
        let timers = tiles
            .positions()
            .filter_map(|pos| Some((pos, content[tiles[pos].terrain()?].lasts?.0 as u16)))
            .collect();
        Self {
            depth,
            tiles,
            ground,
            timers,
            stairs,
            occupants,
            next_creature: 1,
            ..Self::default()
        }
    }

    pub fn set_tile(&mut self, pos: Pos, tile: Tile, content: &Content) {
        let ground = Ground::of(tile, content);
        self.shadows =
            self.shadows.wrapping_add((ground.is_opaque != self.ground[pos].is_opaque).into());
        (self.tiles[pos], self.ground[pos]) = (tile, ground);
        match tile.terrain().and_then(|terrain| content[terrain].lasts) {
            Some(lasts) => self.timers.insert(pos, lasts.0 as u16),
            None => self.timers.remove(&pos),
        };
    }

    pub fn occupant(&self, pos: Pos) -> Option<Entity> {
        self.occupants.get(pos).copied().flatten()
    }

    pub fn is_passable(&self, pos: Pos) -> bool {
        self.ground.get(pos).is_some_and(|ground| ground.is_passable)
    }

    pub fn is_safe(&self, pos: Pos) -> bool {
        self.ground.get(pos).is_some_and(|ground| ground.is_passable && !ground.is_harmful)
    }

    pub fn is_opaque(&self, pos: Pos) -> bool {
        self.ground.get(pos).is_none_or(|ground| ground.is_opaque)
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.is_passable(pos) && self.occupant(pos).is_none()
    }

    pub fn is_free_and_safe(&self, pos: Pos) -> bool {
        self.is_safe(pos) && self.occupant(pos).is_none()
    }

    pub fn props_at(&self, pos: Pos) -> &[Entity] {
        self.props.get(&pos).map_or(&[], Vec::as_slice)
    }
}
