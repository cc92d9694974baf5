//! Who sees whom. Sight is symmetric, so the hero's field of view also
//! says which monsters see the hero.

use std::cell::RefCell;

use bracket_geometry::prelude::{BresenhamInclusive, Point};
use specs::prelude::*;

use super::components::{Creature, Position, Prop, Unaware};
use super::floor::Floor;
use super::memory::{Memory, Props};
use super::tables::{Access, Hero, Scratch, Stage, Tables};
use crate::base::{Grid, Pos, field_of_view};
use crate::content::Content;
use crate::dungeon::Tile;

#[derive(Debug, Default)]
struct Field {
    /// The hero's place and the floor's shadows when it was worked out.
    from: Option<(Pos, u32)>,
    is_lit: Grid<bool>,
    lit: Vec<Pos>,
}

#[derive(Debug, Default)]
pub struct Sight {
    /// Worked out only when it is asked for, which in a replay is seldom.
    field: RefCell<Field>,
    pub memory: Memory,
}

impl Sight {
    pub fn over(tiles: &Grid<Tile>) -> Self {
        Self {
            field: RefCell::new(Field { is_lit: tiles.same_size(false), ..Field::default() }),
            memory: Memory::over(tiles),
        }
    }

    fn refresh(&self, hero: Pos, floor: &Floor, radius: i32) -> std::cell::RefMut<'_, Field> {
        let mut field = self.field.borrow_mut();
        let Field { from, is_lit, lit } = &mut *field;
        if from.replace((hero, floor.shadows)) != Some((hero, floor.shadows)) {
            lit.drain(..).for_each(|pos| is_lit[pos] = false);
            field_of_view(hero, radius, &|pos| floor.is_opaque(pos), &mut |pos| {
                if is_lit.contains(pos) && !std::mem::replace(&mut is_lit[pos], true) {
                    lit.push(pos);
                }
            });
        }
        field
    }

    /// Commits what the hero sees to memory.
    fn look(&mut self, hero: Pos, floor: &Floor, radius: i32, props: &impl Props) {
        drop(self.refresh(hero, floor, radius));
        let Field { is_lit, lit, .. } = self.field.get_mut();
        self.memory.take_in(lit, |pos| is_lit[pos], floor, props);
    }

    fn reaches(&self, hero: Pos, pos: Pos, floor: &Floor, radius: i32) -> bool {
        let is_near = (pos.x - hero.x).abs().max((pos.y - hero.y).abs()) <= radius;
        is_near && self.refresh(hero, floor, radius).is_lit.get(pos) == Some(&true)
    }
}

/// Whoever stands in something opaque is seen only from beside it.
fn is_hidden(from: Pos, pos: Pos, floor: &Floor) -> bool {
    floor.is_opaque(pos) && from.steps_to(pos) > 1
}

/// The two ways that a line can be drawn, neither with its first tile.
pub fn lines(from: Pos, to: Pos) -> [Vec<Pos>; 2] {
    let draw = |from: Pos, to: Pos| {
        BresenhamInclusive::new(Point::new(from.x, from.y), Point::new(to.x, to.y))
            .map(|point| Pos::new(point.x, point.y))
    };
    let mut backward: Vec<Pos> = draw(to, from).collect();
    backward.pop();
    backward.reverse();
    [draw(from, to).skip(1).collect(), backward]
}

