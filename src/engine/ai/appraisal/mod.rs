//! Appraisal: the verbs once more, which add up what each deed would be worth and change nothing.
//! So monsters and bots can judge any skill, a modder's too.

mod prices;

use std::cell::Cell;

use specs::Entity;

use crate::base::{Bonus, Pos};
use crate::content::{Role, Source};
use crate::engine::Ability;
use crate::engine::attributes::Bearer;
use crate::engine::events::Context;
use crate::engine::tables::{Access, Tables};
use crate::skills::{Amount, Attribute, BuiltIn, Deed, Effect, Skill, Target, Verbs};

/// In hundredths of a point of health.
pub type Worth = i64;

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
        let struck = self.seen_struck(me, &skill.aim, &tiles);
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
        Some(odds.of(run.total) / Worth::from(skill.every.0))
    }

    /// To its owner, of a skill that is answering an event.
    pub fn worth_of_firing(
        &self,
        owner: Entity,
        source: Source,
        skill: &Skill,
        context: Context,
    ) -> Worth {
        let fuel = Cell::new(FUEL);
        let mut run = DryRun { context, ..DryRun::new(self, owner, Some(source), &fuel) };
        run.rehearse_skill(skill)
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

    /// What one firing comes to.
    fn rehearse_skill(&mut self, skill: &Skill) -> Worth {
        self.is_taking_damage = skill.hears(BuiltIn::TakingDamage.into());
        self.rehearse(&skill.effects);
        std::mem::take(&mut self.total)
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
}
