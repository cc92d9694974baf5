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
pub use choices::{Choice, Plan};
pub use sparring::{Change, EvenDice, Sparring};
pub use tasting::Taste;

use super::tables::Stage;
use super::{Command, Report};
use crate::base::{CreatureId, Odds};
use crate::content::Mind;

impl Stage<'_> {
    pub fn decide(&mut self, monster: Entity) -> Command {
        let (mind, rules) = (
            self.monster(monster).map_or(Mind::Best, |monster| monster.mind),
            self.content.rules(),
        );
        let mut choices = self.choices(monster);
        let is_alert = !self.unaware.contains(monster);
        let dice = &mut self.dice_mut(monster).0;
        if mind == Mind::Lottery && is_alert && Odds::from(rules.hesitation.0).beats(dice.roll()) {
            self.report(Report::Hesitated { who: self.who(monster) });
            return Command::Wait;
        }
        let choice = mind::pick(mind, &mut choices, dice);
        let conduct = self.conduct_mut(monster);
        conduct.plan = conduct.plan.and_then(|(plan, turns)| {
            Some((plan, turns.checked_sub(1).filter(|&turns| turns > 0)?))
        });
        match choice {
            Some(Choice::Attack(direction)) => Command::Step(direction),
            Some(Choice::Use(ability, at)) => Command::Use { key: ability.key, at },
            Some(Choice::Take) => Command::Take,
            Some(Choice::Follow(plan)) => {
                if conduct.plan.is_none_or(|(old, _)| old != plan) {
                    conduct.plan = Some((plan, rules.commitment.0 as u8));
                }
                // One whose errand is out of its reach does not stand gaping at it.
                let may_hunt = matches!(plan, Plan::Join(_) | Plan::Loot(_))
                    && is_alert
                    && self.are_enemies(monster, self.hero);
                let step = self.steer(monster, plan).or_else(|| {
                    may_hunt.then(|| self.steer(monster, Plan::Hunt(CreatureId::HERO)))?
                });
                step.map_or(Command::Wait, Command::Step)
            }
            None => Command::Wait,
        }
    }
}
