//! Skills that a creature spends its turn on: what it has, where each would strike, and using one.

use std::cell::Cell;
use std::ops::Range;

use specs::Entity;

use super::components::Windup;
use super::events::{Context, Running};
use super::sight::lines;
use super::tables::{Access, Stage, Tables, set};
use super::{Refusal, Report};
use crate::base::Pos;
use crate::content::Source;
use crate::skills::{Aim, BuiltIn, Condition, Shape, Skill};

/// One skill on `Used`, and the key that [`super::Command::Use`] names it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    /// The belt's places come first, filled or not, so that no key ever shifts as it empties.
    pub key: u8,
    pub source: Source,
    pub skill: usize,
}

/// How one pass of an ability's effects is aimed.
#[derive(Clone, Debug)]
pub struct Striking<'t> {
    pub at: Pos,
    pub tiles: &'t [Pos],
    /// Effects that do not depend on who is struck happen only on the first pass.
    pub is_first: bool,
    /// Which of the effects this pass runs.
    pub effects: Range<usize>,
    pub fruit: &'t Cell<Fruit>,
}

/// What has come of an ability so far. Its costs to its user count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fruit {
    OnlyCosts,
    OnlyFailures,
    Some,
}

impl<'w, A: Access> Tables<'w, A> {
    pub fn abilities(&self, who: Entity) -> impl Iterator<Item = Ability> {
        let belt = self.run.belt.iter().zip(0..).filter(move |_| who == self.hero);
        let belt = belt.filter_map(|(pouch, key)| {
            Some(Ability { key, source: Source::Consumable(pouch.as_ref()?.consumable), skill: 0 })
        });
        let pieces = self.kit(who).0.iter();
        let own = pieces.filter(|piece| piece.concerns.may_hear(BuiltIn::Used.into())).flat_map(
            |piece| {
                let skills = self.content.traits(piece.source).skills.skills.iter().enumerate();
                skills
                    .filter(|(_, skill)| skill.is_ability())
                    .map(|(skill, _)| (piece.source, skill))
            },
        );
        belt.chain(
            own.zip(self.run.belt.len() as u8..=u8::MAX).map(|((source, skill), key)| Ability {
                key,
                source,
                skill,
            }),
        )
    }

    pub fn skill_of(&self, ability: Ability) -> &'w Skill {
        &self.content.traits(ability.source).skills.skills[ability.skill]
    }

    /// All that can be told before it is aimed.
    pub fn check_ready(&self, who: Entity, ability: Ability) -> Result<(), Refusal> {
        let wear = self.wear_of(who, ability.source).of(ability.skill);
        self.skill_of(ability).limit(wear).map_or(Ok(()), |limit| Err(Refusal::NotReady(limit)))?;
        self.check_conditions(who, ability, None, |condition| !condition.needs().other)
    }

    fn check_conditions(
        &self,
        who: Entity,
        ability: Ability,
        other: Option<Entity>,
        is_asked: impl Fn(&Condition) -> bool,
    ) -> Result<(), Refusal> {
        let Ability { source, skill, .. } = ability;
        let facts = self.bearer(who).answering(source, Context::with(other));
        let mut conditions = self.skill_of(ability).conditions.all.iter();
        let unmet = conditions.position(|one| is_asked(one) && !one.holds(&facts));
        unmet.map_or(Ok(()), |condition| Err(Refusal::Unmet { of: source, skill, condition }))
    }

    /// The tiles that it would strike, if it can be used so.
    pub fn check_use(&self, who: Entity, ability: Ability, at: Pos) -> Result<Vec<Pos>, Refusal> {
        self.check_ready(who, ability)?;
        let skill = self.skill_of(ability);
        let tiles = self.aim(who, &skill.aim, at)?;
        let struck = self.seen_struck(who, &skill.aim, &tiles);
        if self.is_cowed(who) && struck.iter().any(|&other| self.are_enemies(who, other)) {
            return Err(Refusal::Cowed);
        }
        let first = struck.first().copied();
        self.check_conditions(who, ability, first, |condition| condition.needs().other)?;
        Ok(tiles)
    }

    /// Whether an ability may be used, and what it seems worth, never turn on what its user cannot see.
    pub fn seen_struck(&self, who: Entity, aim: &Aim, tiles: &[Pos]) -> Vec<Entity> {
        let mut struck = self.struck(who, aim, tiles);
        struck.retain(|&other| other == who || self.sees(who, other));
        struck
    }

    fn aim(&self, who: Entity, aim: &Aim, at: Pos) -> Result<Vec<Pos>, Refusal> {
        let here = self.position(who);
        let at = if aim.is_aimed() { at } else { here };
        if !self.floor.tiles.contains(at)
            || here.steps_to(at) > aim.range.0
            || (at != here && !self.sees_tile(who, at))
        {
            return Err(Refusal::OutOfReach);
        }
        let target =
            self.floor.occupant(at).filter(|&target| target == who || self.sees(who, target));
        let tiles = match aim.shape {
            Shape::Owner => return Ok(Vec::new()),
            Shape::Pick => Vec::from_iter(target.map(|_| at)),
            Shape::Bolt => self.flight(here, at, at, aim.range.0, true),
            Shape::Row => {
                let times = aim.range.0 / here.steps_to(at).max(1) + 1;
                self.flight(
                    here,
                    at,
                    Pos::new(here.x + (at.x - here.x) * times, here.y + (at.y - here.y) * times),
                    aim.range.0,
                    false,
                )
            }
            Shape::Burst if !self.floor.tiles[at].is_open() => Vec::new(),
            Shape::Burst => {
                self.tiles_around(at, aim.radius.0 as u16, |pos| self.floor.tiles[pos].is_open())
            }
            Shape::Sight => self
                .seen_by(who, |other| self.are_enemies(who, other))
                .into_iter()
                .map(|enemy| self.position(enemy))
                .collect(),
            Shape::Chain => {
                self.chain(who, aim, target.filter(|&target| self.are_enemies(who, target)))
            }
        };
        if tiles.is_empty() { Err(Refusal::NoTarget) } else { Ok(tiles) }
    }

    /// Along whichever of the two lines comes to `at`.
    fn flight(
        &self,
        from: Pos,
        at: Pos,
        toward: Pos,
        range: i32,
        stops_at_creature: bool,
    ) -> Vec<Pos> {
        let [one, other] = lines(from, toward).map(|mut line| {
            let is_past = |&pos: &Pos| {
                from.steps_to(pos) > range
                    || (self.floor.is_opaque(pos) && !self.floor.is_passable(pos))
            };
            line.truncate(line.iter().position(is_past).unwrap_or(line.len()));
            let is_last = |&pos: &Pos| {
                self.floor.is_opaque(pos)
                    || (stops_at_creature && self.floor.occupant(pos).is_some())
            };
            line.truncate(line.iter().position(is_last).map_or(line.len(), |last| last + 1));
            line
        });
        if !one.contains(&at) && other.contains(&at) { other } else { one }
    }

    fn chain(&self, who: Entity, aim: &Aim, first: Option<Entity>) -> Vec<Pos> {
        let mut links = Vec::from_iter(first);
        while let Some(&last) = links.last().filter(|_| (links.len() as i32) < aim.hits.0) {
            let gap = |other: Entity| self.position(last).steps_to(self.position(other));
            let unstruck = self.seen_by(last, |other| {
                self.are_enemies(who, other)
                    && !links.contains(&other)
                    && gap(other) <= aim.radius.0
            });
            let Some(next) = unstruck.into_iter().min_by_key(|&other| gap(other)) else { break };
            links.push(next);
        }
        links.into_iter().map(|link| self.position(link)).collect()
    }

    /// Whoever stands on the tiles now, in the order that they are struck.
    pub fn struck(&self, who: Entity, aim: &Aim, tiles: &[Pos]) -> Vec<Entity> {
        let standing = tiles
            .iter()
            .filter_map(|&pos| self.floor.occupant(pos))
            .filter(|&other| other != who || aim.shape == Shape::Pick);
        standing.take(if aim.shape == Shape::Bolt { 1 } else { usize::MAX }).collect()
    }

    /// The nearest other enemy that a volley could turn to.
    fn next_in_reach(&self, who: Entity, aim: &Aim) -> Option<Entity> {
        let is_reached = |enemy: &Entity| {
            self.aim(who, aim, self.position(*enemy))
                .is_ok_and(|tiles| self.struck(who, aim, &tiles) == [*enemy])
        };
        let enemies =
            self.seen_by(who, |other| self.are_enemies(who, other)).into_iter().filter(is_reached);
        enemies.min_by_key(|&enemy| self.position(who).steps_to(self.position(enemy)))
    }
}

