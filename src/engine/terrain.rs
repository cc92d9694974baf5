//! Terrain that changes: by effects, by elements, by keys and by time.

use specs::Entity;

use super::tables::{Access, Stage, Tables};
use super::{Piece, Prop, Report};
use crate::base::{ElementId, Pos, TerrainId};
use crate::content::{Source, Terrain};
use crate::dungeon::Tile;

impl<'w, A: Access> Tables<'w, A> {
    pub fn terrain_at(&self, pos: Pos) -> Option<&'w Terrain> {
        self.floor.tiles.get(pos)?.terrain().map(|terrain| &self.content[terrain])
    }

    /// Whether play may change this tile. What a floor's wholeness rests on is fixed.
    pub fn can_change(&self, pos: Pos, to: Option<TerrainId>) -> bool {
        let blocks = to.is_some_and(|to| self.content[to].solid || self.content[to].locked);
        self.floor.is_passable(pos)
            && self.floor.stairs != Some(pos)
            && !blocks
            && self.floor.tiles[pos].terrain() != to
    }
}

impl Stage<'_> {
    /// Lends a creature the traits of the terrain under it, in place of those of the last.
    pub fn take_footing(&mut self, who: Entity) {
        let flies =
            self.creature(who).kind.monster().is_some_and(|monster| self.content[monster].flies);
        let (content, footing) =
            (self.content, self.floor.tiles[self.position(who)].terrain().filter(|_| !flies));
        let kit = self.kit_mut(who);
        kit.0.pop_if(|piece| matches!(piece.source, Source::Terrain(_)));
        if let Some(terrain) = footing {
            kit.add(Piece::new(Source::Terrain(terrain), content), content);
        }
    }

    pub fn change_terrain(&mut self, pos: Pos, to: Option<TerrainId>) {
        if self.can_change(pos, to) {
            self.set_terrain(pos, to);
        }
    }

    fn set_terrain(&mut self, pos: Pos, to: Option<TerrainId>) {
        self.floor.set_tile(pos, Tile::of(to, self.content), self.content);
        let has_chest = self.props_at(pos).any(|(_, prop)| matches!(prop, Prop::Chest(..)));
        self.floor.ground[pos].is_passable &= !has_chest;
        self.scratch.trail_is_fresh = false;
        if let Some(occupant) = self.floor.occupant(pos) {
            self.take_footing(occupant);
            self.cap_health(occupant);
            if self.floor.ground[pos].is_harmful {
                self.disturb(occupant, None);
            }
        }
    }

    /// What a lock or a passing terrain leaves behind can always be walked on.
    fn successor(&self, pos: Pos) -> Option<TerrainId> {
        self.terrain_at(pos)?
            .then
            .filter(|&then| !self.content[then].solid && !self.content[then].locked)
    }

    pub fn unlock(&mut self, pos: Pos) {
        self.floor.keys -= 1;
        self.set_terrain(pos, self.successor(pos));
        self.report(Report::Unlocked { pos });
    }

    pub fn touch(&mut self, pos: Pos, element: ElementId) {
        if let Some(reaction) = self.terrain_at(pos).and_then(|terrain| {
            terrain.reactions.iter().find(|reaction| reaction.element == element)
        }) {
            self.change_terrain(pos, reaction.becomes);
        }
    }

    /// Once for each action of the hero's. What catches in one turn spreads in the next.
    pub fn smoulder(&mut self) {
        let passing: Vec<_> = self
            .floor
            .timers
            .keys()
            .map(|&pos| (pos, self.terrain_at(pos).and_then(|terrain| terrain.spreads)))
            .collect();
        for &(pos, _) in &passing {
            match self.floor.timers.get_mut(&pos) {
                Some(turns @ 2..) => *turns -= 1,
                _ => {
                    // The hero knows that it passes, and does not go on avoiding where it was.
                    let is_remembered = self.sight.memory[pos] == Some(self.floor.tiles[pos]);
                    self.set_terrain(pos, self.successor(pos));
                    if is_remembered {
                        self.sight.memory[pos] = Some(self.floor.tiles[pos]);
                    }
                }
            }
        }
        for (pos, element) in passing.into_iter().filter_map(|(pos, element)| Some((pos, element?)))
        {
            for next in pos.neighbours() {
                self.touch(next, element);
            }
        }
    }

    pub fn reveal(&mut self) {
        let tiles = &self.floor.tiles;
        let is_near_floor = |pos: Pos| tiles.around(pos, 1).any(|tile| tile.is_open());
        tiles
            .positions()
            .filter(|&pos| is_near_floor(pos))
            .for_each(|pos| self.sight.memory[pos] = Some(tiles[pos]));
    }
}
