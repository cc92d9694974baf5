//! How a fight with one monster would go, found by fighting it: the hero closes in and trades blows,
//! as the fight key would, with nobody else about.

use std::ops::RangeInclusive;

use specs::{Entity, Join};

use super::imagination::{Cast, Imagined, MOST_WORK};
use super::prospect::harm_in;
use crate::base::{CreatureId, Direction, Pos, Purpose, Random, Seed};
use crate::content::Source;
use crate::engine::actions::Action;
use crate::engine::chance::{Fortune, Leaning};
use crate::engine::tables::Stage;
use crate::engine::{Command, CreatureView, Intent, Outcome, Report, View};

const LONGEST_FIGHT: u32 = 400;
/// A fight is given up after this many turns of the hero's with no blow.
const LONGEST_CHASE: u32 = 24;
/// How many turns a status that outlasts the fight is followed.
const LONGEST_AFTERMATH: u32 = 40;
/// How far the worst and the best fight lean, in standard deviations of each kind of roll.
const LEAN: f64 = 2.5;
/// Fights with rolls at random, for what leaning misses.
const SAMPLES: u32 = 4;

/// What the hero does about an announced attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stance {
    Stand,
    Dodge,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    /// The hero cannot get at it, or cannot catch it.
    OutOfReach,
    #[default]
    Endless,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fight {
    pub ending: Ending,
    pub blows: i32,
    /// How much less health the hero is left with, once statuses have run their course.
    pub cost: i32,
    /// The part of that which is lost after the monster has fallen.
    pub lingering: i32,
    /// The most health that the hero loses in one turn.
    pub worst_turn: i32,
    /// What is left of the monster's.
    pub foes_health: i32,
    /// The damage of the first blow that each lands on the other.
    pub first_dealt: Option<i32>,
    pub first_taken: Option<i32>,
    /// An announced attack came down in it.
    pub has_warnings: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Where any rolls fall as they most often do.
    pub likely: Fight,
    /// With much better luck, much worse, and luck at random; none if no chance enters.
    pub others: Vec<Fight>,
}

impl Forecast {
    fn all(&self) -> impl Iterator<Item = &Fight> {
        std::iter::once(&self.likely).chain(&self.others)
    }

    pub fn may_be(&self, ending: Ending) -> bool {
        self.all().any(|fight| fight.ending == ending)
    }

    pub fn has_warnings(&self) -> bool {
        self.all().any(|fight| fight.has_warnings)
    }

    /// Of some figure, over the fights that are won; `None` if none is.
    pub fn range(&self, figure: impl Fn(&Fight) -> i32) -> Option<RangeInclusive<i32>> {
        let won = || self.all().filter(|fight| fight.ending == Ending::Won).map(&figure);
        Some(won().min()?..=won().max()?)
    }
}

impl Stage<'_> {
    /// The first step of the shortest safe way to a tile that is `wanted`, and that way's length.
    fn heros_way(
        &self,
        open: impl Fn(Pos) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<(Direction, u16)> {
        let (here, immunities) = (self.position(self.hero), self.immunities(self.hero));
        let mut search = self.scratch.nearby.borrow_mut();
        search.restart(here);
        let is_open = |pos| wanted(pos) || (open(pos) && self.is_safe_with(&immunities, pos));
        let goal = search.search(is_open, &wanted)?;
        Some((here.direction_to(search.trail(goal).last()?)?, search.to(goal)?))
    }

    /// The hero's turns until an announced attack lands on a tile.
    fn warning_at(&self, pos: Pos) -> Option<u32> {
        let announced = (&self.windups, !&self.dead).join();
        let landing = announced.filter(|(windup, ())| windup.tiles.contains(&pos));
        landing.map(|(windup, ())| windup.lands_on.saturating_sub(self.run.progress.turn)).min()
    }

    /// `None` if there is no way to the foe.
    fn close_in(&self, foe: Entity, stance: Stance) -> Option<Command> {
        let (here, there) = (self.position(self.hero), self.position(foe));
        let warning = |pos| self.warning_at(pos).filter(|_| stance == Stance::Dodge);
        let is_haven = |pos| self.floor.is_free_and_safe(pos) && warning(pos).is_none();
        if let Some(turns) = warning(here)
            && let Some((way, steps)) = self.heros_way(|pos| self.floor.is_free(pos), is_haven)
            && u32::from(steps) == turns.max(1)
        {
            return Some(Command::Step(way));
        }
        let (way, steps) = self.heros_way(|_| true, |pos| pos == there)?;
        let holds_back = !self.are_enemies(self.hero, foe)
            || (steps > 1 && warning(here.step(way)).is_some_and(|turns| turns <= 2));
        Some(if holds_back { Command::Wait } else { Command::Step(way) })
    }
}

