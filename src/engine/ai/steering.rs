//! The next step of a plan.

use specs::{Entity, Join};

use super::Plan;
use crate::base::{Direction, Distances, Pos};
use crate::engine::chance::Matter;
use crate::engine::hazards::Immunities;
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
        let (here, immunities) = (self.position(me), &self.immunities(me));
        let room = |pos: Pos| {
            pos.neighbours().into_iter().filter(|&next| self.is_safe_with(immunities, next)).count()
        };
        let ways = here
            .neighbours()
            .into_iter()
            .filter(|&pos| self.can_step_on(immunities, pos) && safety(pos) > safety(here));
        here.direction_to(ways.max_by_key(|&pos| room(pos))?)
    }
}

impl Stage<'_> {
    pub fn steer(&mut self, me: Entity, plan: Plan) -> Option<Direction> {
        let (here, immunities) = (self.position(me), &self.immunities(me));
        let goal = match plan {
            Plan::KeepAway => return self.retreat(me),
            Plan::Patrol => return self.patrol(me, immunities),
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
            self.pursue(here, goal, immunities)
        } else {
            self.way(here, LONGEST_ERRAND, immunities, |pos| pos == goal)
        };
        here.direction_to(next.filter(|&next| self.floor.is_free(next))?)
    }

    fn pursue(&mut self, here: Pos, prey: Pos, immunities: &Immunities) -> Option<Pos> {
        let mut trail = std::mem::take(&mut self.scratch.trail);
        // One search from the hero serves every pursuer of a kind, until the hero moves.
        if self.scratch.trail_is_for.as_ref() != Some(immunities) || trail.start() != Some(prey) {
            self.scratch.trail_is_for = Some(immunities.clone());
            trail.restart(prey);
        }
        let next = self.follow_trail(&mut trail, here, prey, immunities);
        self.scratch.trail = trail;
        next
    }

    fn follow_trail(
        &self,
        trail: &mut Distances,
        here: Pos,
        prey: Pos,
        immunities: &Immunities,
    ) -> Option<Pos> {
        let mut reach = |pos| trail.reach(pos, |pos| self.is_safe_with(immunities, pos));
        // One that stands in harm is on no trail, and takes the best step out of it.
        if !self.is_safe_with(immunities, here) {
            let exits =
                here.neighbours().into_iter().filter(|&pos| self.can_step_on(immunities, pos));
            return exits
                .min_by_key(|&pos| reach(pos).unwrap_or(u16::MAX))
                .or_else(|| self.way_out(here, immunities));
        }
        let steps = reach(here)?;
        let is_ahead =
            |pos: Pos| trail.to(pos).is_some_and(|there| there < steps) && self.floor.is_free(pos);
        // Closing the longer gap first comes at the hero on a diagonal, as one would expect.
        let gap = |pos: &Pos| (pos.x - prey.x).abs().max((pos.y - prey.y).abs());
        let ahead = here.neighbours().into_iter().filter(|&pos| is_ahead(pos));
        ahead.min_by_key(gap).or_else(|| self.way(here, LONGEST_DETOUR, immunities, is_ahead))
    }

    /// The first step to the nearest safe ground.
    fn way_out(&self, here: Pos, immunities: &Immunities) -> Option<Pos> {
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(here);
        let is_open = |pos: Pos| pos.steps_to(here) <= LONGEST_ERRAND && self.floor.is_free(pos);
        let goal = search.search(is_open, |pos| self.is_safe_with(immunities, pos))?;
        search.trail(goal).last()
    }

    /// The first step of a short, free way to a tile that is `wanted`.
    fn way(
        &self,
        here: Pos,
        longest: i32,
        immunities: &Immunities,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(here);
        let goal = search.search(
            |pos| {
                pos.steps_to(here) <= longest && (self.can_step_on(immunities, pos) || wanted(pos))
            },
            &wanted,
        )?;
        search.to(goal).filter(|&steps| i32::from(steps) <= longest)?;
        search.trail(goal).last()
    }

    /// Mostly straight on, and back only out of a dead end.
    fn patrol(&mut self, me: Entity, immunities: &Immunities) -> Option<Direction> {
        let (here, heading) =
            (self.position(me), self.conduct(me).heading.unwrap_or(Direction::North));
        let ways = [(heading, 6), (heading.clockwise(), 1), (heading.clockwise().opposite(), 1)];
        let ways = ways.map(|(way, weight)| {
            (way, if self.can_step_on(immunities, here.step(way)) { weight } else { 0 })
        });
        let way = self.draw(me, Matter::Patrol, &ways).unwrap_or(heading.opposite());
        self.conduct_mut(me).heading = Some(way);
        Some(way).filter(|&way| self.can_step_on(immunities, here.step(way)))
    }
}
