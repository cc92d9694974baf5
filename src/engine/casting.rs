//! The verbs that effects call, carried out on the real game.

use specs::Entity;

use super::abilities::{Fruit, Striking};
use super::attributes::Bearer;
use super::chance::Matter;
use super::combat::Harm;
use super::components::{Growth, Origin, Trial, Trials};
use super::doer::Doer;
use super::events::Context;
use super::tables::{Stage, Writing, set};
use super::{Cause, Hindrance, Report};
use crate::base::{Bonus, Pos};
use crate::content::Source;
use crate::skills::{Amount, Attribute, BuiltIn, Deed, Event, Facts, Query, Target, Verbs};

/// Growth stops here, in either direction.
const MOST_GROWTH: i32 = 9999;
/// The toil of a deed that searches the floor.
const SEARCH: u32 = 25;

/// One effect being applied.
pub struct Casting<'s, 'w> {
    pub stage: &'s mut Stage<'w>,
    pub doer: Doer,
    pub origin: Origin,
    pub event: Option<Event>,
    pub context: &'s mut Context,
    pub striking: Option<&'s Striking<'s>>,
}

impl Verbs for Casting<'_, '_> {
    fn quantity(&self, amount: &Amount) -> i32 {
        amount.quantity(&self.facts())
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        // Attributes are read as a modifier would, so that a waiting bonus cannot feed on itself.
        amount.bonus(&self.facts().unmodified())
    }

    fn act(&mut self, target: Target, deed: Deed) {
        if self.striking.is_some_and(|striking| !striking.is_first) && !target.needs_other() {
            return;
        }
        let came_about = self.carry_out(target, deed);
        if let Some(striking) = self.striking.filter(|_| !self.is_cost(target, deed)) {
            let fruit = if came_about { Fruit::Some } else { Fruit::OnlyFailures };
            striking.fruit.set(striking.fruit.get().max(fruit));
        }
    }
}

