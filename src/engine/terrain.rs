//! Terrain that changes: by effects, by elements, by keys and by time.

use specs::Entity;

use super::floor::successor;
use super::limits::Apart;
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
        let (content, pos) = (self.content, self.position(who));
        let footing = self.floor.tiles[pos].terrain().filter(|_| !flies);
        let credit = footing.and_then(|_| self.floor.credits.get(&pos).copied());
        let kit = self.kit_mut(who);
        kit.0.pop_if(|piece| matches!(piece.source, Source::Terrain(_)));
        if let Some(terrain) = footing {
            kit.add(Piece { credit, ..Piece::new(Source::Terrain(terrain), content) }, content);
        }
    }

    /// The same for one that has not moved, so whoever put it there still has the credit.
    pub fn renew_footing(&mut self, who: Entity) {
        let put_by = self.kit_mut(who).footing_mut().and_then(|footing| footing.credit);
        self.take_footing(who);
        if let Some(footing) = self.kit_mut(who).footing_mut() {
            footing.credit = footing.credit.or(put_by);
        }
    }

    /// `credit` is the source of the hero's that brought it about. Returns whether the tile changed.
    pub fn change_terrain(
        &mut self,
        pos: Pos,
        to: Option<TerrainId>,
        credit: Option<Source>,
    ) -> bool {
        let can_change = self.can_change(pos, to);
        if can_change {
            self.set_terrain(pos, to, credit);
        }
        can_change
    }

    fn set_terrain(&mut self, pos: Pos, to: Option<TerrainId>, credit: Option<Source>) {
        self.floor.set_tile(pos, Tile::of(to, self.content), self.content);
        self.run.wear.remove(&Apart::Tile(pos));
        match credit.filter(|_| to.is_some()) {
            Some(credit) => self.floor.credits.insert(pos, credit),
            None => self.floor.credits.remove(&pos),
        };
        let has_chest = self.props_at(pos).any(|(_, prop)| matches!(prop, Prop::Chest(..)));
        self.floor.ground[pos].is_passable &= !has_chest;
        self.scratch.trail_is_for = None;
        if let Some(occupant) = self.floor.occupant(pos) {
            self.renew_footing(occupant);
            self.cap_health(occupant);
            if self.floor.ground[pos].is_harmful {
                self.disturb(occupant, None);
            }
        }
    }

    /// A lock is opened, or a passing terrain's time is up.
    fn move_on(&mut self, pos: Pos) {
        let credit = self.floor.credits.get(&pos).copied();
        self.set_terrain(pos, successor(self.floor.tiles[pos], self.content), credit);
    }

    pub fn unlock(&mut self, pos: Pos) {
        self.floor.keys -= 1;
        self.move_on(pos);
        self.report(Report::Unlocked { pos });
    }

    /// Returns whether the tile changed.
    pub fn touch(&mut self, pos: Pos, element: ElementId, credit: Option<Source>) -> bool {
        let reactions = self.terrain_at(pos).map_or(&[][..], |terrain| &terrain.reactions);
        let reaction = reactions.iter().find(|reaction| reaction.element == element);
        reaction.is_some_and(|reaction| self.change_terrain(pos, reaction.becomes, credit))
    }

    /// Once for each action of the hero's. What catches in one turn spreads in the next.
    pub fn smoulder(&mut self) {
        let spreads = |pos| self.terrain_at(pos).and_then(|terrain| terrain.spreads);
        let passing: Vec<_> = (self.floor.timers.keys())
            .map(|&pos| (pos, spreads(pos), self.floor.credits.get(&pos).copied()))
            .collect();
        for &(pos, ..) in &passing {
            match self.floor.timers.get_mut(&pos) {
                Some(turns @ 2..) => *turns -= 1,
                _ => self.move_on(pos),
            }
        }
        for (pos, element, credit) in passing {
            for (next, element) in pos.neighbours().into_iter().zip(element.into_iter().cycle()) {
                self.touch(next, element, credit);
            }
        }
        self.sight.memory.let_time_pass(self.content);
    }
}
