//! Symmetric shadowcasting: if one open tile sees another, that one sees it too.
//!
//! It gives exactly what bracket-lib's does, which a test holds it to. That one reduces fractions
//! and fills a hash set, and was half the cost of a bot's turn.

use super::Pos;

/// A slope as a rise over a positive run.
type Slope = (i32, i32);

/// Calls `reveal` for each tile in view, some of them twice. Whatever is off the map must be opaque.
pub fn field_of_view(
    origin: Pos,
    radius: i32,
    is_opaque: &impl Fn(Pos) -> bool,
    reveal: &mut impl FnMut(Pos),
) {
    reveal(origin);
    let [north, east, south, west] = Pos::default().neighbours();
    for (forward, sideways) in [(north, east), (south, east), (east, south), (west, south)] {
        Quadrant { origin, forward, sideways, radius, is_opaque, reveal }.scan(1, (-1, 1), (1, 1));
    }
}

struct Quadrant<'f, O, R> {
    origin: Pos,
    /// One step deeper, and one column along.
    forward: Pos,
    sideways: Pos,
    radius: i32,
    is_opaque: &'f O,
    reveal: &'f mut R,
}

impl<O: Fn(Pos) -> bool, R: FnMut(Pos)> Quadrant<'_, O, R> {
    fn scan(&mut self, depth: i32, mut start: Slope, end: Slope) {
        if depth > self.radius {
            return;
        }
        // A tile counts when the slope passes its middle; ties go inward.
        let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * depth * end.0).div_euclid(2 * end.1);
        let mut was_opaque = None;
        let reach = self.radius * (self.radius + 1) - depth * depth;
        let Self { origin, forward, sideways, .. } = *self;
        let middle = Pos::new(origin.x + depth * forward.x, origin.y + depth * forward.y);
        for column in first..last + 1 {
            if column * column > reach {
                continue;
            }
            let pos = Pos::new(middle.x + column * sideways.x, middle.y + column * sideways.y);
            let is_opaque = (self.is_opaque)(pos);
            if is_opaque || (column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0)
            {
                (self.reveal)(pos);
            }
            let edge = (2 * column - 1, 2 * depth);
            match (was_opaque.replace(is_opaque), is_opaque) {
                (Some(true), false) => start = edge,
                (Some(false), true) => self.scan(depth + 1, start, edge),
                _ => {}
            }
        }
        if was_opaque == Some(false) {
            self.scan(depth + 1, start, end);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};

    use super::*;
    use crate::base::{Grid, Purpose, Random, Seed};

    struct Walls(Grid<bool>);

    impl BaseMap for Walls {
        fn is_opaque(&self, index: usize) -> bool {
            self.0.cells()[index]
        }
    }

    impl Algorithm2D for Walls {
        fn dimensions(&self) -> Point {
            Point::new(self.0.width(), self.0.height())
        }
    }

    #[test]
    fn it_sees_what_the_library_sees() {
        for seed in 0..500 {
            let mut random = Random::stream(Seed(seed), Purpose::Layout, 0, 0);
            let sparseness = random.below(12) + 2;
            let walls = Walls(Grid::filled(25, 25, ()).map(|()| random.one_in(sparseness)));
            let (origin, radius) =
                (Pos::new(random.between(0, 24), random.between(0, 24)), random.between(1, 14));
            let mut own = BTreeSet::new();
            field_of_view(origin, radius, &|pos| walls.0.get(pos) != Some(&false), &mut |pos| {
                _ = own.insert(pos)
            });
            own.retain(|&pos| walls.0.contains(pos));
            let oracle = FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(
                Point::new(origin.x, origin.y),
                radius,
                &walls,
            );
            let oracle: BTreeSet<_> = oracle
                .into_iter()
                .map(|point| Pos::new(point.x, point.y))
                .filter(|&pos| walls.0.contains(pos))
                .collect();
            assert_eq!(own, oracle, "seed {seed}");
        }
    }
}
