//! Monsters that come in mid-floor, or turn into others.

use specs::{Entity, Join};

use super::components::{Creature, Growth};
use super::doer::Doer;
use super::events::Context;
use super::tables::{Access, Stage, Tables, set};
use super::{CreatureKind, Piece, Report};
use crate::base::{MonsterId, Pos};
use crate::content::Source;
use crate::skills::{BuiltIn, Scores};

/// Nothing more is summoned to a floor with this many creatures, so that no mod can flood one.
const CROWD: i32 = 1000;
/// Nor once this many have ever stood on it.
const MOST_EVER: u32 = 100_000;

impl<A: Access> Tables<'_, A> {
    /// How many more of a monster a summoner may have.
    pub fn room_to_summon(&self, summoner: Entity, monster: MonsterId, most: i32) -> i32 {
        let id = self.creature(summoner).id;
        let absent = self.floor.absentees.iter();
        let own = absent.clone().filter(|one| (one.summoner, one.monster) == (Some(id), monster));
        let (mut all, mut own) = (absent.len() as i32, own.count() as i32);
        for (creature, conduct, ()) in (&self.creatures, &self.conducts, !&self.dead).join() {
            all += 1;
            own += i32::from(
                conduct.summoner == Some(id) && creature.kind == CreatureKind::Monster(monster),
            );
        }
        if self.floor.next_creature >= MOST_EVER { 0 } else { (most - own).min(CROWD - all).max(0) }
    }

    /// Oldest first.
    pub fn summons_of(&self, summoner: Entity) -> Vec<Entity> {
        let id = self.creature(summoner).id;
        let all = (&self.entities, &self.conducts, &self.creatures).join();
        // Only a forged save has one that is older than its summoner, which could make a ring of them.
        let own =
            all.filter(|(_, conduct, creature)| conduct.summoner == Some(id) && creature.id > id);
        let mut summons = Vec::from_iter(own);
        summons.sort_by_key(|(.., creature)| creature.id);
        summons.into_iter().map(|(summoned, ..)| summoned).collect()
    }
}

impl Stage<'_> {
    /// It takes an action's time to find its feet, so that nothing strikes out of thin air.
    pub fn summon(&mut self, monster: MonsterId, turns: Option<i32>, around: Pos, doer: Doer) {
        let (by, cause) = (doer.who, self.cause(doer));
        let Some(pos) = self.nearest(around, |floor, pos| floor.is_free_and_safe(pos)) else {
            return;
        };
        let who = self.spawn(monster, pos, false);
        // No charm outlasts its bearer.
        let side =
            if self.lives(by) { self.is_on_heros_side(by) } else { self.creature(by).is_ally };
        self.enlist(who, side);
        let summoner = Some(cause.by.id).filter(|_| self.lives(by));
        let conduct = self.conduct_mut(who);
        (conduct.summoner, conduct.turns_left) = (summoner, turns.map(|turns| turns as u16));
        self.schedule_after_an_action(who);
        self.report(Report::Summoned { who: self.who(who), cause });
        self.raise(BuiltIn::Summoned, by, Context::with(who));
    }

    fn enlist(&mut self, summoned: Entity, on_heros_side: bool) {
        let is_ally =
            on_heros_side && self.monster(summoned).is_some_and(|monster| !monster.hostile);
        let creature = Creature { is_ally, ..*self.creature(summoned) };
        set(&mut self.creatures, summoned, creature);
    }

    /// When a charm ends, those that were summoned under it go back with their summoner.
    pub fn rally_summons(&mut self, first: Entity) {
        let mut summoners = vec![first];
        while let Some(summoner) = summoners.pop() {
            for summoned in self.summons_of(summoner) {
                self.enlist(summoned, self.is_on_heros_side(summoner));
                summoners.push(summoned);
            }
        }
    }

    pub fn transform(&mut self, who: Entity, into: MonsterId, by: Doer) {
        let (was, creature, content) = (self.who(who), *self.creature(who), self.content);
        self.interrupt(who);
        self.report(Report::Became { was, into });
        if !by.is_nature_of(who) {
            self.undo_nature(who);
        }
        set(&mut self.creatures, who, Creature { kind: CreatureKind::Monster(into), ..creature });
        self.kit_mut(who).add(Piece::new(Source::Monster(into), content), content);
        self.renew_footing(who);
        self.set_starting_health(who, Some(self.health(who)));
    }

    /// Drops what a monster's own form had set going: its statuses, its waiting bonuses and its gains.
    fn undo_nature(&mut self, who: Entity) {
        let is_own = |piece: &&Piece| piece.is_innate || matches!(piece.source, Source::Monster(_));
        for source in
            Vec::from_iter(self.kit(who).0.iter().filter(is_own).map(|piece| piece.source))
        {
            self.lapse_trials(who, source);
            self.lose(who, source);
        }
        if let Some(Growth(growth)) = self.growths.get_mut(who) {
            *growth = Scores::each(|attribute| growth[attribute].min(0));
        }
    }
}
