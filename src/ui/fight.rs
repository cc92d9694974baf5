//! The fight key.

use super::session::Session;
use crate::base::Direction;
use crate::engine::{Command, Refusal};
use crate::store::Tone;

impl Session {
    /// One blow at the weakest enemy in reach, or one step toward the nearest.
    pub fn fight(&mut self) {
        let view = self.game().view();
        let (hero, mut monsters) = (view.hero(), view.monsters());
        monsters.retain(|monster| monster.is_enemy());
        let beside: Vec<_> =
            monsters.iter().filter(|monster| monster.pos().steps_to(hero.pos()) == 1).collect();
        let danger: i32 = beside
            .iter()
            .filter(|monster| monster.is_threat())
            .map(|monster| monster.forecast().damage_taken)
            .sum();
        let weakest = beside
            .iter()
            .copied()
            .min_by_key(|monster| (!monster.is_threat(), monster.forecast().blows_to_win));
        let finishes_it = beside.len() == 1
            && weakest.is_some_and(|monster| monster.forecast().blows_to_win == 1);
        let target = weakest
            .or(monsters.iter().find(|monster| monster.is_at_large()))
            .or(monsters.first())
            .map(|monster| monster.pos());
        let is_hunted = view.sees_threat();
        let is_held = beside.is_empty()
            && Direction::ALL
                .into_iter()
                .any(|way| view.check(Command::Step(way)) == Err(Refusal::Rooted));
        let is_reckless = danger >= hero.health() && !finishes_it;
        let is_threatened = view.threatened_tiles().contains(&hero.pos());
        drop(view);
        match target {
            None => self.say(Tone::Plain, "There is no enemy in sight."),
            Some(_) if is_threatened => {
                self.say(Tone::Bad, "An attack is about to land here; choose your move yourself.")
            }
            Some(_) if is_reckless => {
                self.say(Tone::Bad, "The next blows could kill you; choose your move yourself.")
            }
            Some(_) if is_hunted && is_held => {
                self.say(Tone::Plain, "Your feet are held fast, so you let it come.");
                self.perform(Command::Wait);
            }
            // One seen across a corner may be out of reach, and exploring is refused while it is in sight.
            Some(target) if is_hunted && self.way_toward(target).is_none() => {
                self.say(Tone::Plain, "You know no way to it, so you let it come.");
                self.perform(Command::Wait);
            }
            Some(target) => self.step_toward(target),
        }
    }
}
