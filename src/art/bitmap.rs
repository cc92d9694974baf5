//! One sprite's pixels.

use std::io::Cursor;

use png::{Decoder, Transformations};

use crate::content::{Color, Content, InkKey, Sprite};

/// The width and height of every sprite and tile.
pub const SIDE: usize = Sprite::SIDE;

/// Red, green, blue and alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pixel(pub [u8; 4]);

impl Pixel {
    pub const CLEAR: Self = Self([0; 4]);

    fn with_channels(self, change: impl Fn(usize, u32) -> u32) -> Self {
        let channel = |index: usize| change(index, self.0[index].into()).min(255) as u8;
        Self([channel(0), channel(1), channel(2), self.0[3]])
    }

    /// At `percent` of its brightness.
    pub fn lit(self, percent: u32) -> Self {
        self.with_channels(|_, value| value * percent / 100)
    }

    pub fn tinted(self, Color(tint): Color) -> Self {
        self.with_channels(|index, value| value * u32::from(tint[index]) / 255)
    }

    pub fn over(self, below: Self) -> Self {
        let alpha = u32::from(self.0[3]);
        let mut mixed = self.with_channels(|index, value| {
            (value * alpha + u32::from(below.0[index]) * (255 - alpha)) / 255
        });
        mixed.0[3] = self.0[3].max(below.0[3]);
        if below == Self::CLEAR { self } else { mixed }
    }
}

impl From<Color> for Pixel {
    fn from(Color([red, green, blue]): Color) -> Self {
        Self([red, green, blue, 255])
    }
}

/// Rows from the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bitmap(pub [[Pixel; SIDE]; SIDE]);

impl Bitmap {
    /// From the pixel at each `(x, y)`.
    pub fn drawn(pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        Self(std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y))))
    }

    pub fn of(sprite: &Sprite, content: &Content) -> Self {
        if let Some(png) = &sprite.png {
            return Self::decoded(&png.bytes).unwrap_or_else(Self::lozenge);
        }
        let mut colors = [Pixel::CLEAR; InkKey::COUNT];
        let shared = sprite.palette.iter().flat_map(|&palette| &content[palette].inks);
        for ink in shared.chain(&sprite.inks) {
            colors[usize::from(ink.key.0)] = ink.color.into();
        }
        // Loading has checked the rows' lengths and keys.
        let keys = sprite.rows.as_ref().map(|rows| rows.text().as_bytes());
        Self::drawn(|x, y| {
            keys.map_or(Pixel::CLEAR, |keys| colors[usize::from(keys[y * (SIDE + 1) + x])])
        })
    }

    fn decoded(png: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut bytes = [0; SIDE * SIDE * 4];
        let frame = decoder.read_info().ok()?.next_frame(&mut bytes).ok()?;
        let samples = frame.color_type.samples();
        Some(Self::drawn(|x, y| match bytes[(y * SIDE + x) * samples..][..samples] {
            [grey, alpha] => Pixel([grey, grey, grey, alpha]),
            [red, green, blue, alpha] => Pixel([red, green, blue, alpha]),
            _ => Pixel::CLEAR,
        }))
    }

    /// The last resort, for content that has no art at all.
    pub(super) fn lozenge() -> Self {
        let from_middle = |at: usize| (2 * at).abs_diff(SIDE - 1);
        Self::drawn(|x, y| match from_middle(x) + from_middle(y) {
            0..=10 => Pixel([255; 4]),
            11..=12 => Pixel([0, 0, 0, 255]),
            _ => Pixel::CLEAR,
        })
    }

    pub fn at(&self, x: usize, y: usize) -> Pixel {
        self.0[y][x]
    }

    pub fn tinted(&self, tint: Color) -> Self {
        Self::drawn(|x, y| self.at(x, y).tinted(tint))
    }
}
