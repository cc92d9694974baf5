//! The dry run: the verbs once more, which add up what each deed would be worth and change nothing.
//! So monsters and bots can judge any skill, a modder's too.

use std::cell::Cell;

use specs::Entity;

use crate::base::{Bonus, MonsterId, Pos, StatusId, TerrainId};
use crate::content::{Control, Role, Source};
use crate::engine::Ability;
use crate::engine::attributes::Bearer;
use crate::engine::events::Context;
use crate::engine::tables::{Access, Tables};
use crate::skills::{Amount, Attribute, BuiltIn, Deed, Effect, Facts, Query, Target, Verbs};

/// In hundredths of a point of health.
pub type Worth = i64;

/// A fight is taken to last this many more turns.
const HORIZON: Worth = 4;
/// Statuses whose skills give statuses are followed this far.
const DEEPEST: u8 = 2;
/// One appraisal weighs this many deeds at most, however its statuses branch.
const FUEL: usize = 500;

impl<A: Access> Tables<'_, A> {
    pub fn worth_of_blow(&self, me: Entity, enemy: Entity) -> Worth {
        let fuel = Cell::new(FUEL);
        let mut run = DryRun::new(self, me, None, &fuel);
        run.context.other = Some(enemy);
        run.act(Target::Other, Deed::Strike);
        run.total.max(100)
    }

    /// `None` if it cannot be used so.
    pub fn worth_of_use(&self, me: Entity, ability: Ability, at: Pos) -> Option<Worth> {
        let (tiles, skill) = (self.check_use(me, ability, at).ok()?, self.skill_of(ability));
        let mut struck = self.struck(me, &skill.aim, &tiles);
        struck.retain(|&other| other == me || self.sees(me, other));
        let fuel = Cell::new(FUEL);
        let mut run = DryRun {
            volley: skill.aim.volley().into(),
            ..DryRun::new(self, me, Some(ability.source), &fuel)
        };
        for pass in 0..struck.len().max(1) {
            (run.context.other, run.is_first) = (struck.get(pass).copied(), pass == 0);
            run.rehearse(&skill.effects);
        }
        let odds = self.content.rules().odds(skill.chance, self.attribute(me, Attribute::Luck));
        Some(odds.of(run.total))
    }
}

struct DryRun<'t, 'w, A: Access> {
    tables: &'t Tables<'w, A>,
    owner: Entity,
    source: Option<Source>,
    context: Context,
    /// Stands in for the stacks of a status that the owner does not have yet.
    stacks: Option<i32>,
    is_taking_damage: bool,
    is_first: bool,
    volley: Worth,
    depth: u8,
    fuel: &'t Cell<usize>,
    total: Worth,
}

impl<A: Access> Verbs for DryRun<'_, '_, A> {
    fn quantity(&self, amount: &Amount) -> i32 {
        amount.quantity(&self.facts())
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        amount.bonus(&self.facts().unmodified())
    }

    fn act(&mut self, target: Target, deed: Deed) {
        if !self.is_first && !target.needs_other() {
            return;
        }
        let targets = self.tables.targets(self.owner, target, self.context.other);
        let sum: Worth = targets
            .iter()
            .take_while(|_| self.burn(1))
            .map(|&target| self.worth_to_owner(target, deed))
            .sum();
        let times = if target.needs_other() { self.volley } else { 1 };
        let shares = if target == Target::Random { targets.len().max(1) as Worth } else { 1 };
        self.total = self.total.saturating_add(sum.saturating_mul(times) / shares);
    }
}

impl<'t, 'w, A: Access> DryRun<'t, 'w, A> {
    fn new(
        tables: &'t Tables<'w, A>,
        owner: Entity,
        source: Option<Source>,
        fuel: &'t Cell<usize>,
    ) -> Self {
        Self {
            tables,
            owner,
            source,
            context: Context::EMPTY,
            stacks: None,
            is_taking_damage: false,
            is_first: true,
            volley: 1,
            depth: 0,
            fuel,
            total: 0,
        }
    }

    fn facts(&self) -> Bearer<'t, 'w, A> {
        self.tables
            .bearer(self.owner)
            .answering(self.source, self.context)
            .with_charges(self.stacks)
    }

    /// Returns whether there was any fuel left.
    fn burn(&self, fuel: usize) -> bool {
        self.fuel.replace(self.fuel.get().saturating_sub(fuel)) > 0
    }

    fn rehearse(&mut self, effects: &[Effect]) {
        for effect in effects {
            if !self.burn(1) {
                break;
            }
            effect.apply(self);
        }
    }

    /// An attacker prizes harm to its enemies, and a support aid to its allies.
    fn worth_to_owner(&self, target: Entity, deed: Deed) -> Worth {
        let role =
            self.tables.monster(self.owner).filter(|_| self.depth == 0).map(|monster| monster.role);
        let gain = self.gain(target, deed).clamp(-100_000_000, 100_000_000);
        let percent = match (self.tables.are_enemies(self.owner, target), gain > 0, role) {
            (true, false, Some(Role::Attacker)) => -125,
            (true, false, Some(Role::Support)) => -75,
            (true, ..) => -100,
            (false, true, Some(Role::Support)) => 175,
            (false, false, Some(_)) => 150,
            (false, ..) => 100,
        };
        gain * percent / 100
    }

    /// What a deed would bring to its target; harm is negative.
    fn gain(&self, target: Entity, deed: Deed) -> Worth {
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
