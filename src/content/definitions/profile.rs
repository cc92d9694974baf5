//! The profile that a floor is generated from.

use super::Rarity;
use crate::base::{ChestId, MonsterId, PickupId, TilesetId};
use crate::content::{Lore, Name};
use crate::xml::{Int, Node, Place, Reader, Span, element, keywords};

element! {
    /// One floor: its size and layout, and all that it holds.
    pub struct Profile {
        /// Its depth. Floors run from 1 with no gap, and have one profile each.
        attribute floor: Int<1, 999>,
        /// What the player calls it.
        attribute name: Option<Name>,
        /// How it looks.
        attribute tileset: Option<TilesetId>,
        /// In tiles, walls included.
        attribute width: Side = Int(28),
        /// In tiles, walls included.
        attribute height: Side = Int(19),
        /// A line that is told on arrival.
        entry lore as "Lore": Option<Lore>,
        /// The shape of its walls.
        child layout: Layout = Layout { style: Style::Rooms, place: Place::NOWHERE },
        /// Each group is rolled by itself.
        child monsters: Vec<Monsters>,
        /// Each group is rolled by itself.
        child pickups: Vec<Pickups>,
        /// Each group is rolled by itself.
        child treasures: Vec<Treasures>,
        /// Each group is rolled by itself.
        child chests: Vec<Chests>,
        /// Items that lie on the floor.
        child items: Vec<Items>,
        /// How likely each rarity is, for every item of this floor.
        child rarities: Rarities = Rarities::USUAL,
        /// A shop.
        child shop: Option<Shop>,
        /// A boss. The last floor must have one.
        child boss: Option<Boss>,
    }
    check Profile::check;
}

type Side = Int<{ Profile::SIDES.0 }, { Profile::SIDES.1 }>;

impl Profile {
    /// The shortest and the longest side.
    pub const SIDES: (i32, i32) = (12, 200);

    fn check(&self, node: &Node, reader: &mut Reader) {
        let counts = self
            .monsters
            .iter()
            .map(|group| group.count)
            .chain(self.pickups.iter().map(|group| group.count))
            .chain(self.treasures.iter().map(|group| group.count))
            .chain(self.chests.iter().map(|group| group.count))
            .chain(self.items.iter().map(|group| group.count));
        let fixtures =
            self.shop.as_ref().map_or(0, |shop| shop.stock.0) + i32::from(self.boss.is_some());
        let things = counts.map(|count| count.high).sum::<i32>() + fixtures;
        let room = Self::room_for_things(self.width.0, self.height.0);
        let is_size_known = !["width", "height"]
            .iter()
            .any(|side| reader.problems.has_error_in(node.place_of(side)));
        if things > room && is_size_known && !reader.partial {
            let size = format!("{}x{}", self.width, self.height);
            let message = format!(
                "up to {things} things cannot fit: a {size} floor has room for {room}; lower a count, or make it larger"
            );
            reader.error(self.place, message);
        }
    }

    /// Every tile inside the outer wall, less the start and the stairs.
    pub fn room_for_things(width: i32, height: i32) -> i32 {
        (width - 2) * (height - 2) - 2
    }
}

keywords! {
    pub enum Style as "layout style" {
        Rooms = "rooms",
        Caves = "caves",
    }
}

element! {
    /// The shape of a floor's walls.
    pub struct Layout {
        /// `rooms` are joined by corridors; `caves` are open and winding.
        attribute style: Style = Style::Rooms,
    }
}

macro_rules! spawn_group {
    ($(#[doc = $doc:literal])* $group:ident of $spawn:ident($id:ty)) => {
        element! {
            $(#[doc = $doc])*
            pub struct $group {
                /// How many are placed.
                attribute count: Span = Span::<0>::exactly(1),
                /// Each one placed is drawn from these.
                child spawns: Vec<$spawn>,
            }
            check $group::check;
        }

        impl $group {
            fn check(&self, node: &Node, reader: &mut Reader) {
                let all_read = self.spawns.len() == node.children.len();
                if self.count.high > 0 && all_read && self.spawns.iter().all(|spawn| spawn.weight.0 == 0) {
                    let message = format!("`<{}>` needs a `<Spawn id=\"...\"/>` with some weight to draw from", node.name);
                    reader.error(node.place, message);
                }
            }

            pub fn draw(&self, random: &mut crate::base::Random) -> Option<$id> {
                random.weighted(&self.spawns, |spawn| spawn.weight.0 as u32).map(|spawn| spawn.id)
            }
        }
    };
}

macro_rules! spawn {
    ($($spawn:ident($id:ty)),*) => {$(
        element! {
            /// One definition that a group may draw.
            pub struct $spawn as "Spawn" {
                /// The definition.
                attribute id: $id,
                /// How likely it is, against the group's other entries.
                attribute weight: Int<0> = Int(1),
            }
        }
    )*};
}

spawn!(MonsterSpawn(MonsterId), PickupSpawn(PickupId), ChestSpawn(ChestId));

spawn_group! {
    /// A group of monsters on a floor.
    Monsters of MonsterSpawn(MonsterId)
}

spawn_group! {
    /// A group of pickups on a floor.
    Pickups of PickupSpawn(PickupId)
}

spawn_group! {
    /// A group of treasures on a floor. A treasure is a pickup too.
    Treasures of PickupSpawn(PickupId)
}

spawn_group! {
    /// A group of chests on a floor.
    Chests of ChestSpawn(ChestId)
}

element! {
    /// Items on a floor, dealt from all those whose rarity and floors fit.
    pub struct Items {
        /// How many are placed.
        attribute count: Span = Span::<0>::exactly(1),
        /// Their rarity; rolled from the floor's `<Rarities>` if absent.
        attribute rarity: Option<Rarity>,
    }
}

element! {
    /// The weight of each rarity on a floor. A rarity with no item left borrows from the nearest.
    pub struct Rarities {
        /// The weight of common items.
        attribute common: Int<0> = Rarities::USUAL.common,
        /// The weight of uncommon items.
        attribute uncommon: Int<0> = Rarities::USUAL.uncommon,
        /// The weight of rare items.
        attribute rare: Int<0> = Rarities::USUAL.rare,
        /// The weight of legendary items.
        attribute legendary: Int<0> = Rarities::USUAL.legendary,
    }
}

impl Rarities {
    const USUAL: Self = Self {
        common: Int(50),
        uncommon: Int(32),
        rare: Int(15),
        legendary: Int(3),
        place: Place::NOWHERE,
    };

    pub fn weight(&self, rarity: Rarity) -> u32 {
        [self.common, self.uncommon, self.rare, self.legendary]
            .get(rarity as usize)
            .map_or(0, |weight| weight.0 as u32)
    }
}

element! {
    /// A few items for sale. When one is bought, the others are withdrawn.
    pub struct Shop {
        /// How many items there are to choose from.
        attribute stock: Int<1, 9> = Int(3),
        /// The price of a common item.
        attribute common: Int<0> = Int(30),
        /// The price of an uncommon item.
        attribute uncommon: Int<0> = Int(45),
        /// The price of a rare item.
        attribute rare: Int<0> = Int(70),
        /// The price of a legendary item.
        attribute legendary: Int<0> = Int(110),
    }
}

impl Shop {
    pub fn price(&self, rarity: Rarity) -> i32 {
        [self.common, self.uncommon, self.rare].get(rarity as usize).unwrap_or(&self.legendary).0
    }
}

element! {
    /// A monster that keeps the stairs shut while it lives. Killing the last floor's wins the run.
    pub struct Boss {
        /// The monster.
        attribute id: MonsterId,
    }
}
