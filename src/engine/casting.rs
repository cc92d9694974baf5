//! The verbs that effects call, carried out on the real game.

use specs::Entity;

use super::abilities::Striking;
use super::attributes::Bearer;
use super::combat::Harm;
use super::components::{Growth, Origin, Trial, Trials};
use super::events::Context;
use super::tables::{Stage, Writing, set};
use super::{Cause, Report};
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
    pub owner: Entity,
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
        let (cause, is_first) = (
            Cause { by: self.stage.who(self.owner), source: Some(self.origin.source) },
            self.striking.is_none_or(|striking| striking.is_first),
        );
        if !is_first && !target.needs_other() {
            return;
        }
        let area = self.striking.filter(|_| target == Target::Other);
        match (deed, area) {
            (Deed::Gold(_) | Deed::Key | Deed::Reveal | Deed::Charge { .. } | Deed::Destroy, _) => {
                return self.change_belongings(deed, cause);
            }
            (Deed::Cancel | Deed::Adjust(_) | Deed::Absorb | Deed::Repeat | Deed::Raise(_), _) => {
                return self.change_event(deed, cause);
            }
            (Deed::ChangeTerrain { .. } | Deed::Leap | Deed::Summon { .. }, Some(_))
                if !is_first =>
            {
                return;
            }
            (Deed::ChangeTerrain { .. }, Some(area)) => {
                return self.change_ground(area.tiles, deed, cause);
            }
            (Deed::Leap | Deed::Summon { .. }, Some(area)) => {
                let pos = self
                    .context
                    .other
                    .filter(|_| !area.tiles.contains(&area.at))
                    .map_or(area.at, |struck| self.stage.position(struck));
                return self.act_at(pos, deed, cause);
            }
            (Deed::Damage { element: Some(element), .. }, Some(area)) if is_first => {
                area.tiles.iter().for_each(|&pos| self.stage.touch(pos, element))
            }
            _ => {}
        }
        // Targets are chosen once, as creatures rather than tiles; any that has died by its turn is passed over.
        let mut targets = self.stage.targets(self.owner, target, self.context.other);
        if target == Target::Random {
            targets = Vec::from_iter(self.stage.dice_mut(self.owner).0.pick(&targets).copied());
        }
        for target in targets {
            if !self.stage.toil(1) {
                break;
            }
            match deed {
                // The ground where one fell is still there.
                Deed::ChangeTerrain { .. } | Deed::Leap | Deed::Summon { .. } => {
                    self.act_at(self.stage.position(target), deed, cause)
                }
                _ if self.stage.lives(target) => self.act_on(target, deed, cause),
                _ => {}
            }
        }
    }
}

