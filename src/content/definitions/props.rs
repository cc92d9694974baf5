//! Pickups and chests.

use super::Rarity;
use crate::base::{PickupId, SpriteId};
use crate::content::{Color, Glyph, Grammar, Lore, Name};
use crate::skills::Effect;
use crate::xml::{Int, List, Node, Reader, Span, element};

element! {
    /// Something that is used up by stepping on it: a potion, or a treasure.
    pub struct Pickup {
        /// What the player calls it.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// It is a bargain, such as a shrine's: the hero stands on it and chooses whether to take it.
        attribute offer: bool = false,
        /// The gold that taking an `offer` costs.
        attribute price: Int<0> = Int(0),
        /// Its character on the map.
        attribute glyph: Glyph = Glyph('!'),
        /// Its colour on the map.
        attribute color: Color = Color::hex(0xff87d7),
        /// Its picture, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// Applied to the hero, who is both `self` and `other`.
        child effects: Vec<Effect>,
    }
    check Pickup::check;
}

impl Pickup {
    fn check(&self, _: &Node, reader: &mut Reader) {
        for effect in &self.effects {
            if effect.needs().cancel || effect.needs().pending_damage {
                reader.error(
                    effect.place(),
                    "a pickup answers no event, so there is nothing to cancel or change",
                );
            } else if effect.needs().amount {
                let advice = "write a number, or a share such as `25% of Vitality`";
                reader.error(
                    effect.place(),
                    format!("a pickup has no `amount` to take a percentage of; {advice}"),
                );
            }
        }
    }
}

element! {
    /// A container that blocks its tile until the hero opens it.
    pub struct Chest {
        /// What the player calls it.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// Its character on the map.
        attribute glyph: Glyph = Glyph('&'),
        /// Its colour on the map.
        attribute color: Color = Color::hex(0xd78700),
        /// Its picture, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// What it may hold: one of these is drawn by weight. With none, it is empty.
        child loot: Vec<Loot>,
    }
}

element! {
    /// One thing that a chest may hold. Gold goes to the purse; the rest is left on the chest's tile.
    pub struct Loot {
        /// How likely it is, against the chest's other entries.
        attribute weight: Int<0> = Int(1),
        /// Gold.
        attribute gold: Span = Span::<0>::exactly(0),
        /// Pickups, one of each.
        attribute pickups: List<PickupId> = List::<PickupId>::default(),
        /// Whether it holds an item, dealt as the floor's others are.
        attribute item: bool = false,
        /// That item's rarity; rolled from the floor's `<Rarities>` if absent.
        attribute rarity: Option<Rarity>,
        /// Whether it holds a consumable.
        attribute consumable: bool = false,
    }
}
