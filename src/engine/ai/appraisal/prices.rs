//! What each deed is worth to the creature that it is done to.

use specs::Entity;

use super::{DryRun, Worth};
use crate::base::{Bonus, MonsterId, StatusId, TerrainId};
use crate::content::{Control, Source};
use crate::engine::events::Context;
use crate::engine::tables::Access;
use crate::skills::{Attribute, BuiltIn, Deed, Event, Facts, Query, Verbs};
use crate::xml::Chance;

/// A fight is taken to last this many more turns.
const HORIZON: Worth = 4;
/// Statuses whose skills give statuses are followed this far.
const DEEPEST: u8 = 2;

impl<A: Access> DryRun<'_, '_, A> {
    /// What a deed would bring to its target; harm is negative.
    pub(super) fn gain(&self, target: Entity, deed: Deed) -> Worth {
        let (tables, owner) = (self.tables, self.owner);
        if tables.hindrance(tables.doer(owner, self.source), target, deed).is_some() {
            return 0;
        }
        let (health, most) = (Worth::from(tables.health(target)), || {
            Worth::from(tables.attribute(target, Attribute::Vitality))
        });
        let wound = |damage: i32| {
            if Worth::from(damage) >= health {
                -100 * health - 2 * self.blow(target)
            } else {
                -100 * Worth::from(damage)
            }
        };
        let gap = Worth::from(tables.position(owner).steps_to(tables.position(target)));
        // What it is worth to the owner to end up farther from its enemies.
        let distance = || {
            let is_shy = tables
                .monster(owner)
                .is_some_and(|monster| Worth::from(monster.keeps.0) > gap.min(1));
            if is_shy || tables.is_afraid(owner) { 1 } else { -1 }
        };
        let is_pressed =
            || tables.neighbours_of(owner).any(|other| tables.are_enemies(owner, other));
        match deed {
            Deed::Damage { amount, element, .. } => {
                wound(tables.after_resistance(target, amount, element))
            }
            Deed::Strike if tables.crippled.contains(owner) => 0,
            Deed::Strike => wound(tables.content.rules().blow_damage(
                tables.attribute(owner, Attribute::Attack),
                tables.attribute(target, Attribute::Defense),
            )),
            // The nearer death, the more a point is worth.
            Deed::Heal { amount, .. } => {
                Worth::from(amount).min(most() - health) * (200 - 150 * health / most())
            }
            Deed::Cripple => -self.blow(target),
            Deed::Prime(attribute, _)
                if tables
                    .waiting_trials(target)
                    .iter()
                    .any(|trial| trial.attribute == attribute) =>
            {
                0
            }
            Deed::Prime(attribute, bonus) => self.per_turn(target, attribute, bonus),
            Deed::Grow(attribute, change) => {
                2 * HORIZON * self.per_turn(target, attribute, Bonus::Flat(change))
            }
            Deed::Afflict { status, stacks, turns } => self.status(target, status, stacks, turns),
            Deed::Cure(only) => tables
                .curable(target, only)
                .map(|(status, piece)| {
                    -self.status_per_turn(target, status, piece.wear.charges.into())
                        * piece.turns.map_or(HORIZON, Worth::from).min(HORIZON)
                })
                .sum(),
            Deed::Alarm => self.blow(target),
            Deed::Become(monster) => {
                self.might(monster)
                    - tables
                        .creature(target)
                        .kind
                        .monster()
                        .map_or(self.might(monster), |own| self.might(own))
            }
            Deed::Push(_) if gap == 1 => -self.blow(target) * (2 + distance()) / 4,
            Deed::Leap if tables.landing(owner, tables.position(target)).is_none() => 0,
            Deed::Pull(_) | Deed::Leap if gap > 1 => {
                self.blow(owner) * distance() * gap.min(HORIZON) / 3
            }
            Deed::Swap => {
                if tables.are_enemies(owner, target) {
                    -self.blow(owner) / 4
                } else {
                    self.blow(owner) * Worth::from(is_pressed()) * distance()
                }
            }
            Deed::Blink(_) if target == owner && is_pressed() => 2 * self.blow(owner) * distance(),
            Deed::Blink(_) if gap == 1 => -self.blow(target),
            Deed::Summon { monster, count, most, turns } => {
                let worth = self.might(monster)
                    * Worth::from(count.min(tables.room_to_summon(owner, monster, most)))
                    * turns.map_or(HORIZON, Worth::from).min(HORIZON)
                    / HORIZON;
                if tables.are_enemies(owner, target) { -worth } else { worth }
            }
            Deed::ChangeTerrain { from: from @ Some(_), .. }
                if tables.floor.tiles[tables.position(target)].terrain() != from =>
            {
                0
            }
            Deed::ChangeTerrain { to, .. }
                if target == owner && tables.can_change(tables.position(owner), to) =>
            {
                self.blow(owner) / 2
            }
            Deed::ChangeTerrain { to, .. } if tables.can_change(tables.position(target), to) => {
                self.terrain(target, to)
            }
            Deed::Charge { change: 1.., most } if self.charges() < most => self.blow(owner) / 2,
            Deed::Adjust(change) => {
                100 * Worth::from(change) * if self.is_taking_damage { -1 } else { 1 }
            }
            Deed::Absorb => 100 * Worth::from(self.charges()) / HORIZON * 2,
            Deed::Cancel | Deed::Repeat => self.blow(owner),
            Deed::Raise(event) => self.answers(Event::Declared(event)),
            Deed::Gold(gold) => 10 * Worth::from(gold),
            _ => 0,
        }
    }