impl<'w> Casting<'_, 'w> {
    fn facts(&self) -> Bearer<'_, 'w, Writing> {
        self.stage.bearer(self.doer.who).answering(self.origin.source, *self.context)
    }

    fn is_cost(&self, target: Target, deed: Deed) -> bool {
        match deed {
            Deed::Gold(..0) | Deed::Charge { change: ..0, .. } | Deed::Destroy => true,
            Deed::Damage { .. } | Deed::Cripple | Deed::Grow(_, ..0) => target == Target::Owner,
            Deed::Afflict { status, .. } => {
                target == Target::Owner && self.stage.content[status].harmful
            }
            _ => false,
        }
    }

    /// This and the functions below it return whether anything came of the deed.
    fn carry_out(&mut self, target: Target, deed: Deed) -> bool {
        let (owner, cause) = (self.doer.who, self.stage.cause(self.doer));
        let area = self.striking.filter(|_| target == Target::Other);
        let mut came_about = false;
        match (deed, area) {
            (Deed::Gold(_) | Deed::Key | Deed::Reveal | Deed::Charge { .. } | Deed::Destroy, _) => {
                return self.change_belongings(deed, cause);
            }
            (Deed::Cancel | Deed::Adjust(_) | Deed::Absorb | Deed::Repeat | Deed::Raise(_), _) => {
                self.change_event(deed, cause);
                return true;
            }
            (Deed::ChangeTerrain { .. } | Deed::Leap | Deed::Summon { .. }, Some(area))
                if !area.is_first =>
            {
                return false;
            }
            (Deed::ChangeTerrain { .. }, Some(area)) => {
                return self.change_ground(area.tiles, deed);
            }
            (Deed::Leap | Deed::Summon { .. }, Some(area)) => {
                let pos = self
                    .context
                    .other
                    .filter(|_| !area.tiles.contains(&area.at))
                    .map_or(area.at, |struck| self.stage.position(struck));
                return self.act_at(pos, deed);
            }
            (Deed::Damage { element: Some(element), .. }, Some(area)) if area.is_first => {
                for &pos in area.tiles {
                    came_about |= self.stage.touch(pos, element, self.doer.credit);
                }
            }
            _ => {}
        }
        // Targets are chosen once, as creatures rather than tiles; any that has died by its turn is passed over.
        let mut targets = self.stage.targets(owner, target, self.context.other);
        if target == Target::Random {
            targets = Vec::from_iter(self.stage.draw_evenly(owner, Matter::Target, &targets));
        }
        for target in targets {
            if !self.stage.toil(1) {
                break;
            }
            came_about |= match deed {
                // The ground where one fell is still there.
                Deed::ChangeTerrain { .. } | Deed::Leap | Deed::Summon { .. } => {
                    self.act_at(self.stage.position(target), deed)
                }
                Deed::Blink(_) | Deed::Swap if !self.stage.toil(SEARCH) => false,
                _ => self.stage.lives(target) && self.act_on(target, deed, cause),
            };
        }
        came_about
    }

    fn act_on(&mut self, target: Entity, deed: Deed, cause: Cause) -> bool {
        let (stage, by) = (&mut *self.stage, self.doer);
        let hindrance = stage.hindrance(by, target, deed);
        let is_move = matches!(deed, Deed::Push(_) | Deed::Pull(_) | Deed::Blink(_) | Deed::Swap);
        if is_move && hindrance.is_none() && stage.is_forced(by, target) {
            stage.steel(target);
        }
        match (deed, hindrance) {
            // Skills hear of damage, and may change it, before any resistance counts.
            (Deed::Damage { amount, element, manner }, _) => {
                let pos = stage.position(target);
                // An ability has touched its own tiles already.
                if let Some(element) = element
                    && self.striking.is_none_or(|area| {
                        !area.tiles.contains(&pos) || self.context.other != Some(target)
                    })
                {
                    stage.touch(pos, element, by.credit);
                }
                stage.deal_damage(target, Harm { amount, element, manner, by });
            }
            (_, Some(why)) => {
                if by.source_for(target).is_some() {
                    stage.balk(target, why);
                }
                if is_move && why != Hindrance::Resolve && target != by.who {
                    stage.disturb(target, Some(by.who));
                }
            }
            (Deed::Heal { amount, manner }, _) => stage.heal(target, amount, by, manner),
            (Deed::Strike, _) => stage.strike(by.who, target),
            (Deed::Cripple, _) => stage.cripple(target, by),
            (Deed::Prime(attribute, bonus), _) => {
                return self.prime(target, Trial { attribute, bonus, origin: self.origin }, cause);
            }
            (Deed::Grow(attribute, change), _) => self.grow(target, attribute, change, cause),
            (Deed::Afflict { status, stacks, turns }, _) => {
                stage.afflict(target, status, stacks, turns, by)
            }
            (Deed::Cure(status), _) => stage.cure(target, status),
            (Deed::Alarm, _) => stage.alert(target),
            (Deed::Become(monster), _) => stage.transform(target, monster, by),
            (Deed::Push(steps), _) => stage.push(target, steps, by),
            (Deed::Pull(steps), _) => stage.pull(target, steps, by),
            (Deed::Blink(steps), _) => stage.blink(target, steps, by),
            (Deed::Swap, _) => stage.swap(target, by),
            _ => {}
        }
        hindrance.is_none()
    }

    fn act_at(&mut self, pos: Pos, deed: Deed) -> bool {
        let (stage, by) = (&mut *self.stage, self.doer);
        if !stage.toil(SEARCH) || stage.hindrance(by, by.who, deed).is_some() {
            return false;
        }
        match deed {
            Deed::Leap => {
                stage.landing(by.who, pos).map(|to| stage.displace(by.who, to, by)).is_some()
            }
            Deed::Summon { monster, count, most, turns } => {
                (0..count.min(stage.room_to_summon(by.who, monster, most)))
                    .for_each(|_| stage.summon(monster, turns, pos, by));
                true
            }
            _ => self.change_ground(&[pos], deed),
        }
    }

    fn change_ground(&mut self, centres: &[Pos], deed: Deed) -> bool {
        let (stage, mut changed) = (&mut *self.stage, Vec::new());
        let Deed::ChangeTerrain { from, to, radius } = deed else { return false };
        for &centre in centres {
            let reached =
                stage.tiles_around(centre, radius as u16, |pos| stage.floor.tiles[pos].is_open());
            if !stage.toil(reached.len() as u32) {
                break;
            }
            changed.extend(reached.into_iter().filter(|&pos| {
                (from.is_none() || stage.floor.tiles[pos].terrain() == from)
                    && stage.change_terrain(pos, to, self.doer.credit)
            }));
        }
        let is_told = |&&pos: &&Pos| !stage.scratch.is_watched || stage.hero_sees_tile(pos);
        if let Some(&pos) = changed.iter().find(is_told) {
            stage.report(Report::GroundChanged { pos, to, cause: stage.cause(self.doer) });
        }
        !changed.is_empty()
    }

    fn change_belongings(&mut self, deed: Deed, cause: Cause) -> bool {
        let (stage, source, owner) = (&mut *self.stage, self.origin.source, self.doer.who);
        match deed {
            _ if stage.hindrance(self.doer, owner, deed).is_some() => return false,
            Deed::Charge { change, most } => {
                let before = stage.wear_of(owner, source).charges;
                stage.charge(owner, source, change, most);
                return stage.wear_of(owner, source).charges != before;
            }
            Deed::Destroy => stage.lose(owner, source),
            Deed::Key => stage.floor.keys = stage.floor.keys.saturating_add(1),
            Deed::Reveal if stage.toil(10 * SEARCH) => {
                stage.reveal();
                stage.report(Report::Revealed { cause });
            }
            Deed::Gold(amount) => {
                let change = stage.run.gold.saturating_add(amount).max(0) - stage.run.gold;
                // What an offer pays is one half of a bargain, and no treasure.
                let is_found =
                    matches!(source, Source::Pickup(pickup) if !stage.content[pickup].offer);
                if change != 0 {
                    stage.report(Report::GoldChanged { change, cause });
                    stage.tally(self.doer, |tally| &mut tally.gold, change);
                    stage.add_gold(change, is_found);
                }
            }
            _ => {}
        }
        true
    }

    fn change_event(&mut self, deed: Deed, cause: Cause) {
        match deed {
            Deed::Cancel if !std::mem::replace(&mut self.context.is_cancelled, true) => {
                self.cancel(cause)
            }
            Deed::Adjust(change) => self.adjust(change, cause),
            Deed::Absorb => {
                let charges = self.facts().ask(Query::Charges);
                let absorbed = self.context.amount.unwrap_or(0).min(charges);
                self.adjust(-absorbed, cause);
                self.stage.charge(self.doer.who, self.origin.source, -absorbed, i32::MAX);
            }
            Deed::Repeat => {
                self.context.repeats = self.context.repeats.saturating_add(1).min(8);
                self.stage.report(Report::Repeated { cause });
            }
            Deed::Raise(event) => {
                _ = self.stage.raise(
                    Event::Declared(event),
                    self.doer.who,
                    Context { is_cancelled: false, ..*self.context },
                )
            }
            _ => {}
        }
    }

    fn cancel(&mut self, cause: Cause) {
        self.stage.tally(self.doer, |tally| &mut tally.averted, 1);
        if self.event == Some(BuiltIn::Dying.into()) {
            self.stage.set_health(self.doer.who, 1);
            self.stage.report(Report::Survived { cause });
        } else {
            let attacker = self.context.other.map(|other| self.stage.who(other));
            self.stage.report(Report::Evaded { attacker, cause });
        }
    }

    fn adjust(&mut self, change: i32, cause: Cause) {
        let before = self.context.amount.unwrap_or(0);
        let change = before.saturating_add(change).max(0) - before;
        self.context.amount = Some(before + change);
        if change != 0 {
            self.stage.report(Report::Adjusted { change, cause });
            let is_dealing = self.event == Some(BuiltIn::DealingDamage.into());
            if is_dealing {
                self.stage.tally(self.doer, |tally| &mut tally.damage, change)
            } else {
                self.stage.tally(self.doer, |tally| &mut tally.blocked, -change)
            }
        }
    }

    fn prime(&mut self, target: Entity, trial: Trial, cause: Cause) -> bool {
        let Ok(entry) = self.stage.trials.entry(target) else { return false };
        let Trials(waiting) = entry.or_insert_with(Trials::default);
        let is_new = !waiting.contains(&trial);
        if is_new {
            waiting.retain(|earlier| earlier.origin != trial.origin);
            waiting.push(trial);
            let (target, Trial { attribute, bonus, .. }) = (self.stage.who(target), trial);
            self.stage.report(Report::Primed { target, attribute, bonus, cause });
        }
        is_new
    }

    fn grow(&mut self, target: Entity, attribute: Attribute, change: i32, cause: Cause) {
        let Growth(mut growth) = self.stage.growths.get(target).copied().unwrap_or_default();
        let before = growth[attribute].clamp(-MOST_GROWTH, MOST_GROWTH);
        growth[attribute] = before.saturating_add(change).clamp(-MOST_GROWTH, MOST_GROWTH);
        if growth[attribute] != before {
            set(&mut self.stage.growths, target, Growth(growth));
            self.stage.report(Report::Grew {
                target: self.stage.who(target),
                attribute,
                change: growth[attribute] - before,
                cause,
            });
            self.stage.cap_health(target);
        }
    }
}
