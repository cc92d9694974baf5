//! How a fight would go if both sides stood and traded plain blows, and what a monster will do next.

use super::CreatureView;
use crate::content::Mind;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It wakes when it sees the hero within this many steps.
    Sleep {
        notice: i32,
    },
    StandStill,
    Pursue,
    Attack,
    /// It would attack, but is crippled.
    LoseAttack,
}

impl CreatureView<'_, '_> {
    pub fn intent(self) -> Intent {
        let monster = self.kind().monster().map(|monster| &self.view.content()[monster]);
        match monster {
            Some(monster) if monster.mind == Mind::Still => Intent::StandStill,
            Some(monster) if self.is_asleep() => Intent::Sleep { notice: monster.notice.0 },
            _ if self.pos().steps_to(self.view.hero().pos()) > 1 => Intent::Pursue,
            _ if self.is_crippled() => Intent::LoseAttack,
            _ => Intent::Attack,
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
        let first_answer = match (self.intent(), tables.dues.get(self.entity)) {
            (Intent::StandStill, _) => u64::MAX,
            (Intent::Attack | Intent::LoseAttack, Some(due)) => {
                due.0.saturating_sub(tables.floor.now)
            }
            (Intent::Sleep { notice: 0 }, _) => ticks(self),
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
