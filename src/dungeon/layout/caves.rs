//! Caves: noise, smoothed by a cellular automaton.

use crate::base::{Pos, Random};
use crate::dungeon::Tile;
use crate::dungeon::draft::Draft;

const OPEN_PERCENT: u32 = 54;
const SMOOTHINGS: usize = 3;

pub(super) fn carve(draft: &mut Draft, random: &mut Random) {
    let tiles = draft.tiles();
    let (width, height) = (tiles.width(), tiles.height());
    let mut open = tiles.same_size(0u8);
    for pos in tiles.positions().filter(|&pos| tiles.is_interior(pos)) {
        open[pos] = u8::from(random.below(100) < OPEN_PERCENT);
    }
    for _ in 0..SMOOTHINGS {
        let before = open.clone();
        for y in 1..height - 1 {
            let column = |x| {
                before[Pos::new(x, y - 1)] + before[Pos::new(x, y)] + before[Pos::new(x, y + 1)]
            };
            let (mut left, mut middle) = (column(0), column(1));
            for x in 1..width - 1 {
                let right = column(x + 1);
                open[Pos::new(x, y)] = u8::from(left + middle + right >= 5);
                (left, middle) = (middle, right);
            }
        }
    }
    for pos in open.positions() {
        if open[pos] == 1 && draft.is_unclaimed(pos) {
            draft.set(pos, Tile::Floor);
        }
    }
}
