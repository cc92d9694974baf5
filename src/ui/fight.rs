//! The fight key. It never plays a turn that could, by what is known, be the hero's last.

use super::caution::{objection, warning_underfoot};
use super::session::Session;
use super::words::the;
use crate::base::Pos;
use crate::engine::{
    Command, CreatureView, Ending, Goal, Intent, Navigator, Refusal, Stance, Toll, View,
};
use crate::store::Tone;

/// The fight key waits no longer than this for an enemy that should be on its way.
const LONGEST_WAIT: usize = 8;

/// The last step toward an enemy.
#[derive(Clone, Copy)]
pub struct Chase {
    pub quarry: Pos,
    /// The turn on which it can be taken up.
    pub turn: u32,
}

/// The nearest threat that exploring must give way to. One that the hero cannot get at, or that only
/// backs away, is none: the fight key could do nothing about it, and no key would get on.
pub(super) fn pursuer<'v, 'g>(view: &'v View<'g>) -> Option<CreatureView<'v, 'g>> {
    let mut navigator = Navigator::thrifty();
    let mut can_get_at = |goal| {
        navigator.step(view, goal).is_some()
            || matches!(navigator.obstacle(view, goal), Some((_, Toll::Attack)))
    };
    view.monsters().into_iter().find(|monster| {
        monster.is_at_large()
            && can_get_at(Goal::Tile(monster.pos()))
            && (monster.pos().steps_to(view.hero().pos()) == 1
                || monster.intent() != Intent::KeepAway)
    })
}

/// The enemy in reach that falls soonest, or else the nearest that is at large.
fn target(view: &View) -> Option<Pos> {
    let (here, mut enemies) = (view.hero().pos(), view.monsters());
    enemies.retain(|monster| monster.is_enemy());
    let toughness = |enemy: &&CreatureView| {
        let fight = enemy.likely_fight(Stance::Stand);
        (!enemy.is_threat(), fight.ending != Ending::Won, fight.foes_health, fight.blows)
    };
    let beside = Vec::from_iter(enemies.iter().filter(|enemy| enemy.pos().steps_to(here) == 1));
    let weakest = match beside[..] {
        [only] => Some(only),
        _ => beside.into_iter().min_by_key(toughness),
    };
    let nearest = || enemies.iter().find(|enemy| enemy.is_at_large()).or(enemies.first());
    let target = weakest.copied().or_else(|| pursuer(view)).or_else(|| nearest().copied());
    target.map(|enemy| enemy.pos())
}

impl Session {
    /// Where the enemy was that the last step went after, if the way to it has led out of its sight.
    /// Turning back there would bring it into sight again, without end.
    pub(super) fn lost_quarry(&self) -> Option<Pos> {
        let (view, Chase { quarry, turn }) = (self.game().view(), self.chase?);
        (turn == view.turn() && !view.is_visible(quarry)).then_some(quarry)
    }

    /// One blow, or one step toward an enemy.
    pub fn fight(&mut self) {
        let warning = warning_underfoot(&self.game().view());
        if let Some(warning) = warning {
            return self.say(Tone::Bad, warning);
        }
        let Some(target) = target(&self.game().view()).or_else(|| self.lost_quarry()) else {
            return self.say(Tone::Plain, "There is no enemy in sight.");
        };
        let step = self.way_toward(target).map(Command::Step);
        let view = self.game().view();
        let awaited = if self.awaited.end == view.turn() {
            self.awaited.clone()
        } else {
            view.turn()..view.turn()
        };
        let is_patient = awaited.len() < LONGEST_WAIT;
        let is_coming = is_patient
            && view.creature_at(target).is_some_and(|enemy| enemy.intent() == Intent::Pursue);
        let let_it_come = |why| Ok((Command::Wait, Some(format!("{why}, so you let it come."))));
        let plan = match step {
            Ok(step) if is_patient && view.check(step) == Err(Refusal::AllyInTheWay) => {
                Ok((Command::Wait, Some("You wait for your ally to make way.".into())))
            }
            Ok(step) if view.check(step) != Err(Refusal::Rooted) => Ok((step, None)),
            Ok(_) if is_coming => let_it_come("Your feet are held fast"),
            Ok(_) => self
                .hold
                .and_then(|hold| hold.why_it_lasts(view.content()))
                .map_or(Ok((Command::Wait, Some("You work your feet loose.".into()))), Err),
            Err(_) if is_coming => let_it_come("You have no safe way to it"),
            Err(_) if is_patient && pursuer(&view).is_some() => {
                let_it_come("An attack is about to land in your way")
            }
            Err(reason) => Err(match view.creature_at(target) {
                Some(enemy) => {
                    format!("You cannot get at {}. {reason}", the(view.content(), enemy.who()))
                }
                None => reason,
            }),
        };
        let (command, remark) = match plan {
            Ok(plan) => plan,
            Err(reason) => {
                drop(view);
                return self.say(Tone::Plain, reason);
            }
        };
        let objection = objection(&view, command);
        drop(view);
        if let Some(objection) = objection {
            return self.say(Tone::Bad, objection);
        }
        if let Some(remark) = remark {
            self.say(Tone::Plain, remark);
        }
        match (self.attempt(command), command) {
            (true, Command::Wait) => self.awaited = awaited.start..awaited.end + 1,
            (true, _) => self.chase = Some(Chase { quarry: target, turn: awaited.end + 1 }),
            (false, _) => {}
        }
    }
}
