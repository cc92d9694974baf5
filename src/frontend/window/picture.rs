//! One frame as a list of coloured rectangles, ready for the graphics card.

use std::ops::{Add, Mul, Sub};

use super::font::Letter;
use super::sheet::Sheet;
use crate::art::{Atlas, Cell, Figure, SIDE};
use crate::base::Pos;
use crate::content::Color;

/// In pixels or in tiles, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ZERO: Self = Self::both(0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub const fn both(value: f32) -> Self {
        Self::new(value, value)
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn round(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self::new(pos.x as f32, pos.y as f32)
    }
}

impl From<Point> for [f32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub at: Point,
    pub size: Point,
}

impl Area {
    pub const fn new(at: Point, size: Point) -> Self {
        Self { at, size }
    }

    pub fn end(self) -> Point {
        self.at + self.size
    }

    pub fn middle(self) -> Point {
        self.at + self.size * 0.5
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.at + by, self.size)
    }

    pub fn grown(self, by: f32) -> Self {
        Self::new(self.at - Point::both(by), self.size + Point::both(2.0 * by))
    }

    /// The part with this left, top, width and height, each as a share of the whole.
    pub fn part(self, [left, top, width, height]: [f32; 4]) -> Self {
        let scaled = |x: f32, y: f32| Point::new(self.size.x * x, self.size.y * y).round();
        Self::new(self.at + scaled(left, top), scaled(width, height))
    }

    /// The point in it that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let end = self.end();
        Point::new(point.x.min(end.x).max(self.at.x), point.y.min(end.y).max(self.at.y))
    }

    /// In reading order.
    pub fn corners(self) -> [Point; 4] {
        let (start, end) = (self.at, self.end());
        [start, Point::new(end.x, start.y), Point::new(start.x, end.y), end]
    }
}

/// Red, green, blue and opacity, by which pixels are multiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tint(pub [f32; 4]);

impl Tint {
    pub const WHITE: Self = Self([1.0; 4]);
    pub const BLACK: Self = Self([0.0, 0.0, 0.0, 1.0]);

    pub fn faded(self, opacity: f32) -> Self {
        self.times(Self([1.0, 1.0, 1.0, opacity]))
    }

    pub fn times(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] * other.0[at]))
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + (other.0[at] - self.0[at]) * share))
    }
}

impl From<Color> for Tint {
    fn from(Color([red, green, blue]): Color) -> Self {
        Self([red, green, blue, 255].map(|channel| f32::from(channel) / 255.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub area: Area,
    /// On the sheet.
    pub source: Area,
    /// One a corner, in reading order.
    pub tints: [Tint; 4],
    /// How far its colours are washed to white.
    pub flash: f32,
}

/// What is done to the finished frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Finish {
    pub crt: bool,
    /// How badly the picture tears, up to 1.
    pub glitch: f32,
    /// Chooses where it tears.
    pub glitch_step: f32,
    /// Screen pixels to a pixel of a sprite.
    pub scale: f32,
}

#[derive(Default)]
pub struct Picture {
    /// From the back to the front.
    pub quads: Vec<Quad>,
    pub sheet: Sheet,
    pub finish: Finish,
}

impl Picture {
    fn add(&mut self, area: Area, source: Area, tints: [Tint; 4], flash: f32) {
        self.quads.push(Quad { area: Area::new(area.at.round(), area.size), source, tints, flash });
    }

    pub fn fill(&mut self, area: Area, tint: Tint) {
        self.blend(area, [tint; 4]);
    }

    pub fn blend(&mut self, area: Area, corners: [Tint; 4]) {
        let source = self.sheet.solid();
        self.add(area, source, corners, 0.0);
    }

    pub fn tile(&mut self, area: Area, atlas: &Atlas, cell: Cell, corners: [Tint; 4]) {
        let source = self.sheet.sprite(atlas, cell, SIDE);
        self.add(area, source, corners, 0.0);
    }

    pub fn figure(&mut self, area: Area, atlas: &Atlas, figure: Figure, tint: Tint, flash: f32) {
        let side = area.size.x as usize;
        let side = if side.is_multiple_of(SIDE) { SIDE } else { side };
        let source = self.sheet.sprite(atlas, figure.cell, side);
        self.add(area, source, [figure.tint.map_or(tint, |own| tint.times(own.into())); 4], flash);
    }

    pub fn letter(&mut self, area: Area, character: char, is_bold: bool, tint: Tint) {
        let (width, height) = (area.size.x as usize, area.size.y as usize);
        let source = self.sheet.letter(Letter { character, width, height, is_bold });
        self.add(area, source, [tint; 4], 0.0);
    }

    /// Bold, outlined words that can be read over anything.
    pub fn label(&mut self, middle: Point, height: f32, words: &str, tint: Tint) {
        let size = Point::new(height / 2.0, height).round();
        let start = middle - Point::new(size.x * words.chars().count() as f32, size.y) * 0.5;
        let (edge, thickness) = (Tint::BLACK.faded(tint.0[3].powi(3)), (height / 14.0).round());
        let around = (0..9).map(|at| Point::from(Pos::new(at % 3 - 1, at / 3 - 1)) * thickness);
        for (offset, tint) in around.map(|offset| (offset, edge)).chain([(Point::ZERO, tint)]) {
            for (index, character) in words.chars().enumerate() {
                let at = start + offset + Point::new(size.x * index as f32, 0.0);
                self.letter(Area::new(at, size), character, true, tint);
            }
        }
    }
}
