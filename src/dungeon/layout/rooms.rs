//! The styles that give each plot a room: plain rooms, pillared halls, and drawn pieces.

use super::plots::{self, Rect, Room};
use super::stamp::Estate;
use crate::base::{Pos, Random, kind};
use crate::content::{Layout, Prefab};
use crate::dungeon::Tile;
use crate::dungeon::draft::Draft;

const ROOM_PLOT: [i32; 2] = [6, 5];
const HALL_PLOT: [i32; 2] = [8, 7];
/// By axis, the shortest side of a room.
const LEAST_ROOM: [i32; 2] = [4, 3];
/// Pieces tried on a plot before it gets a plain room.
const PIECE_TRIES: usize = 10;

pub(super) fn rooms(estate: &mut Estate, layout: &Layout, draft: &mut Draft, random: &mut Random) {
    for plot in plots::cut(std::mem::take(&mut estate.vacant), ROOM_PLOT, random) {
        let size = [0, 1].map(|axis| {
            let longest = plot.side(axis) - 1;
            random.between((longest - 2).max(LEAST_ROOM[axis]).min(longest), longest)
        });
        let inside = plot.room(size, random);
        inside.positions().for_each(|pos| draft.set(pos, Tile::Floor));
        let [width, height] = size;
        if width >= 6 && height >= 5 && random.one_in(2) {
            let is_pillar = |x, y| (x == 1 || x == width - 2) && (y == 1 || y == height - 2);
            raise(inside, is_pillar, pillar(layout, draft), draft);
        } else if width >= 5 && height >= 4 && random.one_in(3) {
            let is_corner = |x, y| (x == 0 || x == width - 1) && (y == 0 || y == height - 1);
            raise(inside, is_corner, Tile::Wall, draft);
        }
        estate.rooms.push(Room { plot, inside });
    }
}

pub(super) fn halls(estate: &mut Estate, layout: &Layout, draft: &mut Draft, random: &mut Random) {
    let pillar = pillar(layout, draft);
    let in_rows = layout.pillars.is_some_and(|terrain| draft.content[terrain].opaque);
    for plot in plots::cut(std::mem::take(&mut estate.vacant), HALL_PLOT, random) {
        let size = [0, 1].map(|axis| plot.side(axis) - 1);
        let inside = plot.room(size, random);
        inside.positions().for_each(|pos| draft.set(pos, Tile::Floor));
        let (along, pattern) = (usize::from(size[1] > size[0]), random.below(4));
        let is_pillar = |x, y| {
            // Counted from the nearer wall, so that every pattern is symmetrical.
            let inset = [i32::min(x, size[0] - 1 - x), i32::min(y, size[1] - 1 - y)];
            let (length, breadth) = (inset[along], inset[1 - along]);
            let is_spaced = |axis: usize| inset[axis] % 2 == 1 && inset[axis] * 2 + 2 != size[axis];
            match pattern {
                0 if size[0].min(size[1]) >= 6 => length >= 3 && breadth >= 2,
                1 if in_rows => {
                    is_spaced(along) && breadth >= 1 && breadth * 2 + 1 != size[1 - along]
                }
                _ if in_rows => is_spaced(1 - along) && length % 5 != 0,
                _ => breadth == 1 && is_spaced(along),
            }
        };
        let is_block = pattern == 0 && size[0].min(size[1]) >= 6;
        raise(inside, is_pillar, if is_block { Tile::Wall } else { pillar }, draft);
        estate.rooms.push(Room { plot, inside });
    }
}

/// Plots that no piece fits are left vacant.
pub(super) fn pieces(
    estate: &mut Estate,
    layout: &Layout,
    floor: i32,
    draft: &mut Draft,
    random: &mut Random,
) {
    let suits = |prefab: &&Prefab| {
        let has_tag = layout.tag.as_ref().is_none_or(|tag| prefab.tags.contains(tag));
        prefab.piece && prefab.floors.contains(floor) && has_tag
    };
    let pieces: Vec<_> =
        draft.content.all::<kind::Prefab>().map(|(_, one)| one).filter(suits).collect();
    let mut unfit = Vec::new();
    while let Some(last) = estate.vacant.len().checked_sub(1) {
        let is_built = (0..PIECE_TRIES).any(|_| {
            let piece = random.weighted(&pieces, |piece| piece.weight.0 as u32);
            piece.is_some_and(|piece| estate.build(last, piece, draft, random).is_some())
        });
        if !is_built {
            unfit.extend(estate.vacant.pop());
        }
    }
    estate.vacant = unfit;
}

fn pillar(layout: &Layout, draft: &Draft) -> Tile {
    layout.pillars.map_or(Tile::Wall, |terrain| Tile::of(Some(terrain), draft.content))
}

/// Sets the tiles of a room that a pattern picks by their column and row within it.
fn raise(room: Rect, pattern: impl Fn(i32, i32) -> bool, tile: Tile, draft: &mut Draft) {
    let Pos { x, y } = room.corner();
    for pos in room.positions().filter(|pos| pattern(pos.x - x, pos.y - y)) {
        draft.set(pos, tile);
    }
}

/// Joins neighbouring rooms by straight passages, up to `widest` across.
pub(super) fn join(rooms: &[Room], widest: i32, draft: &mut Draft, random: &mut Random) {
    let mut pairs = Vec::new();
    for (one, from) in rooms.iter().enumerate() {
        for (other, to) in rooms.iter().enumerate() {
            let axis = (0..2).find(|&axis| from.plot.0[axis][1] == to.plot.0[axis][0]);
            pairs.extend(axis.map(|axis| (one, other, axis)));
        }
    }
    random.shuffle(&mut pairs);
    // Each room starts as a district of its own. A passage within a district makes a loop.
    let mut districts: Vec<usize> = (0..rooms.len()).collect();
    for (one, other, axis) in pairs {
        let (kept, merged) = (districts[one], districts[other]);
        if kept == merged && !random.one_in(4) {
            continue;
        }
        let lanes = lanes(rooms[one].inside, rooms[other].inside, axis, draft);
        let Some(first) = random.pick(&lanes) else { continue };
        let (at, width) = (first.0[1 - axis][0], random.between(widest.min(2), widest));
        for lane in lanes.iter().filter(|lane| (at..at + width).contains(&lane.0[1 - axis][0])) {
            lane.positions().for_each(|pos| draft.set(pos, Tile::Floor));
        }
        districts.iter_mut().filter(|one| **one == merged).for_each(|one| *one = kept);
    }
}

/// Every straight passage that could be dug between two rooms.
fn lanes(from: Rect, to: Rect, axis: usize, draft: &Draft) -> Vec<Rect> {
    let across = 1 - axis;
    let facing = from.0[across][0].max(to.0[across][0])..from.0[across][1].min(to.0[across][1]);
    let [start, end] = [from.0[axis][1], to.0[axis][0]];
    let lanes = facing.map(|at| from.with(across, [at, at + 1]).with(axis, [start, end]));
    let is_way_at = |lane: Rect, step| draft.is_way(lane.with(axis, [step, step]).corner());
    lanes.filter(|&lane| is_way_at(lane, start - 1) && is_way_at(lane, end)).collect()
}
