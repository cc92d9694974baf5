//! The profile that a floor is generated from.

use super::{Layout, Pass, Rarity};
use crate::base::{ChestId, MonsterId, Percent, PickupId, PrefabId, Random, TilesetId};
use crate::content::{Lore, Name};
use crate::skills::Tag;
use crate::xml::{Chance, Int, Node, Place, Reader, Span, element};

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
        /// The share of its tiles, those nearest the start, that its `<Monsters>` leave free.
        attribute calm: Chance = Chance(Percent::whole(15)),
        /// A line that is told on arrival.
        entry lore as "Lore": Option<Lore>,
        /// The shape of its walls.
        child layout: Layout = Layout::PLAIN,
        /// Run in order once the layout is made; `<Loops/>` if there are none. A patch replaces them all.
        child passes: Vec<Pass>,
        /// Rooms drawn as text, which the layout is made around.
        child prefabs: Vec<Prefabs>,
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
        /// Consumables that lie on the floor.
        child consumables: Vec<Consumables>,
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
            .chain(self.items.iter().map(|group| group.count))
            .chain(self.consumables.iter().map(|group| group.count));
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

macro_rules! spawn_group {
    ($(#[doc = $doc:literal])* $group:ident of $spawn:ident($id:ty) $({ $($more:tt)* })?) => {
        element! {
            $(#[doc = $doc])*
            pub struct $group {
                /// How many are placed.
                attribute count: Span = Span::<0>::exactly(1),
                $($($more)*)?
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

            pub fn draw(&self, random: &mut Random) -> Option<$id> {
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

spawn!(PickupSpawn(PickupId), ChestSpawn(ChestId), PrefabSpawn(PrefabId));

element! {
    /// One monster that a group may draw.
    pub struct MonsterSpawn as "Spawn" {
        /// The monster.
        attribute id: MonsterId,
        /// How likely it is, against the group's other entries.
        attribute weight: Int<0> = Int(1),
        /// The first of each pack is drawn from the entries that lead, and the rest from the others.
        attribute leads: bool = false,
    }
}

spawn_group! {
    /// A group of monsters on a floor.
    Monsters of MonsterSpawn(MonsterId) {
        /// How many of them start together.
        attribute pack: Span<1> = Span::<1> { low: 1, high: 2 },
        /// They start off the direct way, where one can walk round them, and no prefab draws from them.
        attribute aside: bool = false,
    }
}

impl Monsters {
    /// A leader or a follower, or any if the group has none such.
    pub fn draw_member(&self, leads: bool, random: &mut Random) -> Option<MonsterId> {
        let weight = |spawn: &MonsterSpawn| spawn.weight.0 as u32 * u32::from(spawn.leads == leads);
        random.weighted(&self.spawns, weight).map(|spawn| spawn.id).or_else(|| self.draw(random))
    }
}

element! {
    /// Prefabs on a floor, drawn from those with a tag and those that are listed.
    pub struct Prefabs {
        /// How many are drawn.
        attribute count: Span = Span::<0>::exactly(1),
        /// Every prefab with this tag may be drawn, on its own floors.
        attribute tag: Option<Tag>,
        /// Prefabs by id.
        child spawns: Vec<PrefabSpawn>,
    }
    check Prefabs::check;
}

impl Prefabs {
    fn check(&self, node: &Node, reader: &mut Reader) {
        if self.count.high > 0 && node.attribute("tag").is_none() && node.children.is_empty() {
            reader.error(
                node.place,
                "`<Prefabs>` needs a `tag`, or a `<Spawn id=\"...\"/>` to draw from",
            );
        }
    }
}

element! {
    /// Consumables on a floor, dealt from all those whose rarity and floors fit. One may come many times.
    pub struct Consumables {
        /// How many are placed.
        attribute count: Span = Span::<0>::exactly(1),
    }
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
        /// The wares stand in a prefab with this tag, or else in a row.
        attribute tag: Option<Tag>,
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
        /// The prefab that it waits in. Without one it stands by the stairs.
        attribute arena: Option<PrefabId>,
    }
}
