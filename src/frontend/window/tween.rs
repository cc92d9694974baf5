//! Values that change over a short time.

use std::time::{Duration, Instant};

use super::picture::Point;

#[derive(Clone, Copy, Debug)]
pub struct Timer {
    pub start: Instant,
    pub length: Duration,
}

impl Timer {
    pub fn new(start: Instant, length: Duration) -> Self {
        Self { start, length }
    }

    pub fn end(self) -> Instant {
        self.start + self.length
    }

    /// From 0 before it starts to 1 once it has ended.
    pub fn share(self, now: Instant) -> f32 {
        if now >= self.end() { 1.0 } else { (now - self.start).div_duration_f32(self.length) }
    }

    /// Its share, only while it runs.
    pub fn running(self, now: Instant) -> Option<f32> {
        (self.start..self.end()).contains(&now).then(|| self.share(now))
    }
}

/// Fast at first, and coming gently to rest.
fn eased(share: f32) -> f32 {
    share * (2.0 - share)
}

/// A way through some points, never none.
#[derive(Clone, Debug)]
pub struct Glide {
    points: Vec<Point>,
    pub timer: Timer,
}

impl Glide {
    pub fn resting(at: Point, now: Instant) -> Self {
        Self { points: vec![at], timer: Timer::new(now, Duration::ZERO) }
    }

    pub fn goal(&self) -> Point {
        self.points[self.legs()]
    }

    pub fn legs(&self) -> usize {
        self.points.len() - 1
    }

    fn legs_done(&self, now: Instant) -> f32 {
        eased(self.timer.share(now)) * self.legs() as f32
    }

    pub fn at(&self, now: Instant) -> Point {
        let done = self.legs_done(now);
        let next = self.points.get(done as usize + 1);
        next.map_or(self.goal(), |&next| self.points[done as usize].toward(next, done.fract()))
    }

    /// Goes on to `goal` after what is left of the way, taking `length` of the number of legs.
    pub fn extend(&mut self, goal: Point, now: Instant, length: impl Fn(usize) -> Duration) {
        let (here, passed) = (self.at(now), self.legs_done(now) as usize);
        self.points.splice(..=passed, [here]);
        self.points.push(goal);
        self.timer = Timer::new(now, length(self.legs()));
    }
}
