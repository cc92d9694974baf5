//! A tileset's sprites, finished with the edges and shadows that a tile's neighbours call for.

use super::atlas::Packer;
use super::{Bitmap, Cell, Pixel, SIDE};
use crate::base::{Fingerprint, Pos, SpriteId};
use crate::content::{Color, Content, Tileset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Ground,
    Wall,
    OpenStairs,
    ShutStairs,
}

/// Which of the eight tiles around one are walls, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(u16);

impl Neighbours {
    /// Count what is off the map or not yet seen as wall, so that no edge gives away a room.
    pub fn around(pos: Pos, is_wall: impl Fn(Pos) -> bool) -> Self {
        let offsets = (-1..=1).flat_map(|y| (-1..=1).map(move |x| (x, y)));
        let walls = offsets.filter(|&(x, y)| is_wall(Pos::new(pos.x + x, pos.y + y)));
        Self(walls.map(|(x, y)| Self::bit(x, y)).sum())
    }

    fn bit(x: i32, y: i32) -> u16 {
        1 << ((y + 1) * 3 + x + 1)
    }

    fn wall(self, x: i32, y: i32) -> bool {
        self.0 & Self::bit(x, y) != 0
    }
}

/// How many pixels of edging run along a wall's open sides.
const EDGE: usize = 4;
/// How bright the ground is, by its distance from the wall that shades it.
const SHADOW: [u32; 5] = [52, 62, 74, 86, 94];

/// The finishes of one sprite, indexed by its flags as the bits of a number.
type Finishes = Vec<Cell>;

fn finish_index(flags: &[bool]) -> usize {
    flags.iter().rev().fold(0, |index, &flag| index * 2 + usize::from(flag))
}

fn finishes<const FLAGS: usize>(
    packer: &mut Packer,
    pixel: impl Fn([bool; FLAGS], usize, usize) -> Pixel,
) -> Finishes {
    let finish = |index: usize| {
        let flags = std::array::from_fn(|bit| index >> bit & 1 == 1);
        packer.add(Bitmap::drawn(|x, y| pixel(flags, x, y)))
    };
    (0..1 << FLAGS).map(finish).collect()
}

#[derive(Debug)]
pub(super) struct Tiles {
    grounds: Vec<Finishes>,
    tops: Vec<Finishes>,
    faces: Vec<Finishes>,
    open_stairs: Finishes,
    shut_stairs: Finishes,
}

impl Tiles {
    pub fn new(tileset: &Tileset, content: &Content, packer: &mut Packer) -> Self {
        let stand_ins = content.rules().tile_sprites.map_or(&Tileset::PLAIN, |id| &content[id]);
        // Its own sprites, else the stand-ins in its colour, else that colour flat. Never empty.
        let bitmaps = |part: fn(&Tileset) -> &[SpriteId], color: Color, flat: u32| -> Vec<Bitmap> {
            let draw = |&id: &SpriteId| Bitmap::of(&content[id], content);
            match (part(tileset), part(stand_ins)) {
                ([], []) => vec![Bitmap::drawn(|_, _| Pixel::from(color).lit(flat))],
                ([], shared) => shared.iter().map(|id| draw(id).tinted(color)).collect(),
                (own, _) => own.iter().map(draw).collect(),
            }
        };
        let grounds = bitmaps(|set| &set.grounds, tileset.ground, 35);
        let tops = bitmaps(|set| &set.tops, tileset.wall, 20);
        let faces = bitmaps(|set| &set.faces, tileset.wall, 70);
        let edging = &bitmaps(|set| set.edging.as_slice(), tileset.wall, 100)[0];
        let open = &bitmaps(|set| set.stairs.as_slice(), Color::hex(0xffffff), 90)[0];
        let shut = &bitmaps(|set| set.shut_stairs.as_slice(), Color::hex(0xffffff), 50)[0];

        let mut on_ground = |bitmap: &Bitmap| {
            finishes(packer, |walls, x, y| {
                bitmap.at(x, y).over(grounds[0].at(x, y)).lit(light(walls, x, y))
            })
        };
        Self {
            open_stairs: on_ground(open),
            shut_stairs: on_ground(shut),
            grounds: grounds.iter().map(on_ground).collect(),
            tops: (tops.iter())
                .map(|top| finishes(packer, |open, x, y| top_pixel(top, edging, open, x, y)))
                .collect(),
            faces: (faces.iter())
                .map(|face| finishes(packer, |open, x, y| face_pixel(face, edging, open, x, y)))
                .collect(),
        }
    }

    pub fn cell(&self, terrain: Terrain, walls: Neighbours, pos: Pos) -> Cell {
        let hash = Fingerprint::of([pos.x.to_le_bytes(), pos.y.to_le_bytes()].as_flattened());
        let pick = |variants: &[Finishes], flags: &[bool]| {
            variants[(hash.bits() % variants.len() as u64) as usize][finish_index(flags)]
        };
        let open = |x, y| !walls.wall(x, y);
        let shade = [walls.wall(0, -1), walls.wall(-1, 0), walls.wall(-1, -1)];
        match terrain {
            Terrain::Ground => pick(&self.grounds, &shade),
            Terrain::OpenStairs => self.open_stairs[finish_index(&shade)],
            Terrain::ShutStairs => self.shut_stairs[finish_index(&shade)],
            Terrain::Wall if open(0, 1) => pick(&self.faces, &[open(-1, 0), open(1, 0)]),
            Terrain::Wall => {
                // A neighbour's face lies lower than this top, just as open ground does.
                let [west, east] = [-1, 1].map(|x| open(x, 0) || open(x, 1));
                pick(&self.tops, &[open(0, -1), west, east, open(-1, -1), open(1, -1)])
            }
        }
    }
}

/// The least of the distances that count.
fn nearest<const N: usize>(counts: [bool; N], distances: [usize; N]) -> usize {
    let counted = counts.into_iter().zip(distances).filter(|&(counts, _)| counts);
    counted.map(|(_, distance)| distance).min().unwrap_or(SIDE)
}

/// Light comes from the top left, so the walls to the north, west and north-west cast shadows.
fn light(walls: [bool; 3], x: usize, y: usize) -> u32 {
    SHADOW.get(nearest(walls, [y, x + 1, y.max(x + 1)])).copied().unwrap_or(100)
}

/// `open` is for north, west, east, north-west and north-east.
fn top_pixel(top: &Bitmap, edging: &Bitmap, open: [bool; 5], x: usize, y: usize) -> Pixel {
    let east = SIDE - 1 - x;
    match nearest(open, [y, x, east, y.max(x), y.max(east)]) {
        0 => edging.at(x, y).lit(45),
        1 => edging.at(x, y).lit(118),
        depth if depth < EDGE => edging.at(x, y),
        EDGE => top.at(x, y).lit(60),
        _ => top.at(x, y),
    }
}

/// The edging caps the face, and hides its first rows. `open` is for west and east.
fn face_pixel(face: &Bitmap, edging: &Bitmap, open: [bool; 2], x: usize, y: usize) -> Pixel {
    let pixel = match y {
        0 => edging.at(x, y).lit(60),
        1 => edging.at(x, y).lit(118),
        _ if y < EDGE => edging.at(x, y),
        EDGE => face.at(x, y).lit(55),
        _ => face.at(x, y),
    };
    if nearest(open, [x, SIDE - 1 - x]) == 0 { pixel.lit(45) } else { pixel }
}
