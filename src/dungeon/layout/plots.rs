//! Rectangles, and the sharing out of a floor into plots. A plot is a room and the wall after it.

use crate::base::{Pos, Random};

/// By axis, the shortest side of a plot that is worth a room.
pub(super) const LEAST_PLOT: [i32; 2] = [5, 4];

/// By axis, where it starts and where it ends, the end left out.
#[derive(Clone, Copy)]
pub(super) struct Rect(pub [[i32; 2]; 2]);

impl Rect {
    pub fn side(self, axis: usize) -> i32 {
        self.0[axis][1] - self.0[axis][0]
    }

    pub fn area(self) -> i32 {
        self.side(0) * self.side(1)
    }

    pub fn corner(self) -> Pos {
        Pos::new(self.0[0][0], self.0[1][0])
    }

    pub fn with(mut self, axis: usize, extent: [i32; 2]) -> Self {
        self.0[axis] = extent;
        self
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let [[left, right], [top, bottom]] = self.0;
        Pos::new(left, top).up_to(Pos::new(right, bottom))
    }

    pub fn has_room_for(self, size: [i32; 2]) -> bool {
        size[0] < self.side(0) && size[1] < self.side(1)
    }

    /// A room of that size, anywhere in this plot.
    pub fn room(self, size: [i32; 2], random: &mut Random) -> Self {
        Self([0, 1].map(|axis| {
            let start = self.0[axis][0] + random.between(0, self.side(axis) - 1 - size[axis]);
            [start, start + size[axis]]
        }))
    }

    /// A plot for a room of that size, and the plots that are left. Strips too thin for a room go with it.
    pub fn parcel(mut self, size: [i32; 2], random: &mut Random) -> (Self, Vec<Self>) {
        let mut rest = Vec::new();
        let first = usize::from(self.side(1) - size[1] > self.side(0) - size[0]);
        for axis in [first, 1 - first] {
            let ([start, end], least) = (self.0[axis], LEAST_PLOT[axis]);
            let spare = self.side(axis) - size[axis] - 1;
            if spare < least {
                continue;
            }
            let before = match random.below(3) {
                0 if spare >= 4 * least => random.between(2 * least, spare - 2 * least),
                _ => spare * random.between(0, 1),
            };
            let own = [start + before, start + before + size[axis] + 1];
            let others = [[start, own[0]], [own[1], end]].map(|extent| self.with(axis, extent));
            rest.extend(others.into_iter().filter(|other| other.area() > 0));
            self = self.with(axis, own);
        }
        (self, rest)
    }
}

/// Cuts plots in two for as long as both halves have the `least` sides.
pub(super) fn cut(mut uncut: Vec<Rect>, least: [i32; 2], random: &mut Random) -> Vec<Rect> {
    let mut plots = Vec::new();
    while let Some(plot) = uncut.pop() {
        let axis = usize::from(plot.side(1) * least[0] > plot.side(0) * least[1]);
        let [start, end] = plot.0[axis];
        let spare = plot.side(axis) - 2 * least[axis];
        if spare < 0 || (spare < 2 && random.one_in(3)) {
            plots.push(plot);
        } else {
            let at = start + least[axis] + random.between(0, spare);
            uncut.extend([plot.with(axis, [start, at]), plot.with(axis, [at, end])]);
        }
    }
    plots
}

#[derive(Clone, Copy)]
pub(super) struct Room {
    pub plot: Rect,
    pub inside: Rect,
}
