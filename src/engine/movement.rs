//! Every way of coming to a tile: walking, and being pushed, pulled, swapped or blinked.

use specs::Entity;

use super::events::Context;
use super::floor::Floor;
use super::tables::{Access, Stage, Tables};
use super::{Cause, Report};
use crate::base::{Direction, Distances, Pos};
use crate::skills::BuiltIn;

/// A jump or a swap may save this many steps, and never crosses what cannot be walked round.
const LONGEST_SHORTCUT: u16 = 60;

/// Along the longer gap.
fn heading(from: Pos, to: Pos) -> Option<Direction> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let step = if across.abs() >= down.abs() {
        Pos::new(across.signum(), 0)
    } else {
        Pos::new(0, down.signum())
    };
    Pos::default().direction_to(step)
}

impl<A: Access> Tables<'_, A> {
    /// The tiles within some steps of `from` over `open` ground, nearest first.
    pub fn tiles_around(&self, from: Pos, steps: u16, open: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(from);
        search.spread(open, steps);
        search.found().to_vec()
    }

    /// The nearest tile that can be walked to and is `wanted`, `from` itself included.
    pub fn nearest(&self, from: Pos, wanted: impl Fn(&Floor, Pos) -> bool) -> Option<Pos> {
        let search: &mut Distances = &mut self.scratch.nearby.borrow_mut();
        search.restart(from);
        Some(from).filter(|&from| wanted(&self.floor, from)).or_else(|| {
            search.search(|pos| self.floor.is_passable(pos), |pos| wanted(&self.floor, pos))
        })
    }

    fn could_walk(&self, from: Pos, to: Pos) -> bool {
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(from);
        search
            .reach(to, |pos| self.floor.is_passable(pos))
            .is_some_and(|steps| steps <= LONGEST_SHORTCUT)
    }
}

impl Stage<'_> {
    pub fn walk(&mut self, who: Entity, to: Pos) {
        let from = self.position(who);
        // The hero changes places with an ally who is in the way.
        let ally = self.floor.occupant(to);
        self.floor.occupants[from] = None;
        if let Some(ally) = ally {
            self.place(ally, from, None);
        }
        self.place(who, to, None);
        self.raise(BuiltIn::Moved, who, Context::EMPTY);
        self.arrive(who, to);
        if let Some(ally) = ally {
            self.arrive(ally, from);
        }
    }

    /// The tile that it leaves must have been cleared.
    fn place(&mut self, who: Entity, to: Pos, cause: Option<Cause>) {
        let from = self.position(who);
        self.put_creature(who, to);
        self.cap_health(who);
        self.report(Report::Moved { who: self.who(who), from });
        if let Some(cause) = cause {
            self.report(Report::Displaced { who: self.who(who), cause });
        }
    }

    /// Unless something has already moved it on.
    fn arrive(&mut self, who: Entity, at: Pos) {
        if self.position(who) == at {
            self.raise(BuiltIn::Entered, who, Context::EMPTY);
        }
        if who == self.hero
            && self.position(who) == at
            && self.scratch.pickups_deep < self.content.rules().skill_depth.0
        {
            self.scratch.pickups_deep += 1;
            self.step_on_props(at);
            self.scratch.pickups_deep -= 1;
        }
    }

    fn displace(&mut self, who: Entity, to: Pos, cause: Cause) {
        let from = self.position(who);
        if from != to && self.lives(who) && !self.is_fixed(who) {
            self.floor.occupants[from] = None;
            self.place(who, to, Some(cause));
            self.arrive(who, to);
        }
    }

    pub fn push(&mut self, target: Entity, steps: i32, by: Entity, cause: Cause) {
        let from = self.position(target);
        let Some(away) = heading(self.position(by), from) else { return };
        let way = std::iter::successors(Some(from.step(away)), |pos| Some(pos.step(away)))
            .take(steps as usize);
        let (pushed, to) = way
            .take_while(|&pos| self.floor.is_free(pos))
            .fold((0, from), |(pushed, _), pos| (pushed + 1, pos));
        self.displace(target, to, cause);
        if pushed < steps {
            self.raise(BuiltIn::Slammed, by, Context::with(target));
        }
        self.disturb(target, Some(by));
    }

    pub fn pull(&mut self, target: Entity, steps: i32, by: Entity, cause: Cause) {
        let goal = self.position(by);
        let nearer = |&pos: &Pos| {
            let ways = pos.neighbours().into_iter().filter(|&next| {
                next.steps_to(goal) < pos.steps_to(goal) && self.floor.is_free(next)
            });
            ways.min_by_key(|next| (next.x - goal.x).abs().max((next.y - goal.y).abs()))
        };
        if let Some(to) = std::iter::successors(Some(self.position(target)), nearer)
            .take(steps as usize + 1)
            .last()
        {
            self.displace(target, to, cause);
        }
        self.disturb(target, Some(by));
    }

    /// To one of the third of the tiles in reach that are farthest from its enemies.
    pub fn blink(&mut self, target: Entity, steps: i32, cause: Cause) {
        let from = self.position(target);
        let threats: Vec<Pos> = self
            .seen_by(target, |other| self.are_enemies(target, other))
            .into_iter()
            .map(|enemy| self.position(enemy))
            .collect();
        let mut sites = self.tiles_around(from, steps as u16, |pos| self.floor.is_passable(pos));
        sites.retain(|&pos| self.floor.is_free_and_safe(pos));
        sites.sort_by_key(|&pos| {
            std::cmp::Reverse(
                threats
                    .iter()
                    .map(|threat| threat.steps_to(pos))
                    .min()
                    .unwrap_or(from.steps_to(pos)),
            )
        });
        sites.truncate(sites.len().div_ceil(3));
        if let Some(&to) = self.dice_mut(target).0.pick(&sites) {
            self.displace(target, to, cause);
        }
    }

    pub fn swap(&mut self, one: Entity, other: Entity, cause: Cause) {
        let (here, there) = (self.position(one), self.position(other));
        if one != other
            && !self.is_fixed(one)
            && !self.is_fixed(other)
            && self.lives(one)
            && self.could_walk(here, there)
        {
            self.place(one, there, Some(cause));
            self.place(other, here, Some(cause));
            self.arrive(one, there);
            self.arrive(other, here);
            self.disturb(other, Some(one));
        }
    }

    /// To the tile, or if that is taken, to its nearest side.
    pub fn leap(&mut self, who: Entity, goal: Pos, cause: Cause) {
        let from = self.position(who);
        let sides = goal
            .neighbours()
            .into_iter()
            .filter(|&pos| pos == from || self.floor.is_free_and_safe(pos));
        let landing = Some(goal)
            .filter(|&goal| goal == from || self.floor.is_free(goal))
            .or(sides.min_by_key(|pos| pos.steps_to(from)));
        if let Some(to) = landing.filter(|&to| self.could_walk(from, to)) {
            self.displace(who, to, cause);
        }
    }
}
