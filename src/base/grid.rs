//! Positions, the four directions, and a rectangle of cells.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A tile's column and row. Positions sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::North => Self::new(self.x, self.y - 1),
            Direction::East => Self::new(self.x + 1, self.y),
            Direction::South => Self::new(self.x, self.y + 1),
            Direction::West => Self::new(self.x - 1, self.y),
        }
    }

    /// In the order of [`Direction::ALL`].
    #[inline]
    pub const fn neighbours(self) -> [Self; 4] {
        use Direction::*;
        [self.step(North), self.step(East), self.step(South), self.step(West)]
    }

    /// The rectangle from here to `end`, whose row and column are left out, in reading order.
    pub fn up_to(self, end: Self) -> impl Iterator<Item = Self> {
        let mut next = Self::new(self.x, if self.x < end.x { self.y } else { end.y });
        std::iter::from_fn(move || {
            let pos = next;
            next = if pos.x + 1 < end.x {
                pos.step(Direction::East)
            } else {
                Self::new(self.x, pos.y + 1)
            };
            (pos.y < end.y).then_some(pos)
        })
    }

    /// The square that reaches this far from here.
    pub fn square(self, reach: i32) -> impl Iterator<Item = Self> {
        let Self { x, y } = self;
        Self::new(x - reach, y - reach).up_to(Self::new(x + reach + 1, y + reach + 1))
    }

    /// Steps between the two on an empty floor.
    pub const fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The direction of `other`, if it is one step away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }
}

impl From<[i16; 2]> for Pos {
    fn from([x, y]: [i16; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Pos> for [i16; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x as i16, pos.y as i16]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(width: i32, height: i32, value: T) -> Self {
        Self { width, height, cells: vec![value; (width * height) as usize] }
    }

    /// Rows shorter than the longest are padded with `padding`.
    pub fn from_rows(rows: Vec<Vec<T>>, padding: T) -> Self {
        let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        let mut cells = Vec::with_capacity(width * height);
        for mut row in rows {
            row.resize(width, padding.clone());
            cells.append(&mut row);
        }
        Self { width: width as i32, height: height as i32, cells }
    }

    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// A grid of the same size that holds `value` everywhere.
    pub fn same_size<U: Clone>(&self, value: U) -> Grid<U> {
        Grid::filled(self.width, self.height, value)
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    /// Inside the grid and not on its rim.
    pub fn is_interior(&self, pos: Pos) -> bool {
        pos.x > 0 && pos.y > 0 && pos.x < self.width - 1 && pos.y < self.height - 1
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        if self.contains(pos) { self.cells.get(self.offset(pos)) } else { None }
    }

    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let offset = self.contains(pos).then(|| self.offset(pos))?;
        self.cells.get_mut(offset)
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1) as usize)
    }

    /// The cells of the square that reaches this far from a cell of the grid.
    pub fn around(&self, centre: Pos, reach: i32) -> impl Iterator<Item = &T> {
        self.rows_around(centre, reach).flatten()
    }

    /// [`Self::around`], a row at a time.
    pub fn rows_around(&self, centre: Pos, reach: i32) -> impl Iterator<Item = &[T]> {
        let [left, right] = [(centre.x - reach).max(0), (centre.x + reach).min(self.width - 1)];
        let rows = (centre.y - reach).max(0)..=(centre.y + reach).min(self.height - 1);
        rows.map(move |y| {
            &self.cells[self.offset(Pos::new(left, y))..=self.offset(Pos::new(right, y))]
        })
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        Pos::default().up_to(Pos::new(self.width, self.height))
    }

    fn offset(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        debug_assert!(self.contains(pos));
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        debug_assert!(self.contains(pos));
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
