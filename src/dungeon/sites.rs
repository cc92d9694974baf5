//! The free tiles of a floor, handed out one at a time by preference.

use super::Tile;
use crate::base::{Grid, Pos, Random};

/// Random tiles tried for each preference before the next is accepted.
const TRIES: usize = 48;

pub(super) struct Sites<'t> {
    tiles: &'t Grid<Tile>,
    /// Open tiles, some of which may have been taken since.
    free: Vec<Pos>,
    taken: Grid<bool>,
}

pub(super) type Preference<'a> = &'a dyn Fn(&Sites, Pos) -> bool;

impl<'t> Sites<'t> {
    pub fn new(tiles: &'t Grid<Tile>) -> Self {
        let free = tiles.positions().filter(|&pos| tiles[pos].is_open()).collect();
        Self { tiles, free, taken: tiles.same_size(false) }
    }

    /// A tile that meets the first preference that can be met, or else any; `None` when the floor is full.
    pub fn take(&mut self, preferences: &[Preference], random: &mut Random) -> Option<Pos> {
        for prefers in preferences {
            for _ in 0..TRIES {
                let &pos = random.pick(&self.free)?;
                if self.is_free(pos) && prefers(self, pos) {
                    return self.claim(pos);
                }
            }
        }
        std::iter::from_fn(|| random.draw(&mut self.free))
            .find(|&pos| !self.taken[pos])
            .and_then(|pos| self.claim(pos))
    }

    /// That very tile, if it is free.
    pub fn claim(&mut self, pos: Pos) -> Option<Pos> {
        self.is_free(pos).then(|| {
            self.taken[pos] = true;
            pos
        })
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_some_and(|tile| tile.is_open()) && !self.taken[pos]
    }

    /// How many of the eight tiles around are free.
    pub fn elbow_room(&self, pos: Pos) -> usize {
        ring(pos).into_iter().filter(|&around| self.is_free(around)).count()
    }

    /// Whether one can walk round the tile, so that what is put there is never in the way.
    pub fn is_aside(&self, pos: Pos) -> bool {
        let free = ring(pos).map(|around| self.is_free(around));
        let openings = (0..8).filter(|&index| free[index] && !free[(index + 1) % 8]).count();
        let touches_nothing =
            ring(pos).into_iter().all(|around| self.taken.get(around) != Some(&true));
        openings <= 1 && touches_nothing
    }
}

/// The eight tiles around one, clockwise.
fn ring(Pos { x, y }: Pos) -> [Pos; 8] {
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
        .map(|(dx, dy)| Pos::new(x + dx, y + dy))
}
