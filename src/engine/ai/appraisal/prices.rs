//! What each deed is worth to the creature that it is done to.

use specs::Entity;

use super::{DryRun, Worth};
use crate::base::{Bonus, MonsterId, StatusId, TerrainId};
use crate::content::{Control, Source};
use crate::engine::events::Context;
use crate::engine::tables::Access;
use crate::skills::{Attribute, BuiltIn, Deed, Facts, Query, Verbs};

/// A fight is taken to last this many more turns.
const HORIZON: Worth = 4;
/// Statuses whose skills give statuses are followed this far.
const DEEPEST: u8 = 2;

impl<A: Access> DryRun<'_, '_, A> {
    /// What a deed would bring to its target; harm is negative.
    pub(super) fn gain(&self, target: Entity, deed: Deed) -> Worth {
        let (tables, owner) = (self.tables, self.owner);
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
            Deed::Strike => wound(tables.content.rules().blow_damage(
                tables.attribute(owner, Attribute::Attack),
                tables.attribute(target, Attribute::Defense),
            )),
            // The nearer death, the more a point is worth.
            Deed::Heal { amount, .. } => {
                Worth::from(amount).min(most() - health) * (200 - 150 * health / most())
            }
            Deed::Cripple
                if tables.crippled.contains(target) || tables.conduct(target).steeled > 0 =>
            {
                0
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
            Deed::Cure(only) => {
                let cured = tables.kit(target).statuses().filter(|&(status, _)| {
                    only.map_or(tables.content[status].harmful, |only| only == status)
                });
                cured
                    .map(|(status, piece)| {
                        -self.status_per_turn(target, status, piece.wear.charges.into())
                            * piece.turns.map_or(HORIZON, Worth::from).min(HORIZON)
                    })
                    .sum()
            }
            Deed::Alarm if tables.unaware.contains(target) => self.blow(target),
            Deed::Become(monster) => {
                self.might(monster)
                    - tables
                        .creature(target)
                        .kind
                        .monster()
                        .map_or(self.might(monster), |own| self.might(own))
            }
            Deed::Push(_) if gap == 1 => -self.blow(target) * (2 + distance()) / 4,
            Deed::Pull(_) | Deed::Leap if gap > 1 => {
                self.blow(owner) * distance() * gap.min(HORIZON) / 3
            }
            Deed::Swap if target != owner => {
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
            Deed::Cancel | Deed::Repeat | Deed::Raise(_) => self.blow(owner),
            Deed::Gold(gold) => 10 * Worth::from(gold),
            _ => 0,
        }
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
        let points = match bonus {
            Bonus::Flat(flat) => flat.into(),
            Bonus::Share(share) => share.of(self.tables.attribute(who, attribute)),
        };
        points
            * match attribute {
                Attribute::Attack => 80,
                Attribute::Defense => 45,
                Attribute::Vitality => 10,
                Attribute::Speed => self.blow(who) / 20,
                Attribute::Luck => 5,
            }
    }

    fn status(&self, target: Entity, status: StatusId, stacks: i32, turns: Option<i32>) -> Worth {
        let (definition, had) =
            (&self.tables.content[status], self.tables.kit(target).piece(Source::Status(status)));
        if self.tables.shrugs_off(target, status) {
            return 0;
        }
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
            run.is_taking_damage = skill.hears(BuiltIn::TakingDamage.into());
            run.rehearse(&skill.effects);
            let fires = self
                .tables
                .content
                .rules()
                .odds(skill.chance, 0)
                .of(std::mem::take(&mut run.total));
            worth = worth.saturating_add(
                fires / if skill.hears(BuiltIn::TurnStarted.into()) { 1 } else { 2 },
            );
        }
        worth.clamp(-100_000_000, 100_000_000)
    }
}
