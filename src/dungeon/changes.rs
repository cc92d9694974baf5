//! What a run's mutators do to every profile.

use crate::base::{Bonus, BonusSum, MutatorId, Percent, Random};
use crate::content::{Content, FloorChanges, Profile};
use crate::xml::Span;

/// A relative change. With none, no roll is made, so a mutator alters only what it names.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change(Option<BonusSum>);

impl Change {
    fn hundredths_of(self, number: i32) -> i32 {
        let mut sum = self.0.unwrap_or_default();
        sum.add(Bonus::Flat(number * 100));
        sum.total().min(999_900) as i32
    }

    pub fn of(self, number: i32) -> i32 {
        self.hundredths_of(number) / 100
    }

    /// A fraction is rolled for, so that half of one chest is a chest on half of the floors.
    pub fn roll(self, count: Span, random: &mut Random) -> i32 {
        let hundredths = self.hundredths_of(count.roll(random));
        hundredths / 100 + i32::from(self.0.is_some() && random.between(0, 99) < hundredths % 100)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Changes {
    pub monsters: Change,
    pub pickups: Change,
    pub treasures: Change,
    pub chests: Change,
    pub items: Change,
    pub prices: Change,
    size: Change,
}

impl Changes {
    pub fn of(content: &Content, mutators: &[MutatorId]) -> Self {
        let sum = |part: fn(&FloorChanges) -> Percent| {
            let mut change = Change::default();
            let shares = mutators.iter().map(|&mutator| part(&content[mutator].floors));
            for share in shares.filter(|&share| share != Percent::whole(0)) {
                change.0.get_or_insert_default().add(Bonus::Share(share));
            }
            change
        };
        Self {
            monsters: sum(|floors| floors.monsters),
            pickups: sum(|floors| floors.pickups),
            treasures: sum(|floors| floors.treasures),
            chests: sum(|floors| floors.chests),
            items: sum(|floors| floors.items),
            prices: sum(|floors| floors.prices),
            size: sum(|floors| floors.size),
        }
    }

    pub fn side(&self, side: i32) -> i32 {
        self.size.of(side).clamp(Profile::SIDES.0, Profile::SIDES.1)
    }
}
