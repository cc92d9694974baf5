//! Profile and seed in, a plain [`FloorPlan`] out.
//!
//! Loot is dealt first, for every floor down to the one wanted, so that no item comes twice. Then
//! the layout is carved, and the floor is filled. Each step has a random stream of its own.

mod changes;
mod deal;
mod layout;
mod plan;
mod populate;
mod sites;
mod staged;

pub use plan::{FloorPlan, Haul, Thing, ThingKind, Tile};
pub use staged::stage;

use crate::base::{ItemId, MutatorId, Purpose, Random, Seed};
use crate::content::Content;
use changes::Changes;
use deal::Dealer;

/// The floors of one seed. They depend on nothing that a player does.
pub struct Dungeon<'c> {
    content: &'c Content,
    seed: Seed,
    changes: Changes,
    dealer: Dealer<'c>,
}

impl<'c> Dungeon<'c> {
    pub fn new(content: &'c Content, seed: Seed, mutators: &[MutatorId]) -> Self {
        let changes = Changes::of(content, mutators);
        Self { content, seed, changes, dealer: Dealer::new(content, seed, changes) }
    }

    /// The items that [`Self::floor`] would hold, in chests and shops too, without making its layout.
    pub fn items(&mut self, floor: i32) -> impl Iterator<Item = ItemId> + use<> {
        let loot = self.dealer.deal(floor);
        loot.loose.into_iter().chain(loot.shop).filter_map(|thing| match thing {
            ThingKind::Item { id, .. } => Some(id),
            ThingKind::Chest(_, haul) => haul.item,
            _ => None,
        })
    }

    /// Any floor from 1 to the last. Asking in rising order deals each floor's loot only once.
    pub fn floor(&mut self, floor: i32) -> FloorPlan {
        let profile = &self.content[self.content.floor(floor)];
        let stream = |purpose| Random::stream(self.seed, purpose, floor, 0);
        let mut random = stream(Purpose::Population);
        let guests =
            populate::Guests::draw(profile, self.dealer.deal(floor), self.changes, &mut random);
        let size = [profile.width.0, profile.height.0].map(|side| self.changes.side(side));
        let tiles =
            layout::carve(profile.layout.style, size, guests.count(), &mut stream(Purpose::Layout));
        guests.place(self.content, floor, tiles, &mut random)
    }
}
