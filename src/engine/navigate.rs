//! Finds the next step toward something, over what the player has seen. Keys and bots share it.

use super::{Prop, Toll, View};
use crate::base::{Direction, Distances, Grid, Pos, TerrainId, kind};
use crate::content::Source;
use crate::dungeon::Tile;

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
    Monster,
    Shunned,
    /// To the thrifty, a pickup or a snag.
    Costly,
    Harm,
    /// To the thrifty, any lock.
    Lock,
    /// A closed chest; or to others, a lock that the hero has a key for.
    Chest,
    Wall,
    Unseen,
}

impl Footing {
    /// Whether a walker who puts up with `worst` on the way to `goal` may step onto this, at `pos`.
    fn allows(self, pos: Pos, goal: Goal, worst: Self) -> bool {
        match goal {
            _ if self <= worst => true,
            Goal::Tile(goal) => pos == goal && self < Self::Wall,
            Goal::Explore => self == Self::Chest,
        }
    }
}

/// It keeps its memory between steps, so that they allocate little.
#[derive(Debug, Default)]
pub struct Navigator {
    search: Distances,
    footing: Grid<Footing>,
    /// Whether it crosses harmful terrain and announced attacks when there is no other way.
    pub braves_harm: bool,
    /// Unlike a bot, it pays no [`Toll`] on the way, and goes by what can harm this hero.
    is_thrifty: bool,
    /// Items and consumables that the hero has put down, which are not worth going back for.
    pub discarded: Vec<Source>,
    /// Tiles that it keeps off as if they were harmful.
    pub shunned: Vec<Pos>,
    /// Where enemies that stay put were last seen, and on which floor. A way that went round them only
    /// while they were in sight would turn back at each corner.
    lurkers: (i32, Vec<Pos>),
    /// What would be worth a visit, but for what is on its tile.
    lures: Vec<Pos>,
    /// What is left of the last way found, with its end first.
    route: Vec<Pos>,
    /// What that way leads to, and the turn on which it can be taken up.
    bound_for: Option<(Goal, u32)>,
}

impl Navigator {
    /// One for a player, who has not agreed to spend anything.
    pub fn thrifty() -> Self {
        Self { is_thrifty: true, ..Self::default() }
    }

    /// Where there is no [`Self::step`]: the first tile with a toll on the cheapest way there is.
    pub fn obstacle(&mut self, view: &View, goal: Goal) -> Option<(Pos, Toll)> {
        self.survey(view);
        let mut tolerances =
            [Footing::Costly, Footing::Harm, Footing::Lock, Footing::Chest].into_iter();
        let found = tolerances.find_map(|worst| self.search(view.hero().pos(), goal, worst))?;
        let first =
            self.search.trail(found).filter(|&pos| self.footing[pos] >= Footing::Costly).last()?;
        Some((first, view.toll(first)?))
    }

    /// `None` if the hero is there already, or knows no way. It goes round pickups and monsters
    /// where it can.
    pub fn step(&mut self, view: &View, goal: Goal) -> Option<Direction> {
        let here = view.hero().pos();
        self.bound_for = None;
        if goal == Goal::Tile(here) {
            return None;
        }
        self.survey(view);
        // The direct way is most often clear, and if there is none there is no way round either.
        let worst = if self.braves_harm { Footing::Harm } else { Footing::Monster };
        let direct = self.search(here, goal, worst)?;
        let is_clear = |pos| self.footing[pos].allows(pos, goal, Footing::Lure);
        let found = if self.search.trail(direct).all(is_clear) {
            direct
        } else {
            let mut tolerances =
                [Footing::Lure, Footing::Precious, Footing::Monster, worst].into_iter();
            tolerances.find_map(|worst| self.search(here, goal, worst))?
        };
        self.route.clear();
        self.route.extend(self.search.trail(found));
        self.advance(view, goal)
    }

    /// As [`Self::step`], but it keeps to the way that it found while that stays clear, which is
    /// much quicker than searching each turn.
    pub fn follow(&mut self, view: &View, goal: Goal) -> Option<Direction> {
        let is_clear = |&pos: &Pos| {
            let is_harmful = |terrain: TerrainId| view.content()[terrain].harmful;
            view.creature_at(pos).is_none()
                && !view.tile(pos).and_then(Tile::terrain).is_some_and(is_harmful)
                && !view.props_at(pos).any(|prop| matches!(prop, Prop::Pickup(_) | Prop::Chest(..)))
                && !view.threatened_tiles().contains(&pos)
        };
        let is_worth_it = |&end: &Pos| {
            goal != Goal::Explore
                || view.props_at(end).next().is_some()
                || end.neighbours().into_iter().any(|side| view.tile(side).is_none())
        };
        let holds = self.bound_for == Some((goal, view.turn()))
            && self.route.last().is_some_and(is_clear)
            && self.route.first().is_some_and(is_worth_it);
        holds.then(|| self.advance(view, goal)).flatten().or_else(|| self.step(view, goal))
    }

    /// Whether the last step that it gave falls short of the end of its way.
    pub fn is_under_way(&self) -> bool {
        !self.route.is_empty()
    }

