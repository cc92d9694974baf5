//! What a monster does with its turn: list what it could do, score each by a dry run, and let its
//! mind pick. Its command then goes through the same check as the hero's.

mod appraisal;
mod choices;
mod mind;
mod sparring;
mod steering;
mod tasting;

use specs::Entity;

pub use appraisal::Worth;
use choices::Choice;
pub use choices::Plan;
pub use sparring::{Change, Sparring};
pub use tasting::Taste;

use super::chance::Matter;
use super::tables::Stage;
use super::{Command, Intent, Report};
use crate::base::{CreatureId, Odds};
use crate::content::Mind;

impl Stage<'_> {
    pub fn decide(&mut self, monster: Entity) -> (Intent, Command) {
        let mind = self.monster(monster).map_or(Mind::Best, |monster| monster.mind);
        let hesitation = Odds::from(self.content.rules().hesitation.0);
        if mind == Mind::Lottery
            && !self.unaware.contains(monster)
            && hesitation.beats(self.roll(monster, Matter::Hesitation, hesitation, |stage| {
                !stage.is_on_heros_side(monster)
            }))
        {
            self.report(Report::Hesitated { who: self.who(monster) });
            return (Intent::Hold, Command::Wait);
        }
        let choices = self.choices(monster);
        let choice = if mind == Mind::Best || choices.len() <= 1 {
            choices.iter().min_by_key(|&&(worth, _)| -worth).map(|&(_, choice)| choice)
        } else {
            self.draw(monster, Matter::Choice, &mind::candidates(mind, choices))
        };
        let conduct = self.conduct_mut(monster);
        conduct.plan = conduct.plan.and_then(|(plan, turns)| {
            Some((plan, turns.checked_sub(1).filter(|&turns| turns > 0)?))
        });
        match choice {
            Some(Choice::Attack(direction)) => {
                let is_on_hero = self.position(monster).step(direction) == self.position(self.hero);
                let intent = match (self.crippled.contains(monster), is_on_hero) {
                    (true, _) => Intent::LoseAttack,
                    (false, true) => Intent::Attack,
                    (false, false) => Intent::FightAnother,
                };
                (intent, Command::Step(direction))
            }
            Some(Choice::Use(ability, at)) => {
                (Intent::Use(ability), Command::Use { key: ability.key, at })
            }
            Some(Choice::Take) => (Intent::Loot, Command::Take),
            Some(Choice::Follow(plan)) => self.follow(monster, plan),
            None => (Intent::Hold, Command::Wait),
        }
    }

    fn follow(&mut self, monster: Entity, plan: Plan) -> (Intent, Command) {
        const PURSUIT: Plan = Plan::Hunt(CreatureId::HERO);
        let commitment = self.content.rules().commitment.0 as u8;
        let conduct = self.conduct_mut(monster);
        if conduct.plan.is_none_or(|(old, _)| old != plan) {
            conduct.plan = Some((plan, commitment));
        }
        // One whose errand is out of its reach does not stand gaping at it.
        let may_hunt = matches!(plan, Plan::Join(_) | Plan::Loot(_))
            && !self.unaware.contains(monster)
            && self.are_enemies(monster, self.hero);
        let mut plans = [plan].into_iter().chain(may_hunt.then_some(PURSUIT));
        let Some((plan, step)) = plans.find_map(|plan| Some((plan, self.steer(monster, plan)?)))
        else {
            let intent = if plan == Plan::Patrol { Intent::Patrol } else { Intent::FindNoWay };
            return (intent, Command::Wait);
        };
        let intent = match plan {
            PURSUIT => Intent::Pursue,
            Plan::Hunt(_) => Intent::FightAnother,
            Plan::KeepAway => Intent::KeepAway,
            Plan::Join(_) => Intent::Join,
            Plan::Loot(_) => Intent::Loot,
            Plan::Patrol => Intent::Patrol,
        };
        (intent, Command::Step(step))
    }
}
