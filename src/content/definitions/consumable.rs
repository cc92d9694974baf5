//! What the belt holds.

use super::Rarity;
use crate::base::SpriteId;
use crate::content::{Color, Glyph, Grammar, Lore, Name};
use crate::skills::Skills;
use crate::xml::{Node, Reader, Span, element};

element! {
    /// Something that is carried on the belt, and used once. It joins the loot by its rarity and floors.
    pub struct Consumable {
        /// What the player calls it.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// How often it is dealt; `never` for one that does not drop.
        attribute rarity: Rarity = Rarity::Common,
        /// The floors on which it is dealt.
        attribute floors: Span<1> = Span::<1>::ALL,
        /// Its character on the map.
        attribute glyph: Glyph = Glyph('?'),
        /// Its colour on the map.
        attribute color: Color = Color::hex(0x5fd7d7),
        /// Its picture, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// Its one skill, on `Used`.
        child skills: Skills,
    }
    check Consumable::check;
}

impl Consumable {
    fn check(&self, node: &Node, reader: &mut Reader) {
        let written = node.child("Skills").map_or(0, |skills| skills.children.len());
        let Skills { skills, modifiers, resists, place } = &self.skills;
        let is_all_read = written == skills.len() + modifiers.len() + resists.len();
        if is_all_read && !(written == 1 && skills.first().is_some_and(|skill| skill.is_ability()))
        {
            reader.error(*place, "a consumable has exactly one skill, `<Skill on=\"Used\">`");
        }
    }
}
