//! Statuses, crippling and cooldowns, and how they pass with their bearer's turns.

use specs::{Entity, Join};

use super::components::Crippled;
use super::events::Context;
use super::tables::{Access, Stage, Tables, set};
use super::{Cause, Piece, Report};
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

    pub fn shrugs_off(&self, who: Entity, status: StatusId) -> bool {
        let is_resolute = match self.content[status].control {
            Some(Control::Charm) => self.resolve(who) > 0,
            Some(_) => self.conduct(who).steeled > 0,
            None => false,
        };
        is_resolute || self.is_immune(who, status)
    }

    fn is_immune(&self, who: Entity, status: StatusId) -> bool {
        self.after_resistance(who, 1_000_000, self.content[status].element) == 0
    }

    /// Whether it cannot bring itself to attack.
    pub fn is_cowed(&self, who: Entity) -> bool {
        self.is_under(who, Control::Fear)
            || (who == self.hero && self.is_under(who, Control::Charm))
    }
}

impl Stage<'_> {
    pub fn cripple(&mut self, target: Entity, by: Entity, cause: Cause) {
        if self.crippled.contains(target) || self.withstands(target, cause) {
            return;
        }
        set(&mut self.crippled, target, Crippled);
        self.report(Report::Crippled { target: self.who(target), cause });
        if target != self.hero {
            self.tally(by, cause, |tally| &mut tally.averted, 1);
        }
    }

    /// Whether its resolve keeps off something that would cost it a turn. If not, it keeps off the next.
    pub fn withstands(&mut self, who: Entity, cause: Cause) -> bool {
        if cause.is_nature_of(self.creature(who).id) {
            return false;
        }
        let is_steeled = self.conduct(who).steeled > 0;
        if is_steeled {
            self.report(Report::Resisted { who: self.who(who) })
        } else {
            self.steel(who)
        }
        is_steeled
    }

    /// The turn that is lost comes first, and then those that nothing can take away.
    fn steel(&mut self, who: Entity) {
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
        by: Entity,
        cause: Cause,
    ) {
        let (content, definition) = (self.content, &self.content[status]);
        let source = Some(by)
            .filter(|&by| by != target && !matches!(cause.source, Some(Source::Terrain(_))));
        if stacks <= 0 {
            return;
        }
        let is_chosen = cause.is_nature_of(self.creature(target).id);
        if self.is_immune(target, status) || (!is_chosen && self.shrugs_off(target, status)) {
            if source.is_some() {
                self.report(Report::Resisted { who: self.who(target) });
            }
            return;
        }
        let mut turns = turns.or(definition.turns.map(|turns| turns.0)).map(|turns| turns as u16);
        if definition.control.is_some() && !is_chosen && self.resolve(target) > 0 {
            turns = Some(1);
            self.steel(target);
        }
        let credit = cause.source.filter(|source| {
            by == self.hero
                && matches!(source, Source::Item(_) | Source::Character(_) | Source::Consumable(_))
        });
        let kit = self.kit_mut(target);
        let mut piece = kit
            .piece(Source::Status(status))
            .cloned()
            .unwrap_or_else(|| Piece { turns, ..Piece::new(Source::Status(status), content) });
        let had = i32::from(piece.wear.charges);
        let has = had.saturating_add(stacks).min(definition.stacks.0);
        (piece.wear.charges, piece.turns, piece.credit) = (
            has as u16,
            piece.turns.zip(turns).map(|(old, new)| old.max(new)),
            credit.or(piece.credit),
        );
        match kit.piece_mut(piece.source) {
            Some(old) => *old = piece,
            None => _ = kit.add(piece, content),
        }
        self.cap_health(target);
        if has > had {
            self.report(Report::Afflicted { target: self.who(target), status, stacks: has, cause });
        }
        if matches!(definition.control, Some(Control::Stun | Control::Fear | Control::Charm))
            && self.windups.remove(target).is_some()
        {
            self.report(Report::Interrupted { who: self.who(target) });
        }
        if definition.harmful {
            if let Some(source) = source {
                self.raise(BuiltIn::Inflicted, source, Context::with(target));
            }
            self.raise(BuiltIn::Afflicted, target, Context::with(source));
            self.disturb(target, source);
        }
    }

    pub fn cure(&mut self, target: Entity, only: Option<StatusId>) {
        let is_cured =
            |&status: &StatusId| only.map_or(self.content[status].harmful, |only| only == status);
        for status in self
            .kit(target)
            .statuses()
            .map(|(status, _)| status)
            .filter(is_cured)
            .collect::<Vec<_>>()
        {
            self.lose(target, Source::Status(status));
        }
        if only.is_none() {
            self.crippled.remove(target);
        }
    }

    /// Ends a status, or destroys an item.
    pub fn lose(&mut self, who: Entity, source: Source) {
        if matches!(source, Source::Item(_) | Source::Status(_))
            && self.kit_mut(who).remove(source).is_some()
        {
            self.report(Report::Lost { who: self.who(who), source });
            if source.item().is_some() {
                self.lapse_trials(who, source);
            }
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
        let Some(piece) = self.kit_mut(who).piece_mut(source) else { return };
        let had = i32::from(piece.wear.charges);
        let has = had.saturating_add(change).clamp(0, most.max(had));
        piece.wear.charges = has as u16;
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
            for skill in &mut piece.wear.skills {
                skill.cooling = skill.cooling.saturating_sub(1);
            }
        }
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