impl<A: Access> Tables<'_, A> {
    pub fn hero_sees_tile(&self, pos: Pos) -> bool {
        self.sight.reaches(self.position(self.hero), pos, &self.floor, self.content.rules().sight.0)
    }

    pub fn sees_tile(&self, who: Entity, pos: Pos) -> bool {
        let from = self.position(who);
        if who == self.hero || pos == self.position(self.hero) {
            return self.hero_sees_tile(if who == self.hero { pos } else { from });
        }
        let is_clear = |line: &Vec<Pos>| {
            line.iter().all(|&between| between == pos || !self.floor.is_opaque(between))
        };
        from.steps_to(pos) <= 1
            || (from.steps_to(pos) <= self.content.rules().sight.0
                && lines(from, pos).iter().any(is_clear))
    }

    pub fn sees(&self, who: Entity, other: Entity) -> bool {
        self.would_see_creature_at(who, self.position(other))
    }

    pub fn would_see_creature_at(&self, who: Entity, pos: Pos) -> bool {
        !is_hidden(self.position(who), pos, &self.floor) && self.sees_tile(who, pos)
    }

    /// The others that a creature sees and that are `wanted`, oldest first.
    pub fn seen_by(&self, who: Entity, wanted: impl Fn(Entity) -> bool) -> Vec<Entity> {
        let (here, reach) = (self.position(who), self.content.rules().sight.0);
        let mut seen = Vec::new();
        for row in self.floor.occupants.rows_around(here, reach) {
            for &other in row.iter().flatten() {
                if other != who && wanted(other) && self.sees(who, other) {
                    seen.push(other);
                }
            }
        }
        seen.sort_by_key(|&other| self.creature(other).id);
        seen
    }
}

impl Stage<'_> {
    /// For a hero who is about to be taken from the spot.
    pub fn look(&mut self) {
        if self.scratch.is_watched {
            let (hero, radius) = (self.position(self.hero), self.content.rules().sight.0);
            self.sight.look(hero, &self.floor, radius, &self.props);
        }
    }

    /// The hero learns all the floor and the walls around it, and what lies there.
    pub fn reveal(&mut self) {
        let tiles = &self.floor.tiles;
        let is_near_floor = |pos: Pos| tiles.around(pos, 1).any(|tile| tile.is_open());
        let shown = Vec::from_iter(tiles.positions().filter(|&pos| is_near_floor(pos)));
        self.sight.memory.take_in(&shown, is_near_floor, &self.floor, &self.props);
    }
}

type Surroundings<'w> = (
    ReadExpect<'w, Hero>,
    ReadExpect<'w, Floor>,
    ReadStorage<'w, Position>,
    WriteExpect<'w, Sight>,
);

/// Commits what the hero sees to memory.
pub struct Look<'c>(pub &'c Content);

impl<'w> System<'w> for Look<'_> {
    type SystemData = (Surroundings<'w>, ReadStorage<'w, Prop>);

    fn run(&mut self, ((hero, floor, positions, mut sight), props): Self::SystemData) {
        if let Some(&Position(from)) = positions.get(hero.0) {
            sight.look(from, &floor, self.0.rules().sight.0, &props);
        }
    }
}

/// Finds the unaware monsters that can see the hero within their `notice`.
pub struct Notice<'c>(pub &'c Content);

impl<'w> System<'w> for Notice<'_> {
    type SystemData = (
        Surroundings<'w>,
        Entities<'w>,
        ReadStorage<'w, Creature>,
        ReadStorage<'w, Unaware>,
        WriteExpect<'w, Scratch>,
    );

    fn run(&mut self, (surroundings, entities, creatures, unaware, mut scratch): Self::SystemData) {
        let (hero, floor, positions, sight) = surroundings;
        let Some(&Position(hero)) = positions.get(hero.0) else { return };
        for (monster, creature, &Position(pos), _) in
            (&entities, &creatures, &positions, &unaware).join()
        {
            let is_near = creature
                .kind
                .monster()
                .is_some_and(|monster| pos.steps_to(hero) <= self.0[monster].notice.0);
            if is_near
                && !is_hidden(pos, hero, &floor)
                && sight.reaches(hero, pos, &floor, self.0.rules().sight.0)
            {
                scratch.stirring.push(monster);
            }
        }
        // They are alerted from the end of the list, oldest first.
        scratch.stirring.sort_by_key(|&monster| {
            std::cmp::Reverse(creatures.get(monster).map(|creature| creature.id))
        });
    }
}
