//! The verbs that effects call, carried out on the real game.

use specs::Entity;

use super::components::{Crippled, Origin, Trial, Trials};
use super::events::{Context, Fate};
use super::run::count;
use super::tables::{Stage, set};
use super::{Cause, Report};
use crate::base::{Bonus, EventId};
use crate::content::Source;
use crate::skills::{Amount, Attribute, BuiltIn, Event, Manner, Target, Verbs};

/// One effect being applied.
pub struct Casting<'s, 'w> {
    pub stage: &'s mut Stage<'w>,
    pub owner: Entity,
    pub origin: Origin,
    pub event: Option<Event>,
    pub context: Context,
    pub fate: &'s mut Fate,
}

impl<'w> Casting<'_, 'w> {
    fn cause(&self) -> Cause {
        Cause { by: self.stage.who(self.owner), source: Some(self.origin.source) }
    }

    /// Targets are chosen once, as creatures rather than tiles; any that has died by its turn is passed over.
    fn for_each(&mut self, target: Target, mut act: impl FnMut(&mut Stage<'w>, Entity, Cause)) {
        let mut targets = match target {
            Target::Owner => [Some(self.owner), None, None, None],
            Target::Other => [self.context.other, None, None, None],
            Target::Adjacent => self.stage.adjacent_enemies(self.owner),
        };
        targets.sort_by_key(|target| target.map(|target| self.stage.creature(target).id));
        let cause = self.cause();
        for target in targets.into_iter().flatten() {
            if self.stage.lives(target) {
                act(self.stage, target, cause);
            }
        }
    }
}

impl Verbs for Casting<'_, '_> {
    fn quantity(&self, amount: &Amount) -> i32 {
        amount.quantity(&self.stage.bearer(self.owner).answering(self.context))
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        // Read as a modifier would, so that a waiting bonus cannot feed on itself.
        amount.bonus(&self.stage.bearer(self.owner))
    }

    fn damage(&mut self, target: Target, amount: i32, manner: Manner) {
        let owner = self.owner;
        self.for_each(target, |stage, target, cause| {
            stage.deal_damage(target, amount, owner, cause.source, manner);
        });
    }

    fn heal(&mut self, target: Target, amount: i32, manner: Manner) {
        self.for_each(target, |stage, target, cause| stage.heal(target, amount, cause, manner));
    }

    fn cripple(&mut self, target: Target) {
        self.for_each(target, |stage, target, cause| {
            if !stage.crippled.contains(target) {
                set(&mut stage.crippled, target, Crippled);
                stage.report(Report::Crippled { target: stage.who(target), cause });
                stage.tally(cause, |tally| &mut tally.averted, (target != stage.hero).into());
            }
        });
    }

    fn prime(&mut self, target: Target, attribute: Attribute, bonus: Bonus) {
        let trial = Trial { attribute, bonus, origin: self.origin };
        self.for_each(target, |stage, target, cause| {
            let Ok(entry) = stage.trials.entry(target) else { return };
            let Trials(waiting) = entry.or_insert_with(Trials::default);
            if !waiting.contains(&trial) {
                waiting.retain(|earlier| earlier.origin != trial.origin);
                waiting.push(trial);
                stage.report(Report::Primed { target: stage.who(target), attribute, bonus, cause });
            }
        });
    }

    fn add_gold(&mut self, amount: i32) {
        let (cause, run) = (self.cause(), &mut self.stage.run);
        let change = run.gold.saturating_add(amount).max(0) - run.gold;
        if cause.by.is_hero() && change != 0 {
            run.gold += change;
            if matches!(self.origin.source, Source::Pickup(_)) {
                count(&mut run.progress.gold_found, change);
            }
            self.stage.report(Report::GoldChanged { change, cause });
            self.stage.tally(cause, |tally| &mut tally.gold, change);
        }
    }

    fn cancel(&mut self) {
        if std::mem::replace(self.fate, Fate::Cancelled) == Fate::Cancelled {
            return;
        }
        let cause = self.cause();
        self.stage.tally(cause, |tally| &mut tally.averted, 1);
        if self.event == Some(BuiltIn::Dying.into()) {
            self.stage.set_health(self.owner, 1);
            self.stage.report(Report::Survived { cause });
        } else {
            let attacker = self.context.other.map(|other| self.stage.who(other));
            self.stage.report(Report::Evaded { attacker, cause });
        }
    }

    fn raise(&mut self, event: EventId) {
        self.stage.raise(Event::Declared(event), self.owner, self.context);
    }
}