impl<'w> Casting<'_, 'w> {
    fn facts(&self) -> Bearer<'_, 'w, Writing> {
        self.stage.bearer(self.owner).answering(self.origin.source, *self.context)
    }

    fn act_on(&mut self, target: Entity, deed: Deed, cause: Cause) {
        let (stage, by) = (&mut *self.stage, self.owner);
        match deed {
            Deed::Damage { amount, element, manner } => {
                let pos = stage.position(target);
                // An ability has touched its own tiles already.
                if let Some(element) = element
                    && self.striking.is_none_or(|area| {
                        !area.tiles.contains(&pos) || self.context.other != Some(target)
                    })
                {
                    stage.touch(pos, element);
                }
                stage.deal_damage(target, Harm { amount, element, manner, by, with: cause.source });
            }
            Deed::Heal { amount, manner } => stage.heal(target, amount, by, cause, manner),
            Deed::Strike if target != by && stage.lives(by) => stage.strike(by, target),
            Deed::Cripple => stage.cripple(target, by, cause),
            Deed::Prime(attribute, bonus) => {
                self.prime(target, Trial { attribute, bonus, origin: self.origin }, cause)
            }
            Deed::Grow(attribute, change) => self.grow(target, attribute, change, cause),
            Deed::Afflict { status, stacks, turns } => {
                stage.afflict(target, status, stacks, turns, by, cause)
            }
            Deed::Cure(status) => stage.cure(target, status),
            Deed::Alarm => stage.alert(target),
            Deed::Become(monster) => stage.transform(target, monster, cause),
            // Being shoved about would keep a boss from ever striking, as surely as a stun.
            Deed::Push(_) | Deed::Pull(_) | Deed::Blink(_)
                if stage.are_enemies(by, target) && stage.withstands(target, cause) => {}
            Deed::Push(steps) if target != by => stage.push(target, steps, by, cause),
            Deed::Pull(steps) if target != by => stage.pull(target, steps, by, cause),
            Deed::Blink(steps) if stage.toil(SEARCH) => stage.blink(target, steps, cause),
            Deed::Swap if stage.toil(SEARCH) => stage.swap(by, target, cause),
            _ => {}
        }
    }

    fn act_at(&mut self, pos: Pos, deed: Deed, cause: Cause) {
        let (stage, by) = (&mut *self.stage, self.owner);
        match deed {
            _ if !stage.toil(SEARCH) => {}
            Deed::Leap => stage.leap(by, pos, cause),
            Deed::Summon { monster, count, most, turns } => {
                (0..count.min(stage.room_to_summon(by, monster, most)))
                    .for_each(|_| stage.summon(monster, turns, pos, by, cause));
            }
            _ => self.change_ground(&[pos], deed, cause),
        }
    }

    fn change_ground(&mut self, centres: &[Pos], deed: Deed, cause: Cause) {
        let (stage, mut first) = (&mut *self.stage, None);
        let Deed::ChangeTerrain { from, to, radius } = deed else { return };
        for &centre in centres {
            let reached =
                stage.tiles_around(centre, radius as u16, |pos| stage.floor.tiles[pos].is_open());
            if !stage.toil(reached.len() as u32) {
                break;
            }
            for pos in reached {
                if stage.can_change(pos, to)
                    && (from.is_none() || stage.floor.tiles[pos].terrain() == from)
                {
                    stage.change_terrain(pos, to);
                    first.get_or_insert(pos);
                }
            }
        }
        if let Some(pos) = first {
            stage.report(Report::GroundChanged { pos, to, cause });
        }
    }

    fn change_belongings(&mut self, deed: Deed, cause: Cause) {
        let (stage, source) = (&mut *self.stage, self.origin.source);
        match deed {
            Deed::Charge { change, most } => stage.charge(self.owner, source, change, most),
            Deed::Destroy => stage.lose(self.owner, source),
            _ if !cause.by.is_hero() => {}
            Deed::Key => stage.floor.keys = stage.floor.keys.saturating_add(1),
            Deed::Reveal if stage.toil(10 * SEARCH) => {
                stage.reveal();
                stage.report(Report::Revealed { cause });
            }
            Deed::Gold(amount) => {
                let change = stage.run.gold.saturating_add(amount).max(0) - stage.run.gold;
                if change != 0 {
                    stage.report(Report::GoldChanged { change, cause });
                    stage.tally(self.owner, cause, |tally| &mut tally.gold, change);
                    stage.add_gold(change, matches!(source, Source::Pickup(_)));
                }
            }
            _ => {}
        }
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
                self.stage.charge(self.owner, self.origin.source, -absorbed, i32::MAX);
            }
            Deed::Repeat => {
                self.context.repeats = self.context.repeats.saturating_add(1).min(8);
                self.stage.report(Report::Repeated { cause });
            }
            Deed::Raise(event) => {
                _ = self.stage.raise(
                    Event::Declared(event),
                    self.owner,
                    Context { is_cancelled: false, ..*self.context },
                )
            }
            _ => {}
        }
    }

    fn cancel(&mut self, cause: Cause) {
        self.stage.tally(self.owner, cause, |tally| &mut tally.averted, 1);
        if self.event == Some(BuiltIn::Dying.into()) {
            self.stage.set_health(self.owner, 1);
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
                self.stage.tally(self.owner, cause, |tally| &mut tally.damage, change)
            } else {
                self.stage.tally(self.owner, cause, |tally| &mut tally.blocked, -change)
            }
        }
    }

    fn prime(&mut self, target: Entity, trial: Trial, cause: Cause) {
        let Ok(entry) = self.stage.trials.entry(target) else { return };
        let Trials(waiting) = entry.or_insert_with(Trials::default);
        if !waiting.contains(&trial) {
            waiting.retain(|earlier| earlier.origin != trial.origin);
            waiting.push(trial);
            self.stage.report(Report::Primed {
                target: self.stage.who(target),
                attribute: trial.attribute,
                bonus: trial.bonus,
                cause,
            });
        }
    }

    fn grow(&mut self, target: Entity, attribute: Attribute, change: i32, cause: Cause) {
        let Growth(mut growth) = self.stage.growths.get(target).copied().unwrap_or_default();
        let before = growth[attribute].clamp(-MOST_GROWTH, MOST_GROWTH);
        growth[attribute] = before.saturating_add(change).clamp(-MOST_GROWTH, MOST_GROWTH);
        if growth[attribute] != before {
            set(&mut self.stage.growths, target, Growth(growth));
            self.stage.cap_health(target);
            self.stage.report(Report::Grew {
                target: self.stage.who(target),
                attribute,
                change: growth[attribute] - before,
                cause,
            });
        }
    }
}
