//! A mutator in words.

use super::{Content, FloorChanges, Mutator, Source};
use crate::base::{MutatorId, Percent, text};

impl Content {
    pub fn mutator_lines(&self, mutator: MutatorId) -> Vec<String> {
        let gifts = Source::of_mutator(mutator).into_iter().flat_map(|gift| self.trait_lines(gift));
        gifts.chain(floor_lines(self[mutator].floors)).chain(mercy_lines(&self[mutator])).collect()
    }
}

impl Source {
    /// What a mutator gives the hero, and what it gives every monster.
    pub fn of_mutator(mutator: MutatorId) -> [Self; 2] {
        [Self::HeroMutator(mutator), Self::MonsterMutator(mutator)]
    }
}

/// "30% fewer"; `None` for no change.
fn changed(change: Percent, less: &str, more: &str) -> Option<String> {
    let none = Percent::whole(0);
    (change != none)
        .then(|| format!("{} {}", change.abs(), if change < none { less } else { more }))
}

fn floor_lines(changes: FloorChanges) -> impl Iterator<Item = String> {
    let FloorChanges { monsters, pickups, treasures, chests, items, prices, size, place: _ } =
        changes;
    let counts = [
        (monsters, "monsters"),
        (pickups, "supplies (such as potions)"),
        (treasures, "treasures"),
        (chests, "chests"),
        (items, "items lying about"),
    ];
    let counts = counts
        .into_iter()
        .filter_map(|(change, what)| Some(format!("{} {what}", changed(change, "fewer", "more")?)));
    let counts = text::series(counts, "and");
    let lines = [
        (!counts.is_empty()).then(|| format!("Floors have {counts}")),
        changed(size, "smaller", "larger")
            .map(|change| format!("Floors are {change} in width and height")),
        changed(prices, "lower", "higher").map(|change| format!("Shop prices are {change}")),
    ];
    lines.into_iter().flatten()
}

fn mercy_lines(mutator: &Mutator) -> impl Iterator<Item = String> {
    const RETURNS: &str = "returns you to the start of the floor at full health";
    const RESTART: &str = "With no life left, you may give up all your gold to go back to the floor \
        after the last boss";
    let lives = match mutator.lives.0 {
        0 => None,
        1 => Some(format!("You have an extra life, and losing it {RETURNS}")),
        lives => Some(format!("You have {lives} extra lives, and losing one {RETURNS}")),
    };
    let quicksave = mutator.quicksave.then(|| "You may keep a quicksave, and go back to it".into());
    [lives, quicksave, mutator.zone_restart.then(|| RESTART.into())].into_iter().flatten()
}
