//! The next step of a plan.

use specs::{Entity, Join};

use super::Plan;
use crate::base::{Direction, Pos};
use crate::engine::tables::{Access, Stage, Tables};

/// How many steps a monster will take to get round others that are in its way.
const LONGEST_DETOUR: i32 = 6;
/// How far it will search for a way to anything but the hero.
const LONGEST_ERRAND: i32 = 12;

impl<A: Access> Tables<'_, A> {
    /// A step that takes it farther from the nearest enemy; `None` when it is cornered.
    pub fn retreat(&self, me: Entity) -> Option<Direction> {
        let mut threats = self.seen_by(me, |other| self.are_enemies(me, other));
        threats.extend(Some(self.hero).filter(|&hero| self.are_enemies(me, hero)));
        let safety =
            |pos: Pos| threats.iter().map(|&threat| self.position(threat).steps_to(pos)).min();
        let here = self.position(me);
        let room = |pos: Pos| {
            pos.neighbours().into_iter().filter(|&next| self.floor.is_safe(next)).count()
        };
        let ways = here
            .neighbours()
            .into_iter()
            .filter(|&pos| self.floor.is_free_and_safe(pos) && safety(pos) > safety(here));
        here.direction_to(ways.max_by_key(|&pos| room(pos))?)
    }
}

impl Stage<'_> {
    pub fn steer(&mut self, me: Entity, plan: Plan) -> Option<Direction> {
        let here = self.position(me);
        let goal = match plan {
            Plan::KeepAway => return self.retreat(me),
            Plan::Patrol => return self.patrol(me),
            Plan::Loot(pos) => pos,
            Plan::Hunt(id) | Plan::Join(id) => {
                (&self.creatures, &self.positions)
                    .join()
                    .find(|(creature, _)| creature.id == id)?
                    .1
                    .0
            }
        };
        let next = if goal == self.position(self.hero) {
            self.pursue(here, goal)
        } else {
            self.way(here, LONGEST_ERRAND, |pos| pos == goal)
        };
        here.direction_to(next.filter(|&next| self.floor.is_free(next))?)
    }

    fn pursue(&mut self, here: Pos, prey: Pos) -> Option<Pos> {
        let (floor, scratch) = (&*self.floor, &mut *self.scratch);
        // One search from the hero serves every pursuer, until the hero moves.
        if !std::mem::replace(&mut scratch.trail_is_fresh, true)
            || scratch.trail.start() != Some(prey)
        {
            scratch.trail.restart(prey);
        }
        let mut reach = |pos| scratch.trail.reach(pos, |pos| floor.is_safe(pos));
        // One that stands in harm is on no trail, and takes the best step out of it.
        if !floor.is_safe(here) {
            let exits = here.neighbours().into_iter().filter(|&pos| floor.is_free_and_safe(pos));
            return exits
                .min_by_key(|&pos| reach(pos).unwrap_or(u16::MAX))
                .or_else(|| self.way_out(here));
        }
        let steps = reach(here)?;
        let is_nearer = |pos: Pos| self.scratch.trail.to(pos).is_some_and(|there| there < steps);
        // Closing the longer gap first comes at the hero on a diagonal, as one would expect.
        let gap = |pos: &Pos| (pos.x - prey.x).abs().max((pos.y - prey.y).abs());
        let ahead =
            here.neighbours().into_iter().filter(|&pos| is_nearer(pos) && self.floor.is_free(pos));
        ahead.min_by_key(gap).or_else(|| {
            self.way(here, LONGEST_DETOUR, |pos| is_nearer(pos) && self.floor.is_free(pos))
        })
    }

    /// The first step to the nearest safe ground.
    fn way_out(&self, here: Pos) -> Option<Pos> {
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(here);
        let is_open = |pos: Pos| pos.steps_to(here) <= LONGEST_ERRAND && self.floor.is_free(pos);
        let goal = search.search(is_open, |pos| self.floor.is_safe(pos))?;
        search.trail(goal).last()
    }

    /// The first step of a short, free way to a tile that is `wanted`.
    fn way(&self, here: Pos, longest: i32, wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(here);
        let goal = search.search(
            |pos| {
                pos.steps_to(here) <= longest && (self.floor.is_free_and_safe(pos) || wanted(pos))
            },
            &wanted,
        )?;
        search.to(goal).filter(|&steps| i32::from(steps) <= longest)?;
        search.trail(goal).last()
    }

    /// Mostly straight on, and back only out of a dead end.
    fn patrol(&mut self, me: Entity) -> Option<Direction> {
        let (here, heading) =
            (self.position(me), self.conduct(me).heading.unwrap_or(Direction::North));
        let ways = [(heading, 6), (heading.clockwise(), 1), (heading.clockwise().opposite(), 1)];
        let ways = ways.map(|(way, weight)| {
            (way, if self.floor.is_free_and_safe(here.step(way)) { weight } else { 0 })
        });
        let way = self
            .dice_mut(me)
            .0
            .weighted(&ways, |&(_, weight)| weight)
            .map_or(heading.opposite(), |&(way, _)| way);
        self.conduct_mut(me).heading = Some(way);
        Some(way).filter(|&way| self.floor.is_free_and_safe(here.step(way)))
    }
}
