//! The free tiles of a floor, handed out one at a time by preference.

use super::draft::{Draft, ring};
use crate::base::{Distances, Grid, Pos, Random};

/// Random tiles tried for each preference before the next is accepted.
const TRIES: usize = 48;
/// How many times in all every tile is looked at for a last preference, so that a full floor stays quick.
const SEARCHES: usize = 40;
/// The most tiles of a floor on which a search for each try is cheap.
const CRAMPED: usize = 800;

pub(super) struct Sites<'d, 'c> {
    pub draft: &'d mut Draft<'c>,
    /// Sites, some of which may have been taken since.
    free: Vec<Pos>,
    taken: Grid<bool>,
    searches: usize,
}

pub(super) type Preference<'a> = &'a dyn Fn(&Sites, Pos) -> bool;

impl<'d, 'c> Sites<'d, 'c> {
    pub fn new(draft: &'d mut Draft<'c>) -> Self {
        let free = draft.tiles().positions().filter(|&pos| draft.is_site(pos)).collect();
        Self { free, taken: draft.tiles().same_size(false), draft, searches: SEARCHES }
    }

    /// A tile that meets the first preference that can be met, or else any; `None` when the floor is full.
    pub fn take(&mut self, preferences: &[Preference], random: &mut Random) -> Option<Pos> {
        for prefers in preferences {
            for _ in 0..TRIES {
                let &pos = random.pick(&self.free)?;
                if self.is_free(pos) && prefers(self, pos) {
                    return self.claim(pos);
                }
            }
        }
        if let Some(needs) = preferences.last().filter(|_| self.searches > 0) {
            self.searches -= 1;
            if let Some(&pos) = self.free.iter().find(|&&pos| self.is_free(pos) && needs(self, pos))
            {
                return self.claim(pos);
            }
        }
        std::iter::from_fn(|| random.draw(&mut self.free))
            .find(|&pos| !self.taken[pos])
            .and_then(|pos| self.claim(pos))
    }

    /// That very tile, if it is free.
    pub fn claim(&mut self, pos: Pos) -> Option<Pos> {
        self.is_free(pos).then(|| {
            self.taken[pos] = true;
            pos
        })
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.taken.get(pos) == Some(&false) && self.draft.is_site(pos)
    }

    /// How many of the eight tiles around are free.
    pub fn elbow_room(&self, pos: Pos) -> usize {
        ring(pos).into_iter().filter(|&around| self.is_free(around)).count()
    }

    /// Whether one can walk round the tile, so that what is put there is never in the way.
    pub fn is_aside(&self, pos: Pos) -> bool {
        let is_plain = |next: Pos| self.draft.is_site(next) || !self.draft.is_open(next);
        ring(pos).into_iter().all(|around| !self.taken[around])
            && pos.neighbours().into_iter().all(is_plain)
            && self.draft.is_aside(pos)
    }

    /// Whether a chest here would leave all else, other chests included, within reach.
    pub fn bars_nothing(&self, pos: Pos) -> bool {
        let is_chest = |next: Pos| self.taken[next] && !self.draft.is_way(next);
        !pos.neighbours().into_iter().any(is_chest)
            && (self.draft.is_aside(pos) || self.has_way_round(pos))
    }

    /// Whether the tiles beside one are still joined without it. Only cramped floors need to ask.
    fn has_way_round(&self, pos: Pos) -> bool {
        let is_way = |next| next != pos && self.draft.is_way(next);
        let mut beside = pos.neighbours().into_iter().filter(|&next| is_way(next));
        self.taken.cells().len() <= CRAMPED
            && beside.next().is_some_and(|first| {
                let reach = Distances::flood(&self.taken, first, is_way);
                beside.all(|other| reach.to(other).is_some())
            })
    }

    /// Whether it is a gap between two walls.
    pub fn is_narrow(&self, pos: Pos) -> bool {
        let [north, east, south, west] = pos.neighbours().map(|next| self.draft.is_open(next));
        north == south && east == west && north != east
    }
}
