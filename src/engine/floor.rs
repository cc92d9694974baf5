//! The floor being played: its tiles, and indexes of what is where.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use serde::{Deserialize, Serialize};
use specs::Entity;

use crate::base::{CreatureId, Grid, Pos};
use crate::dungeon::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BossState {
    #[default]
    None,
    Lives,
    Fallen,
}

#[derive(Debug, Default)]
pub struct Floor {
    pub depth: i32,
    pub tiles: Grid<Tile>,
    pub stairs: Option<Pos>,
    /// The living creature on each tile.
    pub occupants: Grid<Option<Entity>>,
    /// Open floor with no closed chest on it.
    pub passable: Grid<bool>,
    /// Each tile's props, in the order that they were put there.
    pub props: BTreeMap<Pos, Vec<Entity>>,
    pub boss: BossState,
    pub next_creature: u32,
    /// The tick of the creature that is acting.
    pub now: u64,
    /// Who is due when. The hero's id is the lowest, so ties go to the hero and then to the oldest.
    pub queue: BinaryHeap<Reverse<(u64, CreatureId, Entity)>>,
}

impl Floor {
    pub fn new(depth: i32, tiles: Grid<Tile>, stairs: Option<Pos>) -> Self {
        let (occupants, passable) = (tiles.same_size(None), tiles.map(|tile| tile.is_open()));
        Self { depth, tiles, stairs, occupants, passable, next_creature: 1, ..Self::default() }
    }

    pub fn occupant(&self, pos: Pos) -> Option<Entity> {
        self.occupants.get(pos).copied().flatten()
    }

    pub fn is_passable(&self, pos: Pos) -> bool {
        self.passable.get(pos) == Some(&true)
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.is_passable(pos) && self.occupant(pos).is_none()
    }

    pub fn props_at(&self, pos: Pos) -> &[Entity] {
        self.props.get(&pos).map_or(&[], Vec::as_slice)
    }
}
