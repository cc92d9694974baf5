//! The characters that a run can be played with.

use crate::base::{ConsumableId, ItemId, SpriteId};
use crate::content::{Color, Lore, Name, Unlock};
use crate::skills::{Attributes, Skills};
use crate::xml::{Int, List, Node, Reader, Set, element};

element! {
    /// A hero to play as.
    pub struct Character {
        /// What the player calls it.
        attribute name: Name,
        /// Items worn from the start. They are never dealt as loot, whoever is playing.
        attribute items: Set<ItemId> = Set::<ItemId>::default(),
        /// Consumables on the belt from the start.
        attribute belt: List<ConsumableId> = List::<ConsumableId>::default(),
        /// Gold carried from the start.
        attribute gold: Int<0> = Int(0),
        /// Its colour on the map.
        attribute color: Color = Color::hex(0xffffff),
        /// Its picture, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// Its permanent attributes, of which Vitality must be given.
        child attributes: Attributes = Attributes::NONE,
        /// Skills of its own, heard before those of its items.
        child skills: Skills = Skills::NONE,
        /// How it is unlocked; it is open from the start if absent.
        child unlock: Option<Unlock>,
    }
    check Character::check;
}

impl Character {
    fn check(&self, node: &Node, reader: &mut Reader) {
        super::monster::require_vitality(node, reader);
    }
}
