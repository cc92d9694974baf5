//! What a sandbox allows besides play.

use super::floor::BossState;
use super::tables::{Access, Stage, Tables};
use super::{Cheat, Pouch, Refusal, Report};
use crate::base::{Distances, Pos};
use crate::skills::Wear;

impl<A: Access> Tables<'_, A> {
    pub fn check_cheat(&self, cheat: Cheat) -> Result<(), Refusal> {
        match cheat {
            _ if !self.run.allows_cheats => Err(Refusal::NoCheating),
            Cheat::Jump(floor) if !(1..=self.content.last_floor()).contains(&floor) => {
                Err(Refusal::NoSuchFloor)
            }
            Cheat::Spawn(_) if self.spawning_ground().is_none() => Err(Refusal::NoRoom),
            _ => Ok(()),
        }
    }

    /// The nearest free tile, a few steps off if there is one, so that the monster is seen to come.
    fn spawning_ground(&self) -> Option<Pos> {
        let reach = Distances::flood(&self.floor.tiles, self.position(self.hero), |pos| {
            self.floor.is_passable(pos)
        });
        let mut free = reach.found()[1..].iter().copied().filter(|&pos| self.floor.is_free(pos));
        free.clone()
            .find(|&pos| reach.to(pos) >= Some(3) && self.hero_sees_tile(pos))
            .or_else(|| free.next())
    }
}

impl Stage<'_> {
    /// Returns whether the hero has come to a new floor, and so is not yet due.
    pub fn cheat(&mut self, cheat: Cheat) -> bool {
        self.carry_on();
        match cheat {
            Cheat::Give(item) => self.wear(self.hero, item, Wear::NONE, None),
            Cheat::Stow(consumable) => self.stow(Pouch { consumable, count: 1 }),
            Cheat::Spawn(monster) => {
                if let Some(pos) = self.spawning_ground() {
                    let who = self.spawn(monster, pos, false);
                    self.schedule(who, self.floor.now);
                    self.report(Report::Woke { who: self.who(who), was_asleep: true });
                }
            }
            Cheat::Jump(floor) => self.enter_floor(floor),
            Cheat::Reroll => {
                self.run.seed = self.run.seed.plus(1);
                self.enter_floor(self.floor.depth);
            }
            Cheat::Restore => {
                for piece in &mut self.kit_mut(self.hero).0 {
                    piece.wear.skills.clear();
                }
                self.run.wear.clear();
                self.set_starting_health(self.hero, None);
            }
        }
        matches!(cheat, Cheat::Jump(_) | Cheat::Reroll)
    }

    /// In a sandbox, death and victory are only pauses.
    pub fn carry_on(&mut self) {
        let hero = self.hero;
        if self.run.outcome.take().is_some() {
            self.run.killer = None;
            self.floor.queue.retain(|entry| entry.0.2 != hero);
            if self.floor.boss == BossState::Fallen {
                self.floor.boss = BossState::None;
            }
            if self.dead.remove(hero).is_some() {
                self.put_creature(hero, self.position(hero));
                self.set_starting_health(hero, None);
            }
        }
    }
}
