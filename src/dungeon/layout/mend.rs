//! Passes that every style ends with.

use crate::base::{Distances, Grid, Pos, Random};
use crate::dungeon::Tile;

/// Tunnels from each separate area to the nearest that is already joined.
pub(super) fn connect(tiles: &mut Grid<Tile>) {
    let mut joined = tiles.same_size(false);
    let mut search = Distances::over(tiles);
    let mut is_first = true;
    for pos in tiles.positions() {
        if !tiles[pos].is_open() || joined[pos] {
            continue;
        }
        if !std::mem::take(&mut is_first) {
            search.restart(pos);
            let nearest = search.search(|next| tiles.is_interior(next), |next| joined[next]);
            nearest
                .into_iter()
                .flat_map(|goal| search.trail(goal))
                .for_each(|dug| tiles[dug] = Tile::Floor);
        }
        search.restart(pos);
        search.search(|next| tiles[next].is_open() && !joined[next], |_| false);
        search.found().iter().for_each(|&reached| joined[reached] = true);
    }
}

/// Crumbles walls beside the floor until `wanted` tiles are open, or only the outer wall is left.
pub(super) fn widen(tiles: &mut Grid<Tile>, wanted: usize, random: &mut Random) {
    let mut open = tiles.cells().iter().filter(|tile| tile.is_open()).count();
    if open >= wanted {
        return;
    }
    let mut edge: Vec<Pos> =
        tiles.positions().filter(|&pos| tiles[pos].is_open()).flat_map(Pos::neighbours).collect();
    if open == 0 {
        edge.push(Pos::new(tiles.width() / 2, tiles.height() / 2));
    }
    while open < wanted
        && let Some(pos) = random.draw(&mut edge)
    {
        if tiles.is_interior(pos) && !tiles[pos].is_open() {
            tiles[pos] = Tile::Floor;
            open += 1;
            edge.extend(pos.neighbours());
        }
    }
}
