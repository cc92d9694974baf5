//! Every roll that the rules make. In a real game each creature has its own dice; a game that is
//! only being tried out has none, and its [`Fortune`] says how things fall.

use std::collections::BTreeMap;

use specs::Entity;

use super::tables::Stage;
use crate::base::{Odds, Random};
use crate::content::Source;

/// What a roll is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Matter {
    Skill(Source, usize),
    Hesitation,
    /// Among a monster's choices, the most valuable first.
    Choice,
    Target,
    Landing,
    Patrol,
}

#[derive(Debug, Default)]
pub enum Fortune {
    /// The creatures' own.
    #[default]
    Dice,
    Sampled(Random),
    Leaning(Leaning),
    Scripted(Script),
}

/// Rolls that spread evenly for each matter, so that a few are as telling as thousands, or that keep
/// as far to one side as real ones plausibly could.
#[derive(Debug, Default)]
pub struct Leaning {
    /// In standard deviations, toward the hero.
    lean: f64,
    streaks: BTreeMap<Matter, Streak>,
}

#[derive(Debug, Default)]
struct Streak {
    rolls: u32,
    hits: f64,
    expected: f64,
    variance: f64,
}

impl Leaning {
    pub fn by(lean: f64) -> Self {
        Self { lean, streaks: BTreeMap::new() }
    }

    pub fn has_rolled(&self) -> bool {
        !self.streaks.is_empty()
    }

    fn comes_up(
        &mut self,
        matter: Matter,
        odds: Odds,
        favours_hero: impl FnOnce() -> bool,
    ) -> bool {
        let lean = if self.lean == 0.0 || favours_hero() { self.lean } else { -self.lean };
        let (streak, chance) = (self.streaks.entry(matter).or_default(), odds.fraction());
        streak.expected += chance;
        streak.variance += chance * (1.0 - chance);
        let hits = streak.hits + 0.5 <= streak.expected + lean * streak.variance.sqrt();
        streak.hits += f64::from(hits);
        hits
    }

    /// Where along the range of a `u32` the next pick lies.
    fn place(&mut self, matter: Matter) -> u32 {
        const GOLDEN_TURN: u32 = 0x9e37_79b9;
        let streak = self.streaks.entry(matter).or_default();
        streak.rolls += 1;
        match self.lean {
            lean if lean < 0.0 => 0,
            lean if lean > 0.0 => u32::MAX,
            _ => streak.rolls.wrapping_mul(GOLDEN_TURN).wrapping_add(u32::MAX / 5 * 3),
        }
    }
}

/// One way through the forks of a trial. At each, way 0 is the one that looks worst for the hero.
#[derive(Debug, Default)]
pub struct Script {
    /// The way taken at each fork; 0 beyond those given.
    pub ways: Vec<u16>,
    /// How many ways each fork that has been met has.
    pub forks: Vec<u16>,
}

impl Script {
    fn way(&mut self, among: usize) -> usize {
        let way = self.ways.get(self.forks.len()).copied().unwrap_or(0);
        self.forks.push(among.min(u16::MAX.into()) as u16);
        usize::from(way).min(among - 1)
    }
}

impl Stage<'_> {
    /// A roll to set against the odds. `favours_hero` tells whether beating it would.
    pub fn roll(
        &mut self,
        who: Entity,
        matter: Matter,
        odds: Odds,
        favours_hero: impl FnOnce(&Self) -> bool,
    ) -> Odds {
        let (best, worst) = (Odds::at_fraction(0), Odds::at_fraction(u32::MAX));
        let mut fortune = std::mem::take(&mut self.scratch.fortune);
        let told = |comes_up: bool| if comes_up { best } else { worst };
        let roll = match &mut fortune {
            Fortune::Dice => self.dice_mut(who).0.roll(),
            _ if odds.beats(best) == odds.beats(worst) => best,
            Fortune::Sampled(random) => random.roll(),
            Fortune::Leaning(leaning) => {
                told(leaning.comes_up(matter, odds, || favours_hero(self)))
            }
            Fortune::Scripted(script) => told((script.way(2) == 1) == favours_hero(self)),
        };
        self.scratch.fortune = fortune;
        roll
    }

    /// `None` if nothing has any weight.
    pub fn draw<T: Copy>(&mut self, who: Entity, matter: Matter, among: &[(T, u32)]) -> Option<T> {
        let weight = |&(_, weight): &(T, u32)| weight;
        let mut possible = among.iter().filter(|one| weight(one) > 0);
        let drawn = match (&mut self.scratch.fortune, possible.clone().count()) {
            (Fortune::Dice, _) => self.dice_mut(who).0.weighted(among, weight),
            (_, 0 | 1) => possible.next(),
            (Fortune::Sampled(random), _) => random.weighted(among, weight),
            (Fortune::Leaning(leaning), _) => {
                let total: u64 = among.iter().map(|one| u64::from(weight(one))).sum();
                let mut left = ((u64::from(leaning.place(matter)) * total) >> u32::BITS) as i64;
                possible.find(|one| {
                    left -= i64::from(weight(one));
                    left < 0
                })
            }
            (Fortune::Scripted(script), ways) => possible.nth(script.way(ways)),
        };
        drawn.map(|&(one, _)| one)
    }

    pub fn draw_evenly<T: Copy>(&mut self, who: Entity, matter: Matter, among: &[T]) -> Option<T> {
        self.draw(who, matter, &Vec::from_iter(among.iter().map(|&one| (one, 1))))
    }
}
