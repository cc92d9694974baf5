//! Walls and floor. A style carves a shape; shared passes then make it whole and large enough.

mod caves;
mod mend;
mod rooms;

use super::Tile;
use crate::base::{Grid, Random};
use crate::content::Style;

/// One connected area inside an unbroken outer wall, with room for `things` if the size allows.
pub(super) fn carve(
    style: Style,
    [width, height]: [i32; 2],
    things: usize,
    random: &mut Random,
) -> Grid<Tile> {
    let mut tiles = Grid::filled(width, height, Tile::Wall);
    match style {
        Style::Rooms => rooms::carve(&mut tiles, random),
        Style::Caves => caves::carve(&mut tiles, random),
    }
    mend::connect(&mut tiles);
    let roomy = (things * 2).max(tiles.cells().len() / 4);
    mend::widen(&mut tiles, roomy, random);
    tiles
}
