//! Items, the slots that they are worn in, and the events that they talk through.

use crate::base::{SlotId, SpriteId};
use crate::content::{Color, Glyph, Grammar, Lore, Name};
use crate::skills::{Attributes, Skills, Tag};
use crate::xml::{Int, Number, Set, Span, element, keywords};

keywords! {
    pub enum Rarity as "rarity" {
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
        Legendary = "legendary",
        Never = "never",
    }
}

impl Rarity {
    /// What the player is told; an item that never drops is simply special.
    pub fn adjective(self) -> &'static str {
        if self == Self::Never { "special" } else { self.word() }
    }

    pub const DROPPING: [Self; 4] = [Self::Common, Self::Uncommon, Self::Rare, Self::Legendary];
}

element! {
    /// Something to wear. It joins the loot by its rarity and floors, and appears at most once a run.
    pub struct Item {
        /// What the player calls it.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// Where it is worn.
        attribute slot: SlotId,
        /// How often it is dealt; `never` for one that does not drop.
        attribute rarity: Rarity = Rarity::Common,
        /// The floors on which it is dealt.
        attribute floors: Span<1> = Span::<1>::ALL,
        /// Words that other items can count, such as `blade`.
        attribute tags: Set<Tag> = Set::<Tag>::default(),
        /// It counts as having every tag.
        attribute wild: bool = false,
        /// Its character on the map, instead of its slot's.
        attribute glyph: Option<Glyph>,
        /// Its colour on the map, instead of its rarity's.
        attribute color: Option<Color>,
        /// Its picture, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// What it adds to its wearer's attributes.
        child attributes: Attributes = Attributes::NONE,
        /// What it does.
        child skills: Skills = Skills::NONE,
    }
}

element! {
    /// A place on the body that holds one item.
    pub struct Slot {
        /// What the player calls it; its id if absent.
        attribute name: Option<Name>,
        /// Items are listed, and hear events, from the lowest order up.
        attribute order: Number = Int(1000),
        /// The character of its items on the map.
        attribute glyph: Glyph = Glyph('*'),
        /// The picture of its items that have none.
        attribute sprite: Option<SpriteId>,
    }
}

element! {
    /// An event of your own, for skills to raise with `<Raise>` and to hear with `on`.
    pub struct DeclaredEvent as "Event" {
        /// What skill text calls it; its id if absent.
        attribute name: Option<Name>,
        /// What it stands for, as words that can follow "a signal that" on the cards that use it.
        attribute means: Option<Name>,
    }
}
