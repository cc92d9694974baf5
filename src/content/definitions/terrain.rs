//! What a tile can be besides plain floor and wall.

use crate::base::{ElementId, SpriteId, TerrainId};
use crate::content::{AsciiTile, Color, Glyph, Grammar, Lore, Name};
use crate::skills::{Attributes, Skills};
use crate::xml::{Int, element};

element! {
    /// A kind of tile. It lends its attributes and skills to whoever stands on it and does not fly.
    pub struct Terrain {
        /// What the player calls it, in the middle of a sentence: `lava`, `tall grass`.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// Nothing can ever stand on it, though sight and bolts may cross it.
        attribute solid: bool = false,
        /// It blocks sight and bolts, and whoever stands in it is seen only from beside it.
        attribute opaque: bool = false,
        /// Monsters and automatic walking keep off it, unless they are immune to all that it does, and no
        /// floor makes the hero cross it.
        attribute harmful: bool = false,
        /// It blocks the way until the hero spends a key on it; then it becomes `then`.
        attribute locked: bool = false,
        /// After this many of the hero's turns it becomes `then`.
        attribute lasts: Option<Int<1>>,
        /// What it becomes when its time is up or it is unlocked; plain floor if absent.
        attribute then: Option<TerrainId>,
        /// While it `lasts`, it touches the four tiles around it with this element each turn.
        attribute spreads: Option<ElementId>,
        /// Its character on the map.
        attribute glyph: Glyph = Glyph('~'),
        /// What fills its tile when the map is kept to ASCII; the nearest thing to its glyph if absent.
        attribute ascii: Option<AsciiTile>,
        /// Its colour on the map.
        attribute color: Color = Color::hex(0x5f87ff),
        /// Its picture, laid over the ground, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// Added to the attributes of whoever stands on it.
        child attributes: Attributes = Attributes::NONE,
        /// Heard by whoever stands on it, after all else: `Entered` on arriving, `TurnStarted` on staying.
        /// Their limits count for each tile.
        child skills: Skills = Skills::NONE,
        /// What elements do to it.
        child reactions: Vec<Reaction>,
    }
}

element! {
    /// What a terrain becomes when an element touches it.
    pub struct Reaction {
        /// The element.
        attribute element: ElementId,
        /// What it becomes; plain floor if absent.
        attribute becomes: Option<TerrainId>,
    }
}

/// What a tile means to those who lay out a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Safe,
    Locked,
    /// Now, or in time.
    Harmful,
    Solid,
}

impl Footing {
    /// Of plain floor for `None`.
    pub fn of(terrain: Option<TerrainId>, all: &[Terrain]) -> Self {
        let Some(first) = terrain.map(|terrain| &all[terrain.index()]) else { return Self::Safe };
        let next = |one: &&Terrain| {
            one.then.filter(|_| one.lasts.is_some()).map(|then| &all[then.index()])
        };
        if first.solid {
            Self::Solid
        } else if first.locked {
            Self::Locked
        } else if std::iter::successors(Some(first), next).take(all.len()).any(|one| one.harmful) {
            Self::Harmful
        } else {
            Self::Safe
        }
    }

    /// It can be walked on without harm, given the key.
    pub fn is_way(self) -> bool {
        matches!(self, Self::Safe | Self::Locked)
    }
}
