//! Short cuts, so that there is somewhere to run.

use super::plots::Rect;
use crate::base::{Direction, Distances, Pos, Random};
use crate::content::Loops;
use crate::dungeon::Tile;
use crate::dungeon::draft::{Draft, ring};

/// The longest short cut, in tiles dug.
const LONGEST: usize = 5;
/// Places tried for each short cut.
const TRIES: i32 = 10;
/// The fewest tiles of a wall that is worth running round.
const LEAST_MASS: usize = 6;

/// A straight line of blocked tiles between two ways.
#[derive(Clone, Copy)]
struct Cut {
    from: Pos,
    to: Pos,
    direction: Direction,
}

pub(super) fn cut(loops: &Loops, draft: &mut Draft, random: &mut Random) {
    let (mut cuts, mut walk) = (cuts(draft), Distances::over(draft.tiles()));
    let mut try_one = |detour: i32, draft: &mut Draft, random: &mut Random| {
        let Cut { from, to, direction } = random.draw(&mut cuts)?;
        walk.restart(from);
        walk.spread(|pos| draft.is_way(pos), (detour + from.steps_to(to)) as u16);
        let saves = walk.to(to).is_none();
        let line = std::iter::successors(Some(from), |pos| Some(pos.step(direction)));
        for pos in line.take_while(|&pos| saves && pos != to) {
            if !draft.is_way(pos) {
                draft.open_up(pos, loops.bridge);
            }
        }
        Some(saves)
    };
    let wanted = loops.count.roll(random);
    let tries = (0..wanted * TRIES).map_while(|_| try_one(loops.detour.0, draft, random));
    tries.filter(|&is_cut| is_cut).take(wanted as usize).count();
    if loops.count.high == 0 || has_loop(draft) {
        return;
    }
    for _ in 0..TRIES * 6 {
        if try_one(LEAST_MASS as i32 + 2, draft, random) == Some(true) && has_loop(draft) {
            return;
        }
    }
    drop_rock(draft, random);
}

fn cuts(draft: &Draft) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for from in draft.tiles().positions().filter(|&pos| draft.is_way(pos)) {
        for direction in [Direction::East, Direction::South] {
            let (side, mut to, mut length) = (direction.clockwise(), from.step(direction), 0);
            // A cut that ran along a way would only eat its wall.
            let is_diggable = |pos: Pos| {
                !draft.is_way(pos)
                    && draft.is_unclaimed(pos)
                    && !draft.is_way(pos.step(side))
                    && !draft.is_way(pos.step(side.opposite()))
            };
            while length < LONGEST && is_diggable(to) {
                (to, length) = (to.step(direction), length + 1);
            }
            if length > 0 && draft.is_way(to) {
                cuts.push(Cut { from, to, direction });
            }
        }
    }
    cuts
}

/// Whether some large enough mass of solid tiles stands free of the outer wall, even at its corners.
fn has_loop(draft: &Draft) -> bool {
    let tiles = draft.tiles();
    let mut unseen = tiles.map(|tile| !tile.is_open());
    let mut stack = vec![Pos::default()];
    while let Some(pos) = stack.pop() {
        for next in ring(pos) {
            if unseen.get(next) == Some(&true) {
                unseen[next] = false;
                stack.push(next);
            }
        }
    }
    let mut mass = Distances::over(tiles);
    tiles.positions().filter(|&pos| unseen[pos]).any(|pos| {
        mass.restart(pos);
        mass.spread(|next| unseen[next], LEAST_MASS as u16);
        mass.found().len() >= LEAST_MASS
    })
}

/// For a floor so open that no short cut saves anything.
fn drop_rock(draft: &mut Draft, random: &mut Random) {
    let block =
        |Pos { x, y }, rim| Rect([[x - rim, x + 3 + rim], [y - rim, y + 2 + rim]]).positions();
    let is_clear = |pos| draft.is_unclaimed(pos) && draft.is_way(pos);
    let clearings: Vec<_> =
        draft.tiles().positions().filter(|&pos| block(pos, 1).all(is_clear)).collect();
    if draft.sites() >= draft.sites_wanted() + LEAST_MASS
        && let Some(&corner) = random.pick(&clearings)
    {
        block(corner, 0).for_each(|pos| draft.set(pos, Tile::Wall));
    }
}
