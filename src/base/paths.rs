//! Shortest four-way paths, by a breadth-first search that goes only as far as it is asked to.

use super::{Direction, Grid, Pos};

const UNREACHED: u16 = u16::MAX;

/// Steps from one tile to the tiles around it. One value can be restarted without allocating.
#[derive(Clone, Debug, Default)]
pub struct Distances {
    steps: Grid<u16>,
    /// Tiles in the order found; those before `expanded` have had their neighbours tried.
    found: Vec<Pos>,
    expanded: usize,
}

impl Distances {
    /// A search that has not started, over a grid the size of `like`.
    pub fn over<T>(like: &Grid<T>) -> Self {
        Self { steps: like.same_size(UNREACHED), found: Vec::new(), expanded: 0 }
    }

    /// A finished search of everything that can be reached from `start`.
    pub fn flood<T>(like: &Grid<T>, start: Pos, open: impl Fn(Pos) -> bool) -> Self {
        let mut distances = Self::over(like);
        distances.restart(start);
        distances.search(open, |_| false);
        distances
    }

    pub fn restart(&mut self, start: Pos) {
        for pos in self.found.drain(..) {
            self.steps[pos] = UNREACHED;
        }
        self.expanded = 0;
        self.steps[start] = 0;
        self.found.push(start);
    }

    pub fn start(&self) -> Option<Pos> {
        self.found.first().copied()
    }

    /// Searches on through `open` tiles, and returns the nearest new one that is `wanted`.
    pub fn search(
        &mut self,
        open: impl Fn(Pos) -> bool,
        mut wanted: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        while self.expanded < self.found.len() {
            if let Some(hit) = self.expand(&open, &mut wanted) {
                return Some(hit);
            }
        }
        None
    }

    /// Tries the neighbours of the next tile.
    #[inline]
    fn expand(
        &mut self,
        open: &impl Fn(Pos) -> bool,
        mut wanted: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        let from = self.found[self.expanded];
        self.expanded += 1;
        let (steps, known) = (self.steps[from] + 1, self.found.len());
        // Written out, since a build for size unrolls no loop.
        self.enter(from.step(Direction::North), steps, open);
        self.enter(from.step(Direction::East), steps, open);
        self.enter(from.step(Direction::South), steps, open);
        self.enter(from.step(Direction::West), steps, open);
        self.found[known..].iter().copied().find(|&next| wanted(next))
    }

    #[inline(always)]
    fn enter(&mut self, pos: Pos, steps: u16, open: &impl Fn(Pos) -> bool) {
        if let Some(cell @ &mut UNREACHED) = self.steps.get_mut(pos)
            && open(pos)
        {
            *cell = steps;
            self.found.push(pos);
        }
    }

    /// Searches on until every tile within `steps` has been found, and none beyond.
    pub fn spread(&mut self, open: impl Fn(Pos) -> bool, steps: u16) {
        while self.found.get(self.expanded).is_some_and(|&from| self.steps[from] < steps) {
            self.expand(&open, |_| false);
        }
    }

    /// Steps to `goal`, searching on if it has not been found yet.
    pub fn reach(&mut self, goal: Pos, open: impl Fn(Pos) -> bool) -> Option<u16> {
        self.to(goal).or_else(|| {
            self.search(open, |pos| pos == goal);
            self.to(goal)
        })
    }

    /// Steps to a tile that has been found.
    pub fn to(&self, pos: Pos) -> Option<u16> {
        self.steps.get(pos).copied().filter(|&steps| steps != UNREACHED)
    }

    /// The tiles found so far, nearest first.
    pub fn found(&self) -> &[Pos] {
        &self.found
    }

    /// A shortest way back from `goal` toward the start: `goal` first, the start left out.
    pub fn trail(&self, goal: Pos) -> impl Iterator<Item = Pos> {
        let nearer = |&pos: &Pos| {
            let steps = self.to(pos)?.checked_sub(1)?;
            pos.neighbours().into_iter().find(|&next| self.to(next) == Some(steps))
        };
        std::iter::successors(Some(goal), nearer).take(self.to(goal).unwrap_or(0).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trail_goes_round_walls_and_a_restart_forgets_the_last_search() {
        let rows = ["...", ".#.", ".#."].map(|row| row.chars().collect()).to_vec();
        let map = Grid::from_rows(rows, '#');
        let open = |pos| map[pos] == '.';
        let mut distances = Distances::flood(&map, Pos::new(0, 2), open);
        assert_eq!(distances.trail(Pos::new(2, 2)).count(), 6);
        assert_eq!(distances.trail(Pos::new(2, 2)).last(), Some(Pos::new(0, 1)));
        distances.restart(Pos::new(2, 1));
        assert_eq!(distances.reach(Pos::new(2, 2), open), Some(1));
        assert_eq!(distances.reach(Pos::new(1, 1), open), None);
    }
}
