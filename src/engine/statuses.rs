//! Statuses, crippling and cooldowns, and how they pass with their bearer's turns.

use specs::{Entity, Join};

use super::components::Crippled;
use super::doer::Doer;
use super::events::Context;
use super::limits::Apart;
use super::tables::{Access, Stage, Tables, set};
use super::{Piece, Report};
use crate::base::StatusId;
use crate::content::{Control, Source};
use crate::skills::BuiltIn;

impl<A: Access> Tables<'_, A> {
    pub fn is_under(&self, who: Entity, control: Control) -> bool {
        self.kit(who).statuses().any(|(status, _)| self.content[status].control == Some(control))
    }

    pub fn stacks(&self, who: Entity, status: StatusId) -> i32 {
        self.kit(who).piece(Source::Status(status)).map_or(0, |piece| piece.wear.charges.into())
    }

    /// For how many turns it shrugs off being crippled or controlled, once it has been.
    pub fn resolve(&self, who: Entity) -> u16 {
        let creature = self.creature(who);
        let own = creature.kind.monster().map_or(0, |monster| self.content[monster].resolve.0);
        own.max(if creature.is_boss { self.content.rules().boss_resolve.0 } else { 0 }) as u16
    }

    /// The one status, or else each harmful one, as far as it has them.
    pub fn curable(
        &self,
        who: Entity,
        only: Option<StatusId>,
    ) -> impl Iterator<Item = (StatusId, &Piece)> {
        self.kit(who).statuses().filter(move |&(status, _)| {
            only.map_or(self.content[status].harmful, |only| only == status)
        })
    }

    /// Whether it cannot bring itself to attack.
    pub fn is_cowed(&self, who: Entity) -> bool {
        self.is_under(who, Control::Fear)
            || (who == self.hero && self.is_under(who, Control::Charm))
    }
}

