//! Rooms: the floor is cut into plots, each plot gets a room, and neighbours are joined.

use crate::base::{Grid, Pos, Random};
use crate::dungeon::Tile;

/// By axis, the shortest side of a plot: a room and the wall after it.
const LEAST_PLOT: [i32; 2] = [6, 5];
/// By axis, the shortest side of a room.
const LEAST_ROOM: [i32; 2] = [4, 3];

/// By axis, where it starts and where it ends, the end left out.
#[derive(Clone, Copy)]
struct Rect([[i32; 2]; 2]);

impl Rect {
    fn side(self, axis: usize) -> i32 {
        self.0[axis][1] - self.0[axis][0]
    }

    fn with(mut self, axis: usize, extent: [i32; 2]) -> Self {
        self.0[axis] = extent;
        self
    }

    fn fill(self, tiles: &mut Grid<Tile>, tile: Tile) {
        let [[left, right], [top, bottom]] = self.0;
        for y in top..bottom {
            (left..right).for_each(|x| tiles[Pos::new(x, y)] = tile);
        }
    }
}

pub(super) fn carve(tiles: &mut Grid<Tile>, random: &mut Random) {
    let plots = cut(Rect([[1, tiles.width()], [1, tiles.height()]]), random);
    let rooms: Vec<Rect> = plots.iter().map(|&plot| room_in(plot, random)).collect();
    for &room in &rooms {
        room.fill(tiles, Tile::Floor);
        add_pillars(room, tiles, random);
    }
    let mut passages = Vec::new();
    for (one, other, axis) in neighbours(&plots) {
        passages.extend(
            passage(rooms[one], rooms[other], axis, random).map(|passage| (one, other, passage)),
        );
    }
    random.shuffle(&mut passages);
    // Each room starts as a district of its own. A passage within a district makes a loop.
    let mut districts: Vec<usize> = (0..rooms.len()).collect();
    for (one, other, passage) in passages {
        let (kept, merged) = (districts[one], districts[other]);
        if kept != merged || random.one_in(3) {
            passage.fill(tiles, Tile::Floor);
            districts
                .iter_mut()
                .filter(|district| **district == merged)
                .for_each(|district| *district = kept);
        }
    }
}

fn cut(whole: Rect, random: &mut Random) -> Vec<Rect> {
    let (mut plots, mut uncut) = (Vec::new(), vec![whole]);
    while let Some(plot) = uncut.pop() {
        let axis = usize::from(plot.side(1) * LEAST_PLOT[0] > plot.side(0) * LEAST_PLOT[1]);
        let ([start, end], least) = (plot.0[axis], LEAST_PLOT[axis]);
        let spare = plot.side(axis) - 2 * least;
        if spare < 0 || (spare < 2 && random.one_in(3)) {
            plots.push(plot);
        } else {
            let at = start + least + random.between(0, spare);
            uncut.extend([plot.with(axis, [start, at]), plot.with(axis, [at, end])]);
        }
    }
    plots
}

fn room_in(plot: Rect, random: &mut Random) -> Rect {
    Rect([0, 1].map(|axis| {
        let longest = plot.side(axis) - 1;
        let side = random.between((longest - 3).max(LEAST_ROOM[axis]), longest);
        let start = plot.0[axis][0] + random.between(0, longest - side);
        [start, start + side]
    }))
}

fn add_pillars(room: Rect, tiles: &mut Grid<Tile>, random: &mut Random) {
    if room.side(0) >= 7 && room.side(1) >= 5 && random.one_in(2) {
        let [[left, right], [top, bottom]] = room.0;
        for (x, y) in [
            (left + 1, top + 1),
            (right - 2, top + 1),
            (left + 1, bottom - 2),
            (right - 2, bottom - 2),
        ] {
            tiles[Pos::new(x, y)] = Tile::Wall;
        }
    }
}

/// Each plot, a plot that starts where it ends, and the axis along which that is so.
fn neighbours(plots: &[Rect]) -> impl Iterator<Item = (usize, usize, usize)> {
    let pairs = (0..plots.len()).flat_map(|one| (0..plots.len()).map(move |other| (one, other)));
    pairs.filter_map(|(one, other)| {
        let axis = (0..2).find(|&axis| plots[one].0[axis][1] == plots[other].0[axis][0])?;
        Some((one, other, axis))
    })
}

/// A straight corridor, if the rooms face each other.
fn passage(from: Rect, to: Rect, axis: usize, random: &mut Random) -> Option<Rect> {
    let across = 1 - axis;
    let (start, end) =
        (from.0[across][0].max(to.0[across][0]), from.0[across][1].min(to.0[across][1]));
    (start < end).then(|| {
        let at = random.between(start, end - 1);
        from.with(across, [at, at + 1]).with(axis, [from.0[axis][1], to.0[axis][0]])
    })
}
