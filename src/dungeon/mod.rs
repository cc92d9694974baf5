//! Profile and seed in, a plain [`FloorPlan`] out.
//!
//! Loot and prefabs are dealt first, for every floor down to the one wanted, so that no item comes
//! twice. Then the layout is carved, and the floor is filled. Each step has its own random stream.

mod changes;
mod deal;
mod draft;
mod furnish;
mod guests;
mod layout;
mod plan;
mod populate;
mod sites;
mod staged;

pub use plan::{Built, FloorPlan, Haul, Thing, ThingKind, Tile};
pub use staged::stage;

use crate::base::{ItemId, MutatorId, Purpose, Random, Seed};
use crate::content::Content;
use changes::Changes;
use deal::Dealer;
use draft::Draft;
use guests::Guests;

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

    /// The items that [`Self::floor`] would hold, if all its prefabs fit, without making its layout.
    pub fn items(&mut self, floor: i32) -> impl Iterator<Item = ItemId> + use<> {
        let loot = self.dealer.deal(floor);
        let furnished =
            loot.prefabs.into_iter().flat_map(|prefab| prefab.things).map(|(_, kind)| kind);
        loot.loose.into_iter().chain(loot.shop).chain(furnished).filter_map(|thing| match thing {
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
        let guests = Guests::draw(profile, self.dealer.deal(floor), self.changes, &mut random);
        let size = [profile.width.0, profile.height.0].map(|side| self.changes.side(side));
        let mut draft = Draft::new(self.content, size, guests.count());
        let prefabs = guests.prefabs.iter().map(|furnished| furnished.prefab);
        let poses = layout::carve(profile, prefabs, &mut draft, &mut stream(Purpose::Layout));
        populate::populate(profile, guests, poses, draft, &mut random)
    }
}
