//! Finds the next step toward something, over what the player has seen. Keys and bots share it.

use super::{Prop, View};
use crate::base::{Direction, Distances, Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The nearest unseen ground, treasure, closed chest or item not yet stood on.
    Explore,
    Tile(Pos),
}

/// What a tile means to a walker, from the most welcome to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Footing {
    #[default]
    Plain,
    /// Worth a visit.
    Lure,
    /// A pickup, which stepping on would use up.
    Precious,
    Chest,
    Monster,
}

/// It keeps its memory between steps, so that they allocate little.
#[derive(Debug, Default)]
pub struct Navigator {
    search: Distances,
    footing: Grid<Footing>,
}

impl Navigator {
    /// `None` if the hero is there already, or knows no way. It goes round pickups and monsters
    /// where it can.
    pub fn step(&mut self, view: &View, goal: Goal) -> Option<Direction> {
        let here = view.hero().pos();
        if goal == Goal::Tile(here) {
            return None;
        }
        self.survey(view);
        let footing = &self.footing;
        let is_goal = |pos: Pos| match goal {
            Goal::Tile(goal) => pos == goal,
            Goal::Explore => match footing[pos] {
                Footing::Lure | Footing::Chest => true,
                _ => pos
                    .neighbours()
                    .iter()
                    .any(|&next| footing.contains(next) && view.tile(next).is_none()),
            },
        };
        let found =
            [Footing::Lure, Footing::Precious, Footing::Monster].into_iter().find_map(|worst| {
                let is_wanted = |pos| {
                    goal == Goal::Tile(pos)
                        || (goal == Goal::Explore && footing[pos] == Footing::Chest)
                };
                let open = |pos| {
                    view.tile(pos).is_some_and(|tile| tile.is_open())
                        && (footing[pos] <= worst || is_wanted(pos))
                };
                self.search.restart(here);
                self.search.search(open, is_goal)
            });
        here.direction_to(self.search.trail(found?).last()?)
    }

    fn survey(&mut self, view: &View) {
        if view.size() == Pos::new(self.footing.width(), self.footing.height()) {
            self.footing.fill(Footing::Plain);
        } else {
            self.footing = view.grid_of(Footing::Plain);
            self.search = Distances::over(&self.footing);
        }
        for (pos, prop) in view.props() {
            let footing = match prop {
                Prop::Item { visited: true, .. } => Footing::Plain,
                Prop::Item { .. } | Prop::Treasure(_) => Footing::Lure,
                Prop::Pickup(_) => Footing::Precious,
                Prop::Chest(..) => Footing::Chest,
            };
            // An item that shares a tile with a pickup is still worth the visit.
            if self.footing[pos] != Footing::Lure {
                self.footing[pos] =
                    if footing == Footing::Lure { footing } else { footing.max(self.footing[pos]) };
            }
        }
        view.monsters().iter().for_each(|monster| self.footing[monster.pos()] = Footing::Monster);
    }
}
