//! Runs a modder's scenario against the real engine.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{CreatureId, Direction, Pos, ScenarioId, TerrainId, text};
use crate::content::{Content, Do, Expect, Letter, Move, Scenario, Source, Step};
use crate::engine::{Command, Game, Piece, Refusal, Report, Setup};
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
#[derive(Clone, Default)]
struct Standing {
    health: i32,
    attributes: Scores,
    pos: Pos,
    pieces: Vec<Piece>,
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
                    self.obey(order).map_err(|why| {
                        let why = why.explain(self.game.content());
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

    fn obey(&mut self, order: &Do) -> Result<(), Refusal> {
        self.game.perform(match order.command {
            Move::Use => self.use_command(order)?,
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

    fn use_command(&self, order: &Do) -> Result<Command, Refusal> {
        let (view, content) = (self.game.view(), self.game.content());
        let is_meant = |source| {
            order.with.as_ref().is_none_or(|with| *text::fold(content.source_id(source)) == **with)
        };
        let key = view
            .abilities()
            .find(|ability| is_meant(ability.source))
            .ok_or(Refusal::NoAbility)?
            .key;
        let tile = self.scenario.map.marked(order.at).first().copied().unwrap_or_default();
        let creature = self
            .placed
            .get(&tile)
            .and_then(|id| self.standings.get(id))
            .filter(|standing| standing.health > 0);
        Ok(Command::Use { key, at: creature.map_or(tile, |standing| standing.pos) })
    }

    /// What a creature's expectations that are not numbers miss.
    fn check_state(&self, expect: &Expect, standing: &Standing, whose: &str) -> Vec<String> {
        let (view, content) = (self.game.all_seeing_view(), self.game.content());
        let name = |terrain: Option<_>| {
            terrain.map_or("plain floor", |terrain: TerrainId| content.id(terrain))
        };
        let misplaced =
            expect.at.filter(|&at| !self.scenario.map.marked(at).contains(&standing.pos));
        let unworn = expect
            .wears
            .filter(|&item| standing.pieces.iter().all(|piece| piece.source != Source::Item(item)));
        let tiles = expect
            .tile
            .into_iter()
            .flat_map(|tile| self.scenario.map.marked(tile).iter().map(move |&pos| (tile, pos)));
        let terrains = tiles
            .map(|(tile, pos)| (tile, view.tile(pos).and_then(|tile| tile.terrain())))
            .filter(|&(_, found)| found != expect.terrain);
        (misplaced
            .map(|at| {
                format!(
                    "expected a place on `{at}`{whose}, but it is column {}, row {}",
                    standing.pos.x, standing.pos.y
                )
            })
            .into_iter())
        .chain(unworn.map(|item| {
            format!("expected `{}` to be worn{whose}, but it is not", content.id(item))
        }))
        .chain(terrains.map(|(tile, found)| {
            format!("expected {} on `{tile}`, but it is {}", name(expect.terrain), name(found))
        }))
        .collect()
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
                Standing {
                    health: creature.health(),
                    attributes: creature.attributes(),
                    pos: creature.pos(),
                    pieces: creature.pieces().to_vec(),
                },
            );
        }
    }

    fn check(&mut self, expect: &Expect) {
        for pos in self.scenario.map.marked(expect.who) {
            let Some(&id) = self.placed.get(pos) else { continue };
            let standing = self.standings.get(&id).cloned().unwrap_or_default();
            let (gold, floor) = match id {
                CreatureId::HERO => (self.game.view().gold(), self.game.view().floor()),
                _ => (0, 1),
            };
            let whose = if id == CreatureId::HERO {
                String::new()
            } else {
                format!(" for `{}`", expect.who)
            };
            let mut differences = self.check_state(expect, &standing, &whose);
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
            if let Some(status) = expect.status {
                let piece =
                    standing.pieces.iter().find(|piece| piece.source == Source::Status(status));
                let stacks = Span { low: expect.stacks.low, high: expect.stacks.high };
                compare(
                    &format!("stacks of {}", self.game.content().id(status)),
                    Some(stacks),
                    piece.map_or(0, |piece| piece.wear.charges.into()),
                );
            }
            compare(
                "distance",
                expect.distance,
                standing.pos.steps_to(self.game.view().hero().pos()),
            );
            compare(
                "monsters",
                expect.monsters,
                self.game.all_seeing_view().monsters().len() as i32,
            );
            compare("gold", expect.gold, gold);
            compare("floor", expect.floor, floor);
            for attribute in Attribute::ALL {
                compare(
                    &attribute.word().to_lowercase(),
                    expect.attribute(attribute),
                    standing.attributes[attribute],
                );
            }
            for message in differences {
                self.fail(Failure { place: expect.place, message });
            }
        }
    }

    fn fail(&mut self, failure: Failure) {
        if self.result.failures.is_empty() {
            self.result.trace = self.game.reports().to_vec();
        }
        self.result.failures.push(failure);
    }
}
