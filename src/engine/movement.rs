//! Every way of coming to a tile: walking, and being pushed, pulled, swapped or blinked.

use specs::Entity;

use super::chance::Matter;
use super::doer::Doer;
use super::events::Context;
use super::floor::Floor;
use super::tables::{Access, Stage, Tables};
use super::{Report, Who};
use crate::base::{Direction, Distances, Pos};
use crate::content::Control;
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

    pub fn could_walk(&self, from: Pos, to: Pos) -> bool {
        self.has_short_way(from, to, |pos| self.floor.is_passable(pos))
    }

    fn has_short_way(&self, from: Pos, to: Pos, open: impl Fn(Pos) -> bool) -> bool {
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(from);
        search.reach(to, open).is_some_and(|steps| steps <= LONGEST_SHORTCUT)
    }

    /// Whether somebody stands there who cannot make way.
    pub fn is_barred_by_creature(&self, pos: Pos) -> bool {
        self.floor.occupant(pos).is_some_and(|there| there != self.hero && !self.can_walk(there))
    }

    /// An ally that will never move is climbed over if there is no way round, or it could seal the hero in.
    pub fn way_over(&self, from: Pos, over: Pos) -> Option<Pos> {
        let (ally, onward) = (self.floor.occupant(over)?, from.direction_to(over)?);
        let is_held_for_good = self.kit(ally).statuses().any(|(status, piece)| {
            piece.turns.is_none() && self.content[status].control == Some(Control::Root)
        });
        let stays =
            (self.is_fixed(ally) || is_held_for_good) && self.conduct(ally).turns_left.is_none();
        let is_open = |pos| self.floor.is_passable(pos) && !self.is_barred_by_creature(pos);
        let sides =
            [onward, onward.clockwise(), onward.clockwise().opposite()].map(|way| over.step(way));
        sides.into_iter().find(|&side| {
            stays && self.floor.is_free(side) && !self.has_short_way(from, side, is_open)
        })
    }

    /// The tile, or if that is taken, its nearest side; `None` if a leap there would go nowhere.
    pub fn landing(&self, who: Entity, goal: Pos) -> Option<Pos> {
        let from = self.position(who);
        let sides = goal
            .neighbours()
            .into_iter()
            .filter(|&pos| pos == from || self.floor.is_free_and_safe(pos));
        Some(goal)
            .filter(|&goal| goal == from || self.floor.is_free(goal))
            .or(sides.min_by_key(|pos| pos.steps_to(from)))
            .filter(|&to| to != from && self.could_walk(from, to))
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

    /// The tile that it leaves must have been cleared. `by` is `None` for a walk.
    fn place(&mut self, who: Entity, to: Pos, by: Option<Doer>) {
        let before = self.who(who);
        if by.is_some() && who == self.hero {
            self.look();
        }
        self.put_creature(who, to);
        self.report(Report::Moved { who: self.who(who), from: before.pos });
        if let Some(by) = by {
            if let Some(footing) = self.kit_mut(who).footing_mut() {
                footing.credit = by.credit.or(footing.credit);
            }
            let after = Who { pos: to, ..before };
            let is_lost_to_sight = self.scratch.is_watched && !self.perceives(after);
            let who = if is_lost_to_sight { before } else { after };
            self.report(Report::Displaced { who, cause: self.cause(by) });
        }
        self.cap_health(who);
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

    pub fn displace(&mut self, who: Entity, to: Pos, by: Doer) {
        let from = self.position(who);
        if from != to && self.lives(who) {
            self.floor.occupants[from] = None;
            self.place(who, to, Some(by));
            self.arrive(who, to);
        }
    }

    pub fn push(&mut self, target: Entity, steps: i32, doer: Doer) {
        let (from, by) = (self.position(target), doer.who);
        let Some(away) = heading(self.position(by), from) else { return };
        let way = std::iter::successors(Some(from.step(away)), |pos| Some(pos.step(away)))
            .take(steps as usize);
        let (pushed, to) = way
            .take_while(|&pos| self.floor.is_free(pos))
            .fold((0, from), |(pushed, _), pos| (pushed + 1, pos));
        self.displace(target, to, doer);
        if pushed < steps {
            self.raise(BuiltIn::Slammed, by, Context::with(target));
        }
        self.disturb(target, Some(by));
    }

    pub fn pull(&mut self, target: Entity, steps: i32, doer: Doer) {
        let (goal, by) = (self.position(doer.who), doer.who);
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
            self.displace(target, to, doer);
        }
        self.disturb(target, Some(by));
    }

    /// To one of the third of the tiles in reach that are farthest from its enemies.
    pub fn blink(&mut self, target: Entity, steps: i32, doer: Doer) {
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
        if let Some(to) = self.draw_evenly(target, Matter::Landing, &sites) {
            self.displace(target, to, doer);
        }
    }

    pub fn swap(&mut self, other: Entity, doer: Doer) {
        let (one, here, there) = (doer.who, self.position(doer.who), self.position(other));
        self.place(one, there, Some(doer));
        self.place(other, here, Some(doer));
        self.arrive(one, there);
        self.arrive(other, here);
        self.disturb(other, Some(one));
    }
}
