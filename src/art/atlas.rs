//! Every sprite and tile of some content on one sheet, and where to find each.

use std::collections::HashMap;

use super::tiles::Tiles;
use super::{Bitmap, Image, Neighbours, Pixel, SIDE, Terrain};
use crate::base::{
    CharacterId, ChestId, ConsumableId, ItemId, MonsterId, PickupId, Pos, SpriteId, TerrainId,
    TilesetId, kind,
};
use crate::content::{Color, Content, Tileset};

/// A place on the sheet, counted along its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Something that stands or lies on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Character(CharacterId),
    Monster(MonsterId),
    Item(ItemId),
    Consumable(ConsumableId),
    Terrain(TerrainId),
    Pickup(PickupId),
    Chest(ChestId),
}

/// How a subject is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub cell: Cell,
    /// What to multiply the cell by. Only a stand-in has one, so that many can share its cell.
    pub tint: Option<Color>,
}

/// Hands out cells, and gives equal pictures the same one.
#[derive(Debug, Default)]
pub(super) struct Packer(HashMap<Bitmap, Cell>);

impl Packer {
    pub fn add(&mut self, bitmap: Bitmap) -> Cell {
        let next = Cell(self.0.len() as u32);
        *self.0.entry(bitmap).or_insert(next)
    }

    fn finish(self) -> Vec<Bitmap> {
        let mut cells: Vec<_> = self.0.into_iter().collect();
        cells.sort_by_cached_key(|&(_, cell)| cell);
        cells.into_iter().map(|(bitmap, _)| bitmap).collect()
    }
}

#[derive(Debug)]
pub struct Atlas {
    cells: Vec<Bitmap>,
    sprites: Vec<Cell>,
    last_resort: Cell,
    tilesets: Vec<Tiles>,
    plain: Tiles,
}

impl Atlas {
    pub fn new(content: &Content) -> Self {
        let mut packer = Packer::default();
        let last_resort = packer.add(Bitmap::lozenge());
        let sprites = content.all::<kind::Sprite>();
        let sprites = sprites.map(|(_, sprite)| packer.add(Bitmap::of(sprite, content))).collect();
        let mut tiles = |tileset| Tiles::new(tileset, content, &mut packer);
        let plain = tiles(&Tileset::PLAIN);
        let tilesets = content.all::<kind::Tileset>().map(|(_, tileset)| tiles(tileset)).collect();
        Self { cells: packer.finish(), sprites, last_resort, tilesets, plain }
    }

    /// How many cells wide the sheet is.
    pub fn columns(&self) -> usize {
        self.cells.len().isqrt().next_power_of_two()
    }

    /// The packed sheet: cells of [`SIDE`] pixels, with no gaps.
    pub fn sheet(&self) -> Image {
        let columns = self.columns();
        let rows = self.cells.len().div_ceil(columns);
        let mut sheet = Image::filled(columns * SIDE, rows * SIDE, Pixel::CLEAR);
        for (index, bitmap) in self.cells.iter().enumerate() {
            sheet.stamp(index % columns * SIDE, index / columns * SIDE, bitmap, 1);
        }
        sheet
    }

    pub fn bitmap(&self, cell: Cell) -> &Bitmap {
        &self.cells[cell.index()]
    }

    /// A figure's pixels, with its tint applied.
    pub fn painted(&self, Figure { cell, tint }: Figure) -> Bitmap {
        self.bitmap(cell).tinted(tint.unwrap_or(Color::hex(0xffffff)))
    }

    pub fn sprite(&self, sprite: SpriteId) -> Cell {
        self.sprites[sprite.index()]
    }

    /// `content` is what the atlas was made from.
    pub fn figure(&self, content: &Content, subject: Subject) -> Figure {
        let rules = content.rules();
        let (own, stand_in, tint) = match subject {
            Subject::Character(id) => {
                (content[id].sprite, rules.character_sprite, Some(content[id].color))
            }
            Subject::Monster(id) => {
                (content[id].sprite, rules.monster_sprite, Some(content[id].color))
            }
            Subject::Pickup(id) => {
                (content[id].sprite, rules.pickup_sprite, Some(content[id].color))
            }
            Subject::Consumable(id) => {
                (content[id].sprite, rules.pickup_sprite, Some(content[id].color))
            }
            Subject::Terrain(id) => {
                (content[id].sprite, rules.terrain_sprite, Some(content[id].color))
            }
            Subject::Chest(id) => (content[id].sprite, rules.chest_sprite, Some(content[id].color)),
            Subject::Item(id) => {
                let item = &content[id];
                (item.sprite, content[item.slot].sprite.or(rules.item_sprite), item.color)
            }
        };
        let cell = own.or(stand_in).map_or(self.last_resort, |sprite| self.sprite(sprite));
        Figure { cell, tint: tint.filter(|_| own.is_none()) }
    }

    /// The finished, opaque picture of one tile. `pos` picks among the tileset's variants.
    pub fn tile(
        &self,
        tileset: Option<TilesetId>,
        terrain: Terrain,
        walls: Neighbours,
        pos: Pos,
    ) -> Cell {
        tileset.map_or(&self.plain, |id| &self.tilesets[id.index()]).cell(terrain, walls, pos)
    }
}