    /// What the owner's skills would make of an event.
    fn answers(&self, event: Event) -> Worth {
        let (tables, mut worth) = (self.tables, 0);
        for piece in tables.kit(self.owner).0.iter().filter(|_| self.depth < DEEPEST) {
            let fresh = DryRun::new(tables, self.owner, Some(piece.source), self.fuel);
            let mut run = DryRun { context: self.context, depth: self.depth + 1, ..fresh };
            let skills = &tables.content.traits(piece.source).skills.skills;
            for skill in skills.iter().filter(|skill| skill.hears(event)) {
                let odds = tables.content.rules().odds(skill.chance, 0);
                worth = odds.of(run.rehearse_skill(skill)).saturating_add(worth);
            }
        }
        worth
    }

    fn charges(&self) -> i32 {
        self.facts().ask(Query::Charges)
    }

    /// What a turn of a creature's is worth: about one blow, against some armour.
    fn blow(&self, who: Entity) -> Worth {
        (65 * Worth::from(self.tables.attribute(who, Attribute::Attack))).max(100)
    }

    fn might(&self, monster: MonsterId) -> Worth {
        let attributes = &self.tables.content[monster].attributes;
        Worth::from(attributes.attack.0) * 35 * HORIZON + Worth::from(attributes.vitality.0) * 30
    }

    fn per_turn(&self, who: Entity, attribute: Attribute, bonus: Bonus) -> Worth {
        let (tables, now) = (self.tables, self.tables.attribute(who, attribute));
        let points = match bonus {
            Bonus::Flat(flat) => flat.into(),
            Bonus::Share(share) => share.of(now),
        };
        let points =
            Worth::from(tables.content.rules().held(attribute, Worth::from(now) + points) - now);
        let rolls = || {
            let mut skills = tables
                .kit(who)
                .0
                .iter()
                .flat_map(|piece| &tables.content.traits(piece.source).skills.skills);
            skills.any(|skill| skill.chance != Chance::CERTAIN)
        };
        points
            * match attribute {
                Attribute::Attack => 80,
                Attribute::Defense => 45,
                Attribute::Vitality => 10,
                Attribute::Speed => self.blow(who) / 20,
                Attribute::Luck => 5 * Worth::from(rolls()),
            }
    }

    fn status(&self, target: Entity, status: StatusId, stacks: i32, turns: Option<i32>) -> Worth {
        let (definition, had) =
            (&self.tables.content[status], self.tables.kit(target).piece(Source::Status(status)));
        let lasting = |turns: Option<Worth>| turns.unwrap_or(HORIZON).min(HORIZON);
        let before = had.map_or(0, |had| {
            self.status_per_turn(target, status, had.wear.charges.into())
                * lasting(had.turns.map(Worth::from))
        });
        let stacks =
            stacks.saturating_add(self.tables.stacks(target, status)).min(definition.stacks.0);
        self.status_per_turn(target, status, stacks)
            * lasting(turns.or(definition.turns.map(|turns| turns.0)).map(Worth::from))
            - before
    }

    fn status_per_turn(&self, bearer: Entity, status: StatusId, stacks: i32) -> Worth {
        let control = match self.tables.content[status].control {
            Some(Control::Charm) => 150,
            Some(Control::Stun) => 110,
            Some(Control::Fear) => 70,
            Some(Control::Root) => 20,
            None => 0,
        };
        let worth = self.lent_per_turn(bearer, Source::Status(status), stacks)
            - self.blow(bearer) * control / 100;
        // A status that only other skills give meaning to is still worth a little.
        if worth == 0 { if self.tables.content[status].harmful { -60 } else { 60 } } else { worth }
    }

    fn terrain(&self, target: Entity, terrain: Option<TerrainId>) -> Worth {
        let lent = |terrain: Option<TerrainId>| {
            terrain.map_or(0, |terrain| self.lent_per_turn(target, Source::Terrain(terrain), 0))
        };
        2 * (lent(terrain) - lent(self.tables.floor.tiles[self.tables.position(target)].terrain()))
    }

    /// What a source's attributes and skills are worth to their bearer, each turn.
    fn lent_per_turn(&self, bearer: Entity, source: Source, stacks: i32) -> Worth {
        let traits = self.tables.content.traits(source);
        if self.depth >= DEEPEST
            || !self.burn(traits.skills.skills.len() + traits.skills.modifiers.len())
        {
            return 0;
        }
        let foe = self
            .tables
            .neighbours_of(bearer)
            .chain([self.owner])
            .find(|&other| self.tables.are_enemies(bearer, other));
        let context = Context::with(foe).of((self.blow(bearer) / 100) as i32);
        let mut run = DryRun {
            context,
            stacks: Some(stacks),
            depth: self.depth + 1,
            ..DryRun::new(self.tables, bearer, Some(source), self.fuel)
        };
        let flat = traits
            .attributes
            .scores()
            .iter()
            .map(|(attribute, score)| (attribute, Bonus::Flat(score)));
        let modified = traits
            .skills
            .modifiers
            .iter()
            .map(|modifier| (modifier.attribute, run.bonus(&modifier.bonus)));
        let mut worth: Worth = flat
            .chain(modified)
            .map(|(attribute, bonus)| self.per_turn(bearer, attribute, bonus))
            .sum();
        for skill in &traits.skills.skills {
            let fires =
                self.tables.content.rules().odds(skill.chance, 0).of(run.rehearse_skill(skill));
            worth = worth.saturating_add(
                fires / if skill.hears(BuiltIn::TurnStarted.into()) { 1 } else { 2 },
            );
        }
        worth.clamp(-100_000_000, 100_000_000)
    }
}
