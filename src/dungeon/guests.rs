//! All that a floor will hold, before there is a layout to put it in.

use super::ThingKind;
use super::changes::Changes;
use super::deal::FloorLoot;
use super::furnish::Furnished;
use crate::base::{MonsterId, Random};
use crate::content::Profile;

pub(super) struct Guests {
    pub boss: Option<MonsterId>,
    pub shop: Vec<ThingKind>,
    pub props: Vec<ThingKind>,
    pub packs: Vec<Pack>,
    pub prefabs: Vec<Furnished>,
}

pub(super) struct Pack {
    /// The leader first.
    pub members: Vec<MonsterId>,
    pub is_aside: bool,
}

impl Guests {
    pub fn draw(profile: &Profile, loot: FloorLoot, changes: Changes, random: &mut Random) -> Self {
        let (mut props, mut packs) = (loot.loose, Vec::new());
        for group in &profile.pickups {
            let count = changes.pickups.roll(group.count, random);
            props.extend((0..count).filter_map(|_| group.draw(random)).map(ThingKind::Pickup));
        }
        for group in &profile.treasures {
            let count = changes.treasures.roll(group.count, random);
            props.extend((0..count).filter_map(|_| group.draw(random)).map(ThingKind::Treasure));
        }
        for group in &profile.monsters {
            let mut left = changes.monsters.roll(group.count, random);
            while left > 0 {
                let size = group.pack.roll(random).min(left);
                let members = (0..size).filter_map(|nth| group.draw_member(nth == 0, random));
                packs.push(Pack { members: members.collect(), is_aside: group.aside });
                left -= size;
            }
        }
        let boss = profile.boss.as_ref().map(|boss| boss.id);
        Self { boss, shop: loot.shop, props, packs, prefabs: loot.prefabs }
    }

    /// Tiles needed outside prefabs, the start and the stairs included.
    pub fn count(&self) -> usize {
        2 + usize::from(self.boss.is_some())
            + self.shop.len()
            + self.props.len()
            + self.packs.iter().map(|pack| pack.members.len()).sum::<usize>()
            + self.prefabs.iter().map(|prefab| prefab.keys.len()).sum::<usize>()
    }
}
