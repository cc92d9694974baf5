//! Extra lives, the quicksave and restarting a zone. Each goes back to a snapshot, score and all,
//! so nothing can be farmed; only the turn count, lost lives and finished feats carry over.

use std::sync::Arc;

use specs::Join;

use super::snapshot::Marks;
use super::tables::{Access, Stage, Tables};
use super::{Game, Mercy, Outcome, Refusal, Report, Snapshot, View};
use crate::content::Mutator;

impl<A: Access> Tables<'_, A> {
    fn mutators(&self) -> impl Iterator<Item = &Mutator> {
        self.run.mutators.iter().map(|&mutator| &self.content[mutator])
    }

    fn extra_lives(&self) -> i32 {
        self.mutators().map(|mutator| mutator.lives.0).sum()
    }

    fn spare_lives(&self) -> i32 {
        self.extra_lives() - i32::from(self.run.lives_lost)
    }

    fn allows(&self, mercy: Mercy) -> bool {
        self.mutators().any(|mutator| match mercy {
            Mercy::Quicksave | Mercy::Quickload => mutator.quicksave,
            Mercy::RestartZone => mutator.zone_restart,
        })
    }

    pub fn check_mercy(&self, mercy: Mercy) -> Result<(), Refusal> {
        let marks = &self.run.marks;
        let needs = |mark: &Option<_>| mark.as_ref().map(drop).ok_or(Refusal::NothingSaved);
        match (mercy, self.run.outcome) {
            _ if !self.allows(mercy) => Err(Refusal::NoMercy),
            (Mercy::Quicksave, None) => Ok(()),
            (Mercy::Quickload, None | Some(Outcome::Died(_))) => needs(&marks.quicksave),
            (Mercy::RestartZone, Some(Outcome::Died(_))) => needs(&marks.zone),
            (_, None) => Err(Refusal::NoMercy),
            (_, Some(_)) => Err(Refusal::Over),
        }
    }
}

impl Stage<'_> {
    /// Takes over from the game that is being left what going back does not undo.
    fn inherit(&mut self, left: &mut Stage) {
        let skipped = left.run.progress.turn.saturating_sub(self.run.progress.turn);
        for windup in (&mut self.windups).join() {
            windup.lands_on = windup.lands_on.saturating_add(skipped);
        }
        self.run.progress.turn = left.run.progress.turn;
        self.run.lives_lost = left.run.lives_lost;
        let content = self.content;
        self.run.feats.extend(left.run.feats.iter().filter(|&(&reward, &attempt)| {
            content.feat(reward).is_some_and(|feat| feat.is_done(attempt))
        }));
        let (own, later) =
            (std::mem::take(&mut self.run.marks), std::mem::take(&mut left.run.marks));
        self.run.marks = Marks {
            floor: own.floor.or(later.floor),
            zone: own.zone.or(later.zone),
            quicksave: later.quicksave,
        };
    }

    fn arrive_again(&mut self, why: Report) {
        self.report(why);
        self.report(Report::Arrived { floor: self.floor.depth });
    }
}

impl Game {
    /// Keeps the checkpoints of a floor that the last command arrived on.
    pub(super) fn mark_arrival(&mut self) {
        let has_arrived = self.reports().iter().any(|one| matches!(one, Report::Arrived { .. }));
        if !has_arrived || self.outcome().is_some() {
            return;
        }
        let (tables, content, depth) = (self.tables(), self.content(), self.floor());
        let opens_zone = depth == 1 || content[content.floor(depth - 1)].boss.is_some();
        let mark = |is_needed: bool| is_needed.then(|| Box::new(self.snapshot().without_marks()));
        let floor = mark(tables.extra_lives() > 0);
        let zone = mark(opens_zone && tables.allows(Mercy::RestartZone));
        drop(tables);
        let marks = &mut self.stage().run.marks;
        (marks.floor, marks.zone) = (floor, zone.or(marks.zone.take()));
    }

    /// The hero has just died.
    pub(super) fn spend_life(&mut self) {
        let left = self.tables().spare_lives();
        let mut death = self.reports().to_vec();
        if left > 0 && self.go_back(|marks| &marks.floor).is_ok() {
            let mut stage = self.stage();
            death.retain(|report| !matches!(report, Report::Ended(_)));
            stage.scratch.reports = death;
            stage.run.lives_lost += 1;
            let hero = stage.hero;
            stage.set_starting_health(hero, None);
            stage.arrive_again(Report::LostLife { left });
            drop(stage);
            self.finish_command();
        }
    }

    pub(super) fn grant(&mut self, mercy: Mercy) -> Result<(), Refusal> {
        self.tables().check_mercy(mercy)?;
        match mercy {
            Mercy::Quicksave => {
                self.stage().run.marks.quicksave = None;
                let snapshot = Box::new(self.snapshot());
                self.stage().run.marks.quicksave = Some(snapshot);
                self.stage().report(Report::Granted(mercy));
            }
            Mercy::Quickload => {
                self.go_back(|marks| &marks.quicksave)?;
                self.stage().arrive_again(Report::Granted(mercy));
            }
            Mercy::RestartZone => {
                self.go_back(|marks| &marks.zone)?;
                let mut stage = self.stage();
                let hero = stage.hero;
                (stage.run.gold, stage.run.lives_lost) = (0, 0);
                stage.set_starting_health(hero, None);
                stage.arrive_again(Report::Granted(mercy));
            }
        }
        self.finish_command();
        if mercy == Mercy::RestartZone {
            self.mark_arrival();
        }
        Ok(())
    }

    fn go_back(&mut self, to: fn(&Marks) -> &Option<Box<Snapshot>>) -> Result<(), Refusal> {
        let restore = |mark: &Snapshot| mark.restore(Arc::clone(self.content())).ok();
        let earlier = to(&self.tables().run.marks).as_deref().and_then(restore);
        let earlier = earlier.ok_or(Refusal::NothingSaved)?.game;
        earlier.stage().inherit(&mut self.stage());
        self.continue_as(earlier);
        Ok(())
    }
}

impl View<'_> {
    /// Counting the one being lived; `None` in a run that only ever has one.
    pub fn lives(&self) -> Option<i32> {
        let tables = &self.tables;
        (tables.extra_lives() > 0)
            .then(|| tables.spare_lives() + i32::from(tables.lives(tables.hero)))
    }

    pub fn allows(&self, mercy: Mercy) -> bool {
        self.tables.allows(mercy)
    }

    /// Whether the run has any way back from death.
    pub fn is_merciful(&self) -> bool {
        self.lives().is_some() || self.allows(Mercy::Quicksave) || self.allows(Mercy::RestartZone)
    }
}
