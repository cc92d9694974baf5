//! Monsters that come in mid-floor, or turn into others.

use specs::{Entity, Join};

use super::components::Creature;
use super::events::Context;
use super::tables::{Access, Stage, Tables, set};
use super::{Cause, CreatureKind, Piece, Report};
use crate::base::{MonsterId, Pos};
use crate::content::{Mind, Source};
use crate::skills::BuiltIn;

/// Nothing more is summoned to a floor with this many creatures, so that no mod can flood one.
const CROWD: i32 = 1000;
/// Nor once this many have ever stood on it.
const MOST_EVER: u32 = 100_000;

impl<A: Access> Tables<'_, A> {
    /// How many more of a monster a summoner may have.
    pub fn room_to_summon(&self, summoner: Entity, monster: MonsterId, most: i32) -> i32 {
        let id = self.creature(summoner).id;
        let (mut all, mut own) = (0, 0);
        for (creature, conduct, ()) in (&self.creatures, &self.conducts, !&self.dead).join() {
            all += 1;
            own += i32::from(
                conduct.summoner == Some(id) && creature.kind == CreatureKind::Monster(monster),
            );
        }
        if self.floor.next_creature >= MOST_EVER { 0 } else { (most - own).min(CROWD - all).max(0) }
    }
}

impl Stage<'_> {
    /// It takes an action's time to find its feet, so that nothing strikes out of thin air.
    pub fn summon(
        &mut self,
        monster: MonsterId,
        turns: Option<i32>,
        around: Pos,
        by: Entity,
        cause: Cause,
    ) {
        let Some(pos) = self.nearest(around, |floor, pos| floor.is_free_and_safe(pos)) else {
            return;
        };
        let who = self.spawn(monster, pos, false);
        let is_ally = self.is_on_heros_side(by) && !self.content[monster].hostile;
        let creature = Creature { is_ally, ..*self.creature(who) };
        set(&mut self.creatures, who, creature);
        let summoner = Some(cause.by.id).filter(|_| self.lives(by));
        let conduct = self.conduct_mut(who);
        (conduct.summoner, conduct.turns_left) = (summoner, turns.map(|turns| turns as u16));
        self.schedule_after_an_action(who);
        self.report(Report::Summoned { who: self.who(who), cause });
        self.raise(BuiltIn::Summoned, by, Context::with(who));
    }

    pub fn transform(&mut self, who: Entity, into: MonsterId, cause: Cause) {
        let (was, creature, content) = (self.who(who), *self.creature(who), self.content);
        if who == self.hero || creature.kind == CreatureKind::Monster(into) {
            return;
        }
        if !cause.is_nature_of(was.id) && self.resolve(who) > 0 {
            return self.report(Report::Resisted { who: was });
        }
        set(&mut self.creatures, who, Creature { kind: CreatureKind::Monster(into), ..creature });
        self.kit_mut(who).add(Piece::new(Source::Monster(into), content), content);
        self.windups.remove(who);
        self.take_footing(who);
        self.cap_health(who);
        if content[into].mind == Mind::Still {
            self.dues.remove(who);
        } else if !self.dues.contains(who) && !self.asleep.contains(who) {
            self.schedule_after_an_action(who);
        }
        self.report(Report::Became { was, into });
    }
}
