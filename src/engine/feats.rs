//! Counting toward feats. They only listen, so a run plays the same whatever a slot has unlocked.

use super::events::Context;
use super::tables::{Access, Stage, Tables};
use super::{Report, View};
use crate::base::LegacyId;
use crate::content::Reward;
use crate::skills::{Attempt, BuiltIn, Event};

impl<A: Access> Tables<'_, A> {
    fn can_earn(&self, reward: Reward) -> bool {
        match reward {
            _ if self.run.allows_cheats || self.run.character.is_none() => false,
            Reward::Legacy(legacy) => self.run.legacies.as_ref().is_some_and(|in_force| {
                self.content[legacy].after.is_none_or(|after| in_force.contains(&after))
            }),
            Reward::Character(_) | Reward::Mode(_) => true,
        }
    }
}

impl Stage<'_> {
    /// The event has been raised on the hero.
    pub fn note_feats(&mut self, event: Event, context: Context) {
        // The dead do no deeds, but for dying, and for winning in the same action.
        let is_final = [BuiltIn::Died, BuiltIn::Won].map(Event::from).contains(&event);
        for (reward, feat) in self.content.feats_hearing(event) {
            if !self.can_earn(reward) || !(is_final || self.lives(self.hero)) {
                continue;
            }
            let before = self.run.feats.get(&reward).copied().unwrap_or_default();
            let facts = self.bearer(self.hero).answering(None, context);
            let after = feat.hear(before, event, |conditions| conditions.hold(&facts));
            if after != before {
                self.run.feats.insert(reward, after);
                if feat.is_done(after) {
                    self.report(Report::Achieved(reward));
                }
            }
        }
    }

    pub fn renew_feats(&mut self) {
        let content = self.content;
        for (&reward, attempt) in &mut self.run.feats {
            *attempt = content.feat(reward).map_or(*attempt, |feat| feat.on_a_new_floor(*attempt));
        }
    }
}

impl View<'_> {
    /// Those in force; `None` in a run that neither uses nor earns any.
    pub fn legacies(&self) -> Option<&[LegacyId]> {
        self.tables.run.legacies.as_deref()
    }

    pub fn can_earn(&self, reward: Reward) -> bool {
        self.tables.can_earn(reward)
    }

    pub fn attempt(&self, reward: Reward) -> Attempt {
        self.tables.run.feats.get(&reward).copied().unwrap_or_default()
    }

    pub fn has_achieved(&self, reward: Reward) -> bool {
        self.content().feat(reward).is_some_and(|feat| feat.is_done(self.attempt(reward)))
    }
}
