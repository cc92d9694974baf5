//! What a bot does when its own way of playing has nothing left to try, or is taking too long: it
//! makes for the stairs or the boss, through whatever is in the way.

use crate::base::{Direction, Pos, Purpose, Random};
use crate::engine::{Command, Goal, Navigator, View};

/// A bot is overdue after this many turns on a floor, and one more for each of its tiles.
const ALLOWANCE: u32 = 300;
/// Turns spent on the boss and then on its helpers, by turns, when it will not die.
const SPELL: u32 = 150;
/// Turns of waiting for a fire to burn out, before walking through it.
const PAUSE: u32 = 10;

/// It serves for one floor.
pub struct LastResort {
    navigator: Navigator,
    random: Random,
    due: u32,
    turns_taken: u32,
    /// Where the boss was last seen, or else where to look for it next.
    lead: Option<Pos>,
}

impl LastResort {
    pub fn new(view: &View) -> Self {
        let mut navigator = Navigator::default();
        navigator.braves_harm = true;
        Self {
            navigator,
            random: Random::stream(view.seed(), Purpose::Bot, view.floor(), 1),
            due: view.turn() + ALLOWANCE + (view.size().x * view.size().y) as u32,
            turns_taken: 0,
            lead: None,
        }
    }

    pub fn is_overdue(&self, view: &View) -> bool {
        view.turn() > self.due
    }

    pub fn choose(&mut self, view: &View) -> Command {
        self.turns_taken += 1;
        if view.check(Command::Descend).is_ok() {
            return Command::Descend;
        }
        let footing = view.tile(view.hero().pos()).and_then(|tile| tile.terrain());
        let can_wait = footing.is_none_or(|terrain| !view.content()[terrain].harmful);
        let command = if can_wait && self.turns_taken <= PAUSE && !self.is_overdue(view) {
            None
        } else if self.is_overdue(view) && self.random.one_in(12) {
            // Two creatures can dance round a pillar for ever, unless one misses a step.
            self.random.pick(&Direction::ALL).copied().map(Command::Step)
        } else {
            self.hunt(view).or_else(|| self.search(view).map(Command::Step))
        };
        command.filter(|&command| view.check(command).is_ok()).unwrap_or(Command::Wait)
    }

    fn hunt(&mut self, view: &View) -> Option<Command> {
        let wants_boss = (self.turns_taken / SPELL).is_multiple_of(2);
        let mut enemies = view.monsters().into_iter().filter(|_| view.boss_lives());
        let prey = enemies.find(|one| one.is_enemy() && one.is_boss() == wants_boss)?;
        self.lead = Some(prey.pos());
        let shot = view.abilities().find_map(|ability| {
            let (_, at) = view.best_use(ability, [prey.pos()]).filter(|&(worth, _)| worth > 0)?;
            Some(Command::Use { key: ability.key, at })
        });
        shot.filter(|_| self.random.one_in(2))
            .or_else(|| self.navigator.step(view, Goal::Tile(prey.pos())).map(Command::Step))
    }

    fn search(&mut self, view: &View) -> Option<Direction> {
        let stairs = view.stairs().filter(|_| !view.boss_lives());
        let goals = [stairs.map(Goal::Tile), self.lead.map(Goal::Tile)];
        let step = goals.into_iter().flatten().find_map(|goal| self.navigator.follow(view, goal));
        step.or_else(|| {
            self.lead = None;
            self.navigator.follow(view, Goal::Explore)
        })
        .or_else(|| {
            let is_open = |&pos: &Pos| view.tile(pos).is_some_and(|tile| tile.is_open());
            let known: Vec<Pos> = view.grid_of(()).positions().filter(is_open).collect();
            self.lead = self.random.pick(&known).copied();
            self.navigator.follow(view, Goal::Tile(self.lead?))
        })
    }
}
