//! How each fight would go, by the game's own forecast. Each is kept until the monster's health changes.

use std::collections::BTreeMap;

use crate::base::CreatureId;
use crate::engine::{CreatureView, Ending, Stance, View};

#[derive(Clone, Copy)]
pub struct Odds {
    /// These two go on past the hero's death, to what a win would have taken.
    pub blows: i32,
    pub cost: i32,
    /// The most that it takes in one turn, or would if it lived to strike.
    pub menace: i32,
}

/// It serves for one floor.
#[derive(Default)]
pub struct Book(BTreeMap<CreatureId, (i32, Odds)>);

impl Book {
    pub fn odds(&mut self, view: &View, enemy: CreatureView) -> Odds {
        let (health, earlier) = (enemy.health(), self.0.get(&enemy.id()).copied());
        if let Some((_, odds)) = earlier.filter(|&(then, _)| then == health) {
            return odds;
        }
        let fight = enemy.likely_fight(Stance::Dodge);
        let dealt = match fight.ending {
            Ending::Won => health,
            _ => (health - fight.foes_health).max(health / 4).max(1),
        };
        let to_the_end = |so_far: i32| so_far.saturating_mul(health) / dealt;
        let cost = if fight.ending == Ending::Lost { view.hero().health() } else { fight.cost };
        let odds = Odds {
            blows: to_the_end(fight.blows.max(1)),
            cost: to_the_end(cost.max(0)),
            menace: fight
                .worst_turn
                .max(earlier.map_or(enemy.plain_blow_at(view.hero()), |(_, odds)| odds.menace)),
        };
        self.0.insert(enemy.id(), (health, odds));
        odds
    }
}
