//! What the hero is told. Each report is judged as it is made, by what is in sight at that moment.

use super::tables::Stage;
use super::{Cause, Report, Who};
use crate::base::Pos;

impl Stage<'_> {
    pub fn report(&mut self, report: Report) {
        let told = if self.scratch.is_watched { self.as_perceived(report) } else { Some(report) };
        self.scratch.reports.extend(told);
    }

    pub fn perceives(&self, who: Who) -> bool {
        who.is_hero() || self.would_see_creature_at(self.hero, who.pos)
    }

    /// What an unseen creature does to something in sight is done by nobody in particular.
    fn disguise(&self, cause: &mut Cause, at: Pos) {
        if !self.perceives(cause.by) {
            *cause = Cause { by: Who::unseen(at), source: None };
        }
    }

    fn as_perceived(&self, mut report: Report) -> Option<Report> {
        use Report::*;
        let is_perceived = match &mut report {
            Woke { who, .. }
            | Chose { who, .. }
            | LostAttack { who }
            | Fired { owner: who, .. }
            | Died { who }
            | Wore { who, .. }
            | WoundUp { who, .. }
            | Interrupted { who }
            | Fizzled { who }
            | Fruitless { who }
            | Hesitated { who }
            | LostTurn { who }
            | Resisted { who, .. }
            | Lost { who, .. }
            | Charged { owner: who, .. }
            | Capped { who, .. }
            | Vanished { who }
            | Became { was: who, .. }
            | Survived { cause: Cause { by: who, .. } }
            | Adjusted { cause: Cause { by: who, .. }, .. }
            | Repeated { cause: Cause { by: who, .. } } => self.perceives(*who),
            Moved { who, from } => {
                if !self.perceives(Who { pos: *from, ..*who }) {
                    *from = who.pos;
                }
                self.perceives(*who)
            }
            Swung { attacker, target } => self.perceives(*attacker) && self.perceives(*target),
            Used { who, tiles, .. } => {
                tiles.retain(|&pos| self.hero_sees_tile(pos));
                self.perceives(*who)
            }
            Damaged { target, cause, .. }
            | Healed { target, cause, .. }
            | Crippled { target, cause }
            | Primed { target, cause, .. }
            | Afflicted { target, cause, .. }
            | Grew { target, cause, .. }
            | Displaced { who: target, cause }
            | Summoned { who: target, cause } => {
                if cause.by.id != target.id {
                    self.disguise(cause, target.pos);
                } else {
                    cause.by = *target;
                }
                self.perceives(*target)
            }
            Evaded { attacker, cause } => {
                if let Some(unseen) = attacker.as_mut().filter(|one| !self.perceives(**one)) {
                    *unseen = Who::unseen(cause.by.pos);
                }
                self.perceives(cause.by)
            }
            GroundChanged { pos, cause, .. } => {
                self.disguise(cause, *pos);
                self.hero_sees_tile(*pos)
            }
            Arrived { .. }
            | GoldChanged { .. }
            | StairsOpened
            | Found
            | PickedUp { .. }
            | Opened { .. }
            | Stowed { .. }
            | Unlocked { .. }
            | Revealed { .. }
            | Achieved(_)
            | LostLife { .. }
            | Granted(_)
            | Ended(_)
            | Backstop
            | Trace { .. } => true,
        };
        is_perceived.then_some(report)
    }
}
