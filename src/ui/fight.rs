//! The fight key. It never plays a turn that could, by what is known, be the hero's last.

use super::session::Session;
use super::words;
use crate::base::Pos;
use crate::engine::{Command, CreatureView, Ending, Refusal, Stance, View};
use crate::store::Tone;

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
    weakest.or_else(nearest).map(|enemy| enemy.pos())
}

/// Why the player must choose this move.
fn objection(view: &View, command: Command) -> Option<String> {
    let (prospect, marked) = (view.foresee(command).ok()?, view.threatened_tiles());
    if marked.contains(&view.hero().pos()) {
        return Some("An attack is about to land here".into());
    }
    // The marks are all that is known of an attack from out of sight.
    if prospect.sequels.iter().any(|sequel| marked.contains(&sequel.pos)) {
        return Some("That could put you where an attack is about to land".into());
    }
    prospect.danger().map(|danger| words::danger(view.content(), danger))
}

impl Session {
    /// One blow, or one step toward an enemy.
    pub fn fight(&mut self) {
        let Some(target) = target(&self.game().view()) else {
            return self.say(Tone::Plain, "There is no enemy in sight.");
        };
        let step = self.way_toward(target).map(Command::Step);
        let view = self.game().view();
        let (command, remark) = match step.map(|step| (step, view.check(step))) {
            Some((_, Err(Refusal::Rooted))) => {
                (Command::Wait, Some("Your feet are held fast, so you let it come."))
            }
            Some((step, _)) => (step, None),
            // One seen across a corner may be out of reach, and exploring is refused while it is in sight.
            None if view.sees_threat() => {
                (Command::Wait, Some("You know no way to it, so you let it come."))
            }
            None => {
                drop(view);
                return self.say(Tone::Plain, "You know no way there.");
            }
        };
        let objection = objection(&view, command);
        drop(view);
        if let Some(objection) = objection {
            return self.say(Tone::Bad, format!("{objection}; choose your move yourself."));
        }
        if let Some(remark) = remark {
            self.say(Tone::Plain, remark);
        }
        self.attempt(command);
    }
}