impl Stage<'_> {
    pub fn begin_use(&mut self, who: Entity, ability: Ability, at: Pos, tiles: Vec<Pos>) {
        let windup = self.skill_of(ability).aim.windup.0 as u32;
        if windup == 0 || who == self.hero {
            return self.release(who, ability, at, &tiles);
        }
        self.report(Report::WoundUp { who: self.who(who), ability });
        let lands_on = self.run.progress.turn.saturating_add(windup);
        set(&mut self.windups, who, Windup { ability, at, tiles, lands_on });
    }

    /// An area stays where it was aimed, whoever stands there by now.
    pub fn release(&mut self, who: Entity, ability: Ability, at: Pos, tiles: &[Pos]) {
        let (skill, event) = (self.skill_of(ability), BuiltIn::Used.into());
        let (aim, running) =
            (&skill.aim, Running { owner: who, source: ability.source, skill: ability.skill });
        if let Source::Consumable(_) = ability.source {
            self.run.take_from_belt(ability.key.into());
        }
        self.report(Report::Used { who: self.who(who), ability, tiles: tiles.to_vec() });
        let mut struck = self.struck(who, aim, tiles).into_iter();
        let mut target = struck.next();
        self.trace_raised(event, who, Context::with(target));
        let (first, volley) = (target, aim.volley());
        // An announced attack strikes nothing but its tiles.
        let may_turn = aim.windup.0 == 0 || who == self.hero;
        // What is written after the last effect on `other` waits for all to be struck, so charges are spent last.
        let closing = skill
            .effects
            .iter()
            .rposition(|effect| effect.needs().other)
            .map_or(0, |last| last + 1);
        let fruit = &Cell::new(Fruit::OnlyCosts);
        let pass = |stage: &mut Self, target, is_first, effects| {
            let striking = Striking { at, tiles, is_first, effects, fruit };
            stage.apply(
                &skill.effects,
                running,
                Some(event),
                &mut Context::with(target),
                Some(&striking),
            );
        };
        let fired = self.fire(running, skill, Context::with(target), |stage| {
            for hit in 1.. {
                pass(stage, target, hit == 1, 0..closing);
                target = match target {
                    Some(same) if hit < volley && stage.lives(same) => Some(same),
                    Some(_) if hit < volley && may_turn => stage.next_in_reach(who, aim),
                    _ => struck.next(),
                };
                if target.is_none() {
                    break;
                }
            }
            pass(stage, first, true, closing..skill.effects.len());
        });
        if !fired {
            self.report(Report::Fizzled { who: self.who(who) });
        } else if fruit.get() == Fruit::OnlyFailures {
            self.report(Report::Fruitless { who: self.who(who) });
        }
        self.raise(BuiltIn::AbilityUsed, who, Context::EMPTY);
    }
}
