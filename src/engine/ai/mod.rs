//! What a monster does with its turn. Its command goes through the same check as the hero's.

use specs::Entity;

use super::Command;
use super::tables::Stage;
use crate::base::{Direction, Pos};

/// How many steps a monster will take to get round others that are in its way.
const LONGEST_DETOUR: u16 = 6;

impl Stage<'_> {
    pub fn decide(&mut self, monster: Entity) -> Command {
        let (here, prey) = (self.position(monster), self.position(self.hero));
        let direction = here.direction_to(prey).or_else(|| self.pursue(here, prey));
        direction.map_or(Command::Wait, Command::Step)
    }

    fn pursue(&mut self, here: Pos, prey: Pos) -> Option<Direction> {
        let (floor, scratch) = (&*self.floor, &mut *self.scratch);
        // One search from the hero serves every pursuer, until the hero moves.
        if !std::mem::replace(&mut scratch.trail_is_fresh, true)
            || scratch.trail.start() != Some(prey)
        {
            scratch.trail.restart(prey);
        }
        let steps = scratch.trail.reach(here, |pos| floor.is_passable(pos))?;
        let is_nearer = |pos: Pos| scratch.trail.to(pos).is_some_and(|there| there < steps);
        // Closing the longer gap first comes at the hero on a diagonal, as one would expect.
        let gap = |pos: &Pos| (pos.x - prey.x).abs().max((pos.y - prey.y).abs());
        let ahead =
            here.neighbours().into_iter().filter(|&pos| is_nearer(pos) && floor.is_free(pos));
        let next = ahead.min_by_key(gap).or_else(|| {
            let is_near = |pos: Pos| pos.steps_to(here) <= LONGEST_DETOUR.into();
            scratch.detour.restart(here);
            let opening =
                scratch.detour.search(|pos| is_near(pos) && floor.is_free(pos), is_nearer)?;
            scratch.detour.to(opening).filter(|&length| length <= LONGEST_DETOUR)?;
            scratch.detour.trail(opening).last()
        });
        here.direction_to(next?)
    }
}
