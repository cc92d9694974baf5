//! What the hero sees and remembers, and which sleepers see the hero. Sight is symmetric, so one
//! field of view answers both.

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};
use specs::prelude::*;

use super::components::{Asleep, Creature, Position};
use super::floor::Floor;
use super::tables::{Hero, Scratch};
use crate::base::{Grid, Pos};
use crate::content::Content;
use crate::dungeon::Tile;

#[derive(Debug, Default)]
pub struct Sight {
    /// Where `visible` was worked out from.
    from: Option<Pos>,
    visible: Grid<bool>,
    pub seen: Grid<bool>,
}

impl Sight {
    pub fn over(tiles: &Grid<Tile>) -> Self {
        Self { from: None, visible: tiles.same_size(false), seen: tiles.same_size(false) }
    }

    pub fn is_visible(&self, pos: Pos) -> bool {
        self.visible.get(pos) == Some(&true)
    }

    pub fn is_seen(&self, pos: Pos) -> bool {
        self.seen.get(pos) == Some(&true)
    }

    fn look(&mut self, from: Pos, tiles: &Grid<Tile>, radius: i32) {
        if self.from.replace(from) == Some(from) {
            return;
        }
        self.visible.fill(false);
        let origin = Point::new(from.x, from.y);
        for point in
            FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(origin, radius, &Walls(tiles))
        {
            let pos = Pos::new(point.x, point.y);
            if tiles.contains(pos) {
                (self.visible[pos], self.seen[pos]) = (true, true);
            }
        }
    }
}

struct Walls<'t>(&'t Grid<Tile>);

impl BaseMap for Walls<'_> {
    fn is_opaque(&self, index: usize) -> bool {
        !self.0.cells()[index].is_open()
    }
}

impl Algorithm2D for Walls<'_> {
    fn dimensions(&self) -> Point {
        Point::new(self.0.width(), self.0.height())
    }
}

type Surroundings<'w> = (
    ReadExpect<'w, Hero>,
    ReadExpect<'w, Floor>,
    ReadStorage<'w, Position>,
    WriteExpect<'w, Sight>,
);

/// Brings the hero's field of view and memory up to date.
pub struct Look<'c>(pub &'c Content);

impl<'w> System<'w> for Look<'_> {
    type SystemData = Surroundings<'w>;

    fn run(&mut self, (hero, floor, positions, mut sight): Self::SystemData) {
        if let Some(&Position(from)) = positions.get(hero.0) {
            sight.look(from, &floor.tiles, self.0.rules().sight.0);
        }
    }
}

/// Finds the sleepers that can see the hero within their `notice`. It looks only if one is that near.
pub struct Notice<'c>(pub &'c Content);

impl<'w> System<'w> for Notice<'_> {
    type SystemData = (
        Surroundings<'w>,
        Entities<'w>,
        ReadStorage<'w, Creature>,
        ReadStorage<'w, Asleep>,
        WriteExpect<'w, Scratch>,
    );

    fn run(&mut self, (surroundings, entities, creatures, asleep, mut scratch): Self::SystemData) {
        let (hero, floor, positions, mut sight) = surroundings;
        let Some(&Position(hero)) = positions.get(hero.0) else { return };
        for (sleeper, creature, &Position(pos), _) in
            (&entities, &creatures, &positions, &asleep).join()
        {
            if creature
                .kind
                .monster()
                .is_some_and(|monster| pos.steps_to(hero) <= self.0[monster].notice.0)
            {
                sight.look(hero, &floor.tiles, self.0.rules().sight.0);
                scratch.stirring.extend(sight.is_visible(pos).then_some(sleeper));
            }
        }
        // They are woken from the end of the list, oldest first.
        scratch.stirring.sort_by_key(|&sleeper| {
            std::cmp::Reverse(creatures.get(sleeper).map(|creature| creature.id))
        });
    }
}