impl Stage<'_> {
    pub fn cripple(&mut self, target: Entity, by: Doer) {
        if !by.is_nature_of(target) {
            self.steel(target);
        }
        set(&mut self.crippled, target, Crippled);
        self.report(Report::Crippled { target: self.who(target), cause: self.cause(by) });
        if target != self.hero {
            self.tally(by, |tally| &mut tally.averted, 1);
        }
    }

    /// The turn that is lost comes first, and then those that nothing can take away.
    pub fn steel(&mut self, who: Entity) {
        if let resolve @ 1.. = self.resolve(who) {
            self.conduct_mut(who).steeled = resolve + 1;
        }
    }

    pub fn afflict(
        &mut self,
        target: Entity,
        status: StatusId,
        stacks: i32,
        turns: Option<i32>,
        by: Doer,
    ) {
        let (definition, source) = (&self.content[status], by.source_for(target));
        let mut turns = turns.or(definition.turns.map(|turns| turns.0)).map(|turns| turns as u16);
        if definition.control.is_some() && !by.is_nature_of(target) && self.resolve(target) > 0 {
            turns = Some(1);
            self.steel(target);
        }
        if let Some(stacks) = self.add_dose(target, status, stacks, turns, by) {
            let cause = self.cause(by);
            self.report(Report::Afflicted { target: self.who(target), status, stacks, cause });
        }
        self.cap_health(target);
        if matches!(definition.control, Some(Control::Stun | Control::Fear | Control::Charm)) {
            self.interrupt(target);
        }
        if definition.harmful {
            if let Some(source) = source {
                self.raise(BuiltIn::Inflicted, source, Context::with(target));
            }
            self.raise(BuiltIn::Afflicted, target, Context::with(source));
            self.disturb(target, source);
        } else if self.is_still(target) {
            self.wake(target);
        }
    }

    /// Returns the stacks that it has now, if they are more than it had.
    fn add_dose(
        &mut self,
        target: Entity,
        status: StatusId,
        stacks: i32,
        turns: Option<u16>,
        by: Doer,
    ) -> Option<i32> {
        let (content, source) = (self.content, Source::Status(status));
        if self.kit(target).piece(source).is_none() {
            let ended = Apart::Ended(self.creature(target).id, status);
            let wear = self.run.wear.remove(&ended).unwrap_or_default();
            let is_innate = by.is_nature_of(target);
            self.kit_mut(target)
                .add(Piece { wear, turns, is_innate, ..Piece::new(source, content) }, content);
        }
        let piece = self.kit_mut(target).piece_mut(source)?;
        if by.is_status_of(target, status) || !content[status].is_countdown() {
            piece.turns = piece.turns.zip(turns).map(|(old, new)| old.max(new));
        }
        piece.credit = by.credit.or(piece.credit);
        let had = i32::from(piece.wear.charges);
        let has = had.saturating_add(stacks).min(content[status].stacks.0);
        piece.wear.charges = has as u16;
        (has > had).then_some(has)
    }

    /// It drops any attack that it has announced.
    pub fn interrupt(&mut self, who: Entity) {
        if self.windups.remove(who).is_some() {
            self.report(Report::Interrupted { who: self.who(who) });
        }
    }

    pub fn cure(&mut self, target: Entity, only: Option<StatusId>) {
        for status in Vec::from_iter(self.curable(target, only).map(|(status, _)| status)) {
            self.lose(target, Source::Status(status));
        }
        if only.is_none() {
            self.crippled.remove(target);
        }
    }

    /// Ends a status, or destroys an item.
    pub fn lose(&mut self, who: Entity, source: Source) {
        if matches!(source, Source::Item(_) | Source::Status(_))
            && let Some(piece) = self.kit_mut(who).remove(source)
        {
            self.report(Report::Lost { who: self.who(who), source });
            if source.item().is_some() {
                self.lapse_trials(who, source);
            }
            if source
                .status()
                .is_some_and(|lost| self.content[lost].control == Some(Control::Charm))
            {
                self.rally_summons(who);
            }
            self.keep_limits_of_ended(who, piece);
            self.cap_health(who);
        }
    }

    /// Bonuses that wait for a trial lapse when their item is taken off, whoever has them.
    pub fn lapse_trials(&mut self, owner: Entity, source: Source) {
        let owner = self.creature(owner).id;
        for trials in (&mut self.trials).join() {
            trials.0.retain(|trial| (trial.origin.owner, trial.origin.source) != (owner, source));
        }
    }

    pub fn charge(&mut self, who: Entity, source: Source, change: i32, most: i32) {
        let most = source.status().map_or(most, |status| most.min(self.content[status].stacks.0));
        let Some(wear) = self.wear_mut(who, source) else { return };
        let had = i32::from(wear.charges);
        let has = had.saturating_add(change).clamp(0, most.max(had));
        wear.charges = has as u16;
        match source {
            Source::Status(_) if has == 0 => self.lose(who, source),
            _ if has > had => {
                self.report(Report::Charged { owner: self.who(who), source, charges: has })
            }
            _ => {}
        }
    }

    /// As a creature's turn begins.
    pub fn count_down(&mut self, who: Entity) {
        for piece in &mut self.kit_mut(who).0 {
            piece.turns = piece.turns.map(|turns| turns.saturating_sub(1));
        }
        self.cool_down(who);
        let conduct = self.conduct_mut(who);
        conduct.steeled = conduct.steeled.saturating_sub(1);
        conduct.turns_left = conduct.turns_left.map(|turns| turns.saturating_sub(1));
    }

    /// A control that came as a resolute creature's turn began takes that turn, and not the next too.
    pub fn count_fresh_controls(&mut self, who: Entity) {
        let (content, resolve) = (self.content, self.resolve(who));
        if self.conduct(who).steeled > resolve {
            for piece in self.kit_mut(who).0.iter_mut().filter(|piece| piece.turns == Some(1)) {
                if piece.source.status().is_some_and(|status| content[status].control.is_some()) {
                    piece.turns = Some(0);
                }
            }
        }
    }

    /// As a creature's turn ends.
    pub fn expire(&mut self, who: Entity) {
        let is_over = |piece: &&Piece| piece.turns == Some(0);
        for source in
            self.kit(who).0.iter().filter(is_over).map(|piece| piece.source).collect::<Vec<_>>()
        {
            self.raise_to(BuiltIn::Expired.into(), who, Context::EMPTY, Some(source));
            // Its own skill may have renewed it.
            if self.lives(who) && self.kit(who).piece(source).filter(is_over).is_some() {
                self.lose(who, source);
            }
        }
        if self.conduct(who).turns_left == Some(0) {
            self.vanish(who);
        }
    }
}