impl Fight {
    fn note(&mut self, reports: &[Report], foe: CreatureId) {
        self.worst_turn = self.worst_turn.max(harm_in(reports));
        for report in reports {
            match *report {
                Report::Damaged { target, amount, cause, .. } if cause.source.is_none() => {
                    match (cause.by.id, target.id) {
                        (CreatureId::HERO, struck) if struck == foe => {
                            _ = self.first_dealt.get_or_insert(amount)
                        }
                        (by, CreatureId::HERO) if by == foe => {
                            _ = self.first_taken.get_or_insert(amount)
                        }
                        _ => {}
                    }
                }
                Report::Chose { intent: Intent::Release { .. }, .. } => self.has_warnings = true,
                _ => {}
            }
        }
    }
}

fn fight(imagined: &mut Imagined, foe_id: CreatureId, stance: Stance) -> Fight {
    let (mut fight, stage) = (Fight::default(), imagined.stage());
    let (hero, health) = (stage.hero, stage.health(stage.hero));
    let Some(foe) = stage.roster().into_iter().find(|&who| stage.creature(who).id == foe_id) else {
        return fight;
    };
    drop(stage);
    let mut chase = 0;
    for _ in 0..LONGEST_FIGHT {
        let stage = imagined.stage();
        if !stage.lives(foe) || stage.run.outcome.is_some() || imagined.work > MOST_WORK {
            break;
        }
        let way = stage.close_in(foe, stance);
        // One that cannot be got at is given two turns to come.
        chase += if way.is_some() { 1 } else { LONGEST_CHASE / 2 };
        let command = way.unwrap_or(Command::Wait);
        if matches!(stage.check(hero, command), Ok(Action::Attack(_))) {
            (fight.blows, chase) = (fight.blows + 1, 0);
        } else if chase > LONGEST_CHASE {
            fight.ending = Ending::OutOfReach;
            break;
        }
        drop(stage);
        fight.note(&imagined.play(command), foe_id);
    }
    let mut stage = imagined.stage();
    (fight.foes_health, fight.cost) = (stage.health(foe), health - stage.health(hero));
    if !stage.lives(foe) {
        (fight.ending, fight.lingering) = (Ending::Won, aftermath(&mut stage));
        fight.cost += fight.lingering;
    }
    if matches!(stage.run.outcome, Some(Outcome::Died(_))) {
        fight.ending = Ending::Lost;
    }
    fight
}

/// The health that harmful statuses go on to take from a hero who is left in peace.
fn aftermath(stage: &mut Stage) -> i32 {
    let (hero, content) = (stage.hero, stage.content);
    let (health, mut least) = (stage.health(hero), stage.health(hero));
    // Nobody acts again, and the hero has stepped off whatever is underfoot.
    stage.floor.queue.clear();
    stage.kit_mut(hero).0.retain(|piece| !matches!(piece.source, Source::Terrain(_)));
    for _ in 0..LONGEST_AFTERMATH {
        let is_ailing = (stage.kit(hero).statuses())
            .any(|(status, piece)| content[status].harmful && piece.turns.is_some());
        if !is_ailing || stage.run.outcome.is_some() {
            break;
        }
        stage.end_action(hero);
        stage.run_until_hero_is_due();
        least = least.min(stage.health(hero));
    }
    health - least
}

impl View<'_> {
    /// What is likely to kill a hero who is left in peace, before all statuses have run their course.
    pub fn doom(&self) -> Option<Source> {
        self.hero().statuses().next()?;
        let linger = |imagined: &mut Imagined| {
            let mut stage = imagined.stage();
            aftermath(&mut stage);
            stage.run.killer
        };
        self.try_out(Cast::Only(CreatureId::HERO), Fortune::Leaning(Leaning::default()), linger)
            .result
    }
}

impl CreatureView<'_, '_> {
    fn fight(self, stance: Stance, fortune: Fortune) -> (Fight, Fortune) {
        let foe = self.id();
        let tried =
            self.view.try_out(Cast::Only(foe), fortune, |imagined| fight(imagined, foe, stance));
        (tried.result, tried.fortune)
    }

    /// [`Forecast::likely`] alone, which is much quicker.
    pub fn likely_fight(self, stance: Stance) -> Fight {
        self.fight(stance, Fortune::Leaning(Leaning::default())).0
    }

    pub fn forecast(self, stance: Stance) -> Forecast {
        let foresee = || {
            let (likely, fortune) = self.fight(stance, Fortune::Leaning(Leaning::default()));
            let has_chance = matches!(fortune, Fortune::Leaning(leaning) if leaning.has_rolled());
            let leaning = [LEAN, -LEAN].map(|lean| Fortune::Leaning(Leaning::by(lean)));
            let sampled =
                (0..SAMPLES).map(|n| Fortune::Sampled(Random::stream(Seed(0), Purpose::Bot, 0, n)));
            let fortunes = leaning.into_iter().chain(sampled).filter(|_| has_chance);
            Forecast {
                likely,
                others: fortunes.map(|fortune| self.fight(stance, fortune).0).collect(),
            }
        };
        let mut foreseen = self.view.eye().foreseen.borrow_mut();
        foreseen.forecasts.entry((self.id(), stance)).or_insert_with(foresee).clone()
    }
}
