//! The one texture that all is drawn from. Sprites and letters are put on it when first needed.

use std::collections::HashMap;

use super::font::{Fonts, Letter};
use super::picture::{Area, Point};
use crate::art::{Atlas, Bitmap, Cell, SIDE};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    Solid,
    Sprite { cell: Cell, side: usize },
    Letter(Letter),
}

/// Pixels that the graphics card has yet to be given.
pub struct Upload {
    pub area: Area,
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Default)]
pub struct Sheet {
    fonts: Fonts,
    shelves: Shelves,
}

impl Sheet {
    pub const SIDE: usize = 2048;

    /// Call it between frames. Pieces that are still wanted come back by themselves.
    pub fn clear(&mut self) {
        self.shelves = Shelves::default();
    }

    pub fn is_nearly_full(&self) -> bool {
        self.shelves.bottom > Self::SIDE * 3 / 4
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.shelves.uploads)
    }

    pub fn solid(&mut self) -> Area {
        self.shelves.place(Piece::Solid, 3, 3, || vec![[255; 4]; 9]).grown(-1.0)
    }

    pub fn sprite(&mut self, atlas: &Atlas, cell: Cell, side: usize) -> Area {
        let pixels = || resized(atlas.bitmap(cell), side);
        self.shelves.place(Piece::Sprite { cell, side }, side, side, pixels)
    }

    pub fn letter(&mut self, letter: Letter) -> Area {
        let white = |coverage| [255, 255, 255, coverage];
        let pixels = || self.fonts.coverage(letter).into_iter().map(white).collect();
        self.shelves.place(Piece::Letter(letter), letter.width, letter.height, pixels)
    }
}

/// Pieces lie in rows, each row as high as its tallest.
#[derive(Default)]
struct Shelves {
    places: HashMap<Piece, Area>,
    uploads: Vec<Upload>,
    left: usize,
    top: usize,
    bottom: usize,
}

impl Shelves {
    fn place(
        &mut self,
        piece: Piece,
        width: usize,
        height: usize,
        pixels: impl FnOnce() -> Vec<[u8; 4]>,
    ) -> Area {
        *self.places.entry(piece).or_insert_with(|| {
            if self.left + width > Sheet::SIDE {
                (self.left, self.top) = (0, self.bottom);
            }
            let point = |x: usize, y: usize| Point::new(x as f32, y as f32);
            let area = Area::new(point(self.left, self.top), point(width, height));
            self.left += width;
            self.bottom = self.bottom.max(self.top + height);
            // What does not fit is wrong for one frame, after which the sheet is cleared.
            if self.bottom <= Sheet::SIDE && width * height > 0 {
                self.uploads.push(Upload { area, pixels: pixels() });
            }
            area
        })
    }
}

/// Each pixel is the mean of four samples, so that an icon at one and a half times stays even.
fn resized(bitmap: &Bitmap, side: usize) -> Vec<[u8; 4]> {
    let source = |at: usize, half: usize| (4 * at + 2 * half + 1) * SIDE / (4 * side);
    let pixel = |index: usize| {
        let samples = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(across, down)| {
            bitmap.at(source(index % side, across), source(index / side, down)).0.map(u32::from)
        });
        let opacity: u32 = samples.iter().map(|sample| sample[3]).sum();
        let mean = |channel: usize| {
            samples.iter().map(|sample| sample[channel] * sample[3]).sum::<u32>() / opacity.max(1)
        };
        [mean(0), mean(1), mean(2), opacity / 4].map(|channel| channel as u8)
    };
    (0..side * side).map(pixel).collect()
}
