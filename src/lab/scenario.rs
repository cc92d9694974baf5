//! Runs a modder's scenario against the real engine.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{CreatureId, Direction, Pos, ScenarioId};
use crate::content::{Content, Expect, Letter, Move, Scenario, Step};
use crate::engine::{Command, Game, Report, Setup};
use crate::skills::{Attribute, Scores};
use crate::xml::{Place, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub place: Place,
    pub message: String,
}

#[derive(Debug, Default)]
pub struct ScenarioResult {
    pub failures: Vec<Failure>,
    /// What the last command before the first failure brought about, with the event trace.
    pub trace: Vec<Report>,
}

/// A creature as it was last seen alive on the scenario's floor.
#[derive(Clone, Copy)]
struct Standing {
    health: i32,
    attributes: Scores,
}

struct Trial<'c> {
    scenario: &'c Scenario,
    game: Game,
    /// By the tile that each was placed on.
    placed: BTreeMap<Pos, CreatureId>,
    standings: BTreeMap<CreatureId, Standing>,
    result: ScenarioResult,
}

pub fn run_scenario(content: &Arc<Content>, id: ScenarioId) -> ScenarioResult {
    let scenario = &content[id];
    let monsters = scenario.places.iter().filter(|placement| placement.monster.is_some());
    let tiles = std::iter::once(Letter::HERO)
        .chain(monsters.map(|placement| placement.at))
        .flat_map(|at| scenario.map.marked(at));
    let mut trial = Trial {
        scenario,
        game: Game::new(Arc::clone(content), &Setup::scenario(content, id)),
        placed: tiles.copied().zip((0..).map(CreatureId)).collect(),
        standings: BTreeMap::new(),
        result: ScenarioResult::default(),
    };
    if let Err(failure) = trial.run(content) {
        trial.fail(failure);
    }
    trial.result
}

impl Trial<'_> {
    /// A failed expectation is noted and the scenario goes on; a refused command ends it.
    fn run(&mut self, content: &Content) -> Result<(), Failure> {
        let hero = &self.scenario.hero;
        if self.game.view().hero().items().count() < hero.items.len() {
            let slots: Vec<_> =
                hero.items.iter().map(|&item| content.id(content[item].slot)).collect();
            let message =
                format!("the hero's items need a slot each, but go in: {}", slots.join(", "));
            return Err(Failure { place: hero.place, message });
        }
        self.note_standings();
        for step in &self.scenario.steps {
            match step {
                Step::Expect(expect) => self.check(expect),
                Step::Do(order) => (1..=order.times.0).try_for_each(|time| {
                    self.obey(order.command).map_err(|why| {
                        let which = if order.times.0 > 1 {
                            format!(" (time {time})")
                        } else {
                            String::new()
                        };
                        Failure {
                            place: order.place,
                            message: format!("`{}`{which} was refused: {why}", order.command),
                        }
                    })
                })?,
            }
        }
        Ok(())
    }

    fn obey(&mut self, order: Move) -> Result<(), crate::engine::Refusal> {
        self.game.perform(match order {
            Move::North => Command::Step(Direction::North),
            Move::South => Command::Step(Direction::South),
            Move::East => Command::Step(Direction::East),
            Move::West => Command::Step(Direction::West),
            Move::Wait => Command::Wait,
            Move::Take => Command::Take,
            Move::Descend => Command::Descend,
        })?;
        self.note_standings();
        Ok(())
    }

    fn note_standings(&mut self) {
        let view = self.game.all_seeing_view();
        let on_stage = view.floor() == 1;
        if on_stage {
            self.standings.values_mut().for_each(|standing| standing.health = 0);
        }
        for creature in view.monsters().into_iter().filter(|_| on_stage).chain([view.hero()]) {
            self.standings.insert(
                creature.id(),
                Standing { health: creature.health(), attributes: creature.attributes() },
            );
        }
    }

    fn check(&mut self, expect: &Expect) {
        for pos in self.scenario.map.marked(expect.who) {
            let Some(&id) = self.placed.get(pos) else { continue };
            let standing = self
                .standings
                .get(&id)
                .copied()
                .unwrap_or(Standing { health: 0, attributes: Scores::default() });
            let (gold, floor) = match id {
                CreatureId::HERO => (self.game.view().gold(), self.game.view().floor()),
                _ => (0, 1),
            };
            let whose = if id == CreatureId::HERO {
                String::new()
            } else {
                format!(" for `{}`", expect.who)
            };
            let mut differences = Vec::new();
            if let Some(alive) = expect.alive.filter(|&alive| alive != (standing.health > 0)) {
                differences.push(format!("expected alive {alive}{whose}, but it is {}", !alive));
            }
            let mut compare = |what: &str, expected: Option<Span<-9999>>, actual| {
                let unmet = expected.filter(|expected| !expected.contains(actual));
                differences.extend(unmet.map(|expected| {
                    format!("expected {what} {expected}{whose}, but it is {actual}")
                }));
            };
            compare("health", expect.health, standing.health);
            compare("gold", expect.gold, gold);
            compare("floor", expect.floor, floor);
            for attribute in Attribute::ALL {
                compare(
                    &attribute.word().to_lowercase(),
                    expect.attribute(attribute),
                    standing.attributes[attribute],
                );
            }
            differences
                .into_iter()
                .for_each(|message| self.fail(Failure { place: expect.place, message }));
        }
    }

    fn fail(&mut self, failure: Failure) {
        if self.result.failures.is_empty() {
            self.result.trace = self.game.reports().to_vec();
        }
        self.result.failures.push(failure);
    }
}
