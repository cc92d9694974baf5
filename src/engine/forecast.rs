//! How a fight would go if both sides stood and traded plain blows, and what a monster will do next.

use super::ai::{Choice, Plan};
use super::{Ability, CreatureView};
use crate::base::CreatureId;
use crate::content::{Control, Mind};
use crate::skills::Attribute;

/// Attributes count as they stand now. Skills that fire are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// By each of the hero's blows.
    pub damage_dealt: i32,
    /// From each of the monster's blows.
    pub damage_taken: i32,
    pub blows_to_win: i32,
    pub blows_to_lose: i32,
    /// Health lost before the hero's last blow lands.
    pub cost: i32,
    pub hero_wins: bool,
}

/// What a monster would do if nothing changed before its turn. Only a `best` mind is sure to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It wakes when it sees the hero within this many steps.
    Sleep {
        notice: i32,
    },
    Patrol {
        notice: i32,
    },
    StandStill,
    LoseTurn,
    /// It has announced this, which lands after that many more of the hero's turns.
    Release {
        ability: Ability,
        turns: u32,
    },
    Use(Ability),
    Pursue,
    Attack,
    /// It would attack, but is crippled.
    LoseAttack,
    FightAnother,
    KeepAway,
    Join,
    Loot,
    Hold,
}

impl CreatureView<'_, '_> {
    /// Whether it is awake, takes turns, and is the hero's enemy.
    pub fn is_threat(self) -> bool {
        self.is_enemy() && self.view.tables.dues.contains(self.entity)
    }

    /// Whether it is a threat that bars, a gate or a chasm do not keep from the hero.
    pub fn is_at_large(self) -> bool {
        let (tables, hero) = (&self.view.tables, self.view.hero().pos());
        let can_come = || {
            let mut search = tables.scratch.nearby.borrow_mut();
            search.restart(self.pos());
            search.reach(hero, |pos| pos == hero || tables.floor.is_safe(pos)).is_some()
        };
        self.is_threat()
            && (can_come() || matches!(self.intent(), Intent::Use(_) | Intent::Release { .. }))
    }

    pub fn intent(self) -> Intent {
        let (tables, me) = (&self.view.tables, self.entity);
        let Some(nature) = tables.monster(me).filter(|nature| nature.mind != Mind::Still) else {
            return Intent::StandStill;
        };
        if self.is_asleep() {
            return Intent::Sleep { notice: nature.notice.0 };
        } else if tables.is_under(me, Control::Stun) {
            return Intent::LoseTurn;
        } else if let Some(windup) = tables.windups.get(me) {
            return Intent::Release {
                ability: windup.ability,
                turns: windup.lands_on.saturating_sub(self.view.turn()).max(1),
            };
        }
        let best = tables
            .choices(me)
            .into_iter()
            .min_by_key(|&(worth, _)| if nature.mind == Mind::Worst { worth } else { -worth });
        match best.map(|(_, choice)| choice) {
            Some(Choice::Use(ability, _)) => Intent::Use(ability),
            Some(Choice::Attack(_)) if self.is_crippled() => Intent::LoseAttack,
            Some(Choice::Attack(direction))
                if self.pos().step(direction) == self.view.hero().pos() =>
            {
                Intent::Attack
            }
            Some(Choice::Follow(Plan::Hunt(CreatureId::HERO))) => Intent::Pursue,
            Some(Choice::Attack(_) | Choice::Follow(Plan::Hunt(_))) => Intent::FightAnother,
            Some(Choice::Follow(Plan::KeepAway)) => Intent::KeepAway,
            Some(Choice::Follow(Plan::Join(_))) => Intent::Join,
            Some(Choice::Take | Choice::Follow(Plan::Loot(_))) => Intent::Loot,
            Some(Choice::Follow(Plan::Patrol)) => Intent::Patrol { notice: nature.notice.0 },
            None => Intent::Hold,
        }
    }

    /// The hero against this monster, with the hero striking first.
    pub fn forecast(self) -> Forecast {
        let (hero, tables, rules) =
            (self.view.hero(), &self.view.tables, self.view.content().rules());
        let damage = |by: Self, to: Self| {
            rules.blow_damage(by.attribute(Attribute::Attack), to.attribute(Attribute::Defense))
        };
        let blows = |damage: i32, to: Self| (to.health() + damage.max(1) - 1) / damage.max(1);
        let ticks = |of: Self| rules.action_ticks(of.attribute(Attribute::Speed));
        let (damage_dealt, damage_taken) = (damage(hero, self), damage(self, hero));
        let blows_to_win = blows(damage_dealt, self);

        let hero_actions = (blows_to_win + i32::from(hero.is_crippled()) - 1).max(0) as u64;
        let first_answer = match (tables.monster(self.entity), tables.dues.get(self.entity)) {
            (Some(nature), _) if nature.mind == Mind::Still => u64::MAX,
            (_, Some(due)) if self.pos().steps_to(hero.pos()) == 1 => {
                due.0.saturating_sub(tables.floor.now)
            }
            (Some(nature), None) if nature.notice.0 == 0 => ticks(self),
            _ => 0,
        };
        // A tie goes to the hero, so an answer that is due with the last blow never comes.
        let answers =
            (hero_actions * ticks(hero)).saturating_sub(first_answer).div_ceil(ticks(self));
        let answers = answers.saturating_sub(self.is_crippled().into());
        let cost = i32::try_from(answers * damage_taken as u64).unwrap_or(i32::MAX);
        Forecast {
            damage_dealt,
            damage_taken,
            blows_to_win,
            blows_to_lose: blows(damage_taken, hero),
            cost,
            hero_wins: cost < hero.health(),
        }
    }
}