    fn advance(&mut self, view: &View, goal: Goal) -> Option<Direction> {
        self.bound_for = Some((goal, view.turn() + 1));
        view.hero().pos().direction_to(self.route.pop()?)
    }

    /// The nearest goal that can be reached over footing no worse than `worst`.
    fn search(&mut self, from: Pos, goal: Goal, worst: Footing) -> Option<Pos> {
        let footing = &self.footing;
        let open = |pos| footing[pos].allows(pos, goal, worst);
        let is_unseen = |&pos: &Pos| footing.get(pos) == Some(&Footing::Unseen);
        self.search.restart(from);
        match goal {
            Goal::Tile(goal) => self.search.search(open, |pos| pos == goal),
            Goal::Explore => self.search.search(open, |pos| {
                matches!(footing[pos], Footing::Lure | Footing::Chest)
                    || pos.neighbours().iter().any(is_unseen)
                    || (footing[pos] >= Footing::Costly && self.lures.contains(&pos))
            }),
        }
    }

    fn survey(&mut self, view: &View) {
        if view.size() != Pos::new(self.footing.width(), self.footing.height()) {
            self.footing = view.grid_of(Footing::Unseen);
            self.search = Distances::over(&self.footing);
        }
        self.survey_ground(view);
        self.survey_props(view);
        let (floor, lurkers) = &mut self.lurkers;
        let is_same_floor = std::mem::replace(floor, view.floor()) == view.floor();
        lurkers.retain(|&pos| is_same_floor && view.could_hide_creature(pos));
        // An ally that can walk makes way.
        for monster in view.monsters().iter().filter(|one| one.is_enemy() || !one.can_walk()) {
            self.footing[monster.pos()] = Footing::Monster;
            lurkers.extend((!monster.is_threat()).then(|| monster.pos()));
        }
        for &pos in lurkers.iter().filter(|&&pos| view.tile(pos).is_some()) {
            self.footing[pos] = self.footing[pos].max(Footing::Monster);
        }
        for &pos in self.shunned.iter().filter(|&&pos| view.tile(pos).is_some()) {
            // A chest there is no less in the way, but it is not to be opened.
            self.footing[pos] = match self.footing[pos] {
                Footing::Chest => Footing::Wall,
                footing => footing.max(Footing::Shunned),
            };
        }
        for pos in view.threatened_tiles() {
            self.footing[pos] = self.footing[pos].max(Footing::Harm);
        }
    }

    fn survey_ground(&mut self, view: &View) {
        let mut by_terrain = vec![None; view.content().all::<kind::Terrain>().count()];
        let (is_thrifty, positions) = (self.is_thrifty, self.footing.positions());
        let of_terrain = |terrain: TerrainId, pos| match &view.content()[terrain] {
            _ if is_thrifty => match view.toll_of_ground(pos) {
                Some(Toll::Lock(_)) => Footing::Lock,
                Some(Toll::Harm(_)) => Footing::Harm,
                Some(_) => Footing::Costly,
                None => Footing::Plain,
            },
            lock if lock.locked && view.keys() > 0 => Footing::Chest,
            lock if lock.locked => Footing::Wall,
            ground if ground.harmful => Footing::Harm,
            _ => Footing::Plain,
        };
        let tiles = view.tiles().zip(positions);
        for (footing, (tile, pos)) in self.footing.cells_mut().iter_mut().zip(tiles) {
            *footing = match tile {
                Some(Tile::Floor) => Footing::Plain,
                Some(Tile::Ground(terrain)) => {
                    *by_terrain[terrain.index()].get_or_insert_with(|| of_terrain(terrain, pos))
                }
                Some(_) => Footing::Wall,
                None => Footing::Unseen,
            };
        }
    }

    fn survey_props(&mut self, view: &View) {
        self.lures.clear();
        for (pos, prop) in view.props() {
            let is_discarded = |source| self.discarded.contains(&source);
            let footing = match *prop {
                Prop::Item { item, .. } if is_discarded(Source::Item(item)) => Footing::Plain,
                Prop::Pouch { pouch, visited: true }
                    if is_discarded(Source::Consumable(pouch.consumable)) =>
                {
                    Footing::Plain
                }
                Prop::Pouch { pouch, .. } if view.has_room_for(pouch.consumable) => Footing::Lure,
                Prop::Item { visited: true, .. }
                | Prop::Offer { visited: true, .. }
                | Prop::Pouch { visited: true, .. } => Footing::Plain,
                Prop::Item { .. } | Prop::Offer { .. } | Prop::Pouch { .. } | Prop::Treasure(_) => {
                    Footing::Lure
                }
                Prop::Pickup(_) if self.is_thrifty => Footing::Costly,
                Prop::Pickup(_) => Footing::Precious,
                Prop::Chest(..) => Footing::Chest,
            };
            self.lures.extend((self.is_thrifty && footing == Footing::Lure).then_some(pos));
            // To a bot, an item that shares a tile with a pickup is still worth the visit.
            self.footing[pos] = match (self.footing[pos], footing) {
                (Footing::Lure, Footing::Precious) | (Footing::Precious, Footing::Lure) => {
                    Footing::Lure
                }
                (under, _) => under.max(footing),
            };
        }
    }
}
