//! Keeps a floor whole, and large enough.

use crate::base::{Distances, Grid, Pos, Random, TerrainId};
use crate::dungeon::Tile;
use crate::dungeon::draft::Draft;

/// A pocket of fewer tiles is filled in rather than joined.
const LEAST_POCKET: usize = 4;

/// Joins all ways into one, by the shortest tunnels and bridges. Tiny pockets become `filling`.
pub(super) fn connect(draft: &mut Draft, filling: Tile, bridge: Option<TerrainId>) {
    let mut joined = draft.tiles().same_size(false);
    let mut came_from: Grid<Option<Pos>> = joined.same_size(None);
    let (mut area, mut is_first) = (Distances::over(&joined), true);
    for pos in joined.positions() {
        if !draft.is_way(pos) || joined[pos] {
            continue;
        }
        area.restart(pos);
        area.search(|next| draft.is_way(next), |_| false);
        let is_loose = |&pos: &Pos| draft.is_unclaimed(pos);
        let found = area.found();
        if found.len() < LEAST_POCKET && found.iter().all(is_loose) && draft.has_sites_to_spare() {
            for &pos in found {
                draft.set(pos, filling);
            }
            continue;
        }
        let is_apart = !std::mem::take(&mut is_first);
        let line = if is_apart { tunnel(found, &joined, &mut came_from, draft) } else { vec![] };
        mark(found, &mut joined);
        for &step in &line {
            if !draft.is_way(step) {
                draft.open_up(step, bridge);
            }
        }
        // The tunnel may have broken into other areas on its way.
        if let Some(&dug) = line.iter().find(|&&step| !joined[step]) {
            area.restart(dug);
            area.search(|next| draft.is_way(next) && !joined[next], |_| false);
            mark(area.found(), &mut joined);
        }
    }
}

fn mark(area: &[Pos], joined: &mut Grid<bool>) {
    for &pos in area {
        joined[pos] = true;
    }
}

/// The shortest line from any tile of an area to one that is joined.
fn tunnel(
    area: &[Pos],
    joined: &Grid<bool>,
    came_from: &mut Grid<Option<Pos>>,
    draft: &Draft,
) -> Vec<Pos> {
    let (mut queue, mut line) = (area.to_vec(), Vec::new());
    for &pos in area {
        came_from[pos] = Some(pos);
    }
    let mut index = 0;
    while let Some(&from) = queue.get(index) {
        index += 1;
        if joined[from] {
            let back = |&pos: &Pos| came_from[pos].filter(|&before| before != pos);
            line.extend(std::iter::successors(Some(from), back));
            break;
        }
        for next in from.neighbours() {
            if came_from[next].is_none() && (draft.is_unclaimed(next) || draft.is_way(next)) {
                came_from[next] = Some(from);
                queue.push(next);
            }
        }
    }
    for pos in queue {
        came_from[pos] = None;
    }
    line
}

/// Crumbles walls beside the floor until there are `wanted` sites, or nothing is left to crumble.
pub(super) fn widen(draft: &mut Draft, wanted: usize, random: &mut Random) {
    if draft.sites() >= wanted {
        return;
    }
    let tiles = draft.tiles();
    let mut edge: Vec<Pos> =
        tiles.positions().filter(|&pos| draft.is_way(pos)).flat_map(Pos::neighbours).collect();
    if edge.is_empty() {
        edge.push(Pos::new(tiles.width() / 2, tiles.height() / 2));
    }
    while draft.sites() < wanted
        && let Some(pos) = random.draw(&mut edge)
    {
        if draft.is_unclaimed(pos) && !draft.is_way(pos) {
            draft.set(pos, Tile::Floor);
            edge.extend(pos.neighbours());
        }
    }
}

/// Walls up harmful ground that other terrain has cut off from every way.
pub(super) fn seal(draft: &mut Draft) {
    let tiles = draft.tiles();
    let Some(way) = tiles.positions().find(|&pos| draft.is_way(pos)) else { return };
    let reach = Distances::flood(tiles, way, |pos| draft.is_open(pos));
    for pos in tiles.positions() {
        if draft.is_open(pos) && reach.to(pos).is_none() {
            draft.set(pos, Tile::Wall);
        }
    }
}
