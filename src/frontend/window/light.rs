//! Warm light that falls off from the hero, cold memory, and the dark.

use std::time::{Duration, Instant};

use super::picture::{Point, Tint};
use super::tween::Timer;
use crate::base::{Grid, Pos};
use crate::ui::{Scene, SceneTile};

const NEAR: Tint = Tint([1.62, 1.46, 1.2, 1.0]);
const FAR: Tint = Tint([0.76, 0.74, 0.8, 1.0]);
const REMEMBERED: Tint = Tint([0.4, 0.45, 0.62, 1.0]);
/// In tiles.
const REACH: f32 = 8.0;
const DAWN: Duration = Duration::from_millis(180);

/// How well each tile is seen: 0 never, 1 from memory, 2 now, and in between while that changes.
pub struct Sight {
    before: Grid<f32>,
    after: Grid<f32>,
    timer: Timer,
}

fn level(tile: &SceneTile) -> f32 {
    tile.tile.map_or(0.0, |_| 1.0 + f32::from(tile.is_visible))
}

impl Sight {
    pub fn still(scene: &Scene, now: Instant) -> Self {
        let after = scene.tiles.map(level);
        Self { before: after.clone(), after, timer: Timer::new(now, Duration::ZERO) }
    }

    pub fn advance(&mut self, scene: &Scene, now: Instant) {
        let after = scene.tiles.map(level);
        if after != self.after {
            let mut before = after.clone();
            let share = self.timer.share(now);
            let fading = self.before.cells().iter().zip(self.after.cells());
            for (level, (from, to)) in before.cells_mut().iter_mut().zip(fading) {
                *level = from + (to - from) * share;
            }
            *self = Self { before, after, timer: Timer::new(now, DAWN) };
        }
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.timer.end() > now
    }

    fn level(&self, pos: Pos, now: Instant) -> f32 {
        let levels = self.before.get(pos).zip(self.after.get(pos));
        levels.map_or(0.0, |(before, after)| before + (after - before) * self.timer.share(now))
    }
}

pub struct Light<'s> {
    sight: &'s Sight,
    /// In tiles.
    lamps: &'s [Point],
    now: Instant,
    /// At the middle of each tile that is on screen, counted from `corner`.
    tiles: Grid<Tint>,
    corner: Pos,
}

impl<'s> Light<'s> {
    /// The tiles on screen are those from `corner` up to `end`.
    pub fn new(
        sight: &'s Sight,
        lamps: &'s [Point],
        [corner, end]: [Pos; 2],
        now: Instant,
    ) -> Self {
        let light = Self { sight, lamps, now, tiles: Grid::filled(0, 0, Tint::BLACK), corner };
        let mut shown = corner.up_to(end);
        let blank = Grid::filled(end.x - corner.x, end.y - corner.y, ());
        let tiles = blank.map(|()| shown.next().map_or(Tint::BLACK, |pos| light.falling_on(pos)));
        Self { tiles, ..light }
    }

    fn falling_on(&self, pos: Pos) -> Tint {
        let level = self.sight.level(pos, self.now);
        let distances = self.lamps.iter().map(|&lamp| (lamp - pos.into()).length());
        let lit = NEAR.toward(FAR, distances.fold(REACH, f32::min) / REACH);
        Tint::BLACK.toward(REMEMBERED, level.min(1.0)).toward(lit, (level - 1.0).max(0.0))
    }

    pub fn tiles_on_screen(&self) -> impl Iterator<Item = Pos> + use<> {
        let Pos { x, y } = self.corner;
        self.corner.up_to(Pos::new(x + self.tiles.width(), y + self.tiles.height()))
    }

    fn at(&self, Pos { x, y }: Pos) -> Tint {
        let tint = self.tiles.get(Pos::new(x - self.corner.x, y - self.corner.y));
        tint.copied().unwrap_or(Tint::BLACK)
    }

    /// Each corner is the mean of the four tiles that meet there, so that light has no steps.
    pub fn corners(&self, pos: Pos) -> [Tint; 4] {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
            let (x, y) = (pos.x + right, pos.y + down);
            let row = |y| self.at(Pos::new(x - 1, y)).toward(self.at(Pos::new(x, y)), 0.5);
            row(y - 1).toward(row(y), 0.5)
        })
    }

    /// Figures stand out from the ground: they keep more of their own colours.
    pub fn on_figure(&self, pos: Pos) -> Tint {
        let Tint(light) = self.falling_on(pos);
        Tint(light.map(|channel| (channel * 1.3).min(1.0)))
    }
}
