//! How a floor's walls and ground look.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::base::SpriteId;
use crate::content::{Color, Glyph};
use crate::xml::{Form, Invalid, List, Reader, Value, element};

element! {
    /// The look of a floor's walls and ground.
    #[derive(Copy)]
    pub struct Tileset {
        /// The colour of walls.
        attribute wall: Color = Tileset::PLAIN.wall,
        /// The colour of the ground.
        attribute ground: Color = Tileset::PLAIN.ground,
        /// The character that walls are drawn with in a terminal.
        attribute wall_glyph as "wall-glyph": Glyph = Tileset::PLAIN.wall_glyph,
        /// The character that the ground is drawn with in a terminal.
        attribute ground_glyph as "ground-glyph": Glyph = Tileset::PLAIN.ground_glyph,
        /// Sprites for the ground. Each tile takes one; list a sprite twice to see it twice as often.
        attribute grounds: Variants = Variants::NONE,
        /// Sprites for walls as seen from above.
        attribute tops: Variants = Variants::NONE,
        /// Sprites for walls that have open ground below them. The edging hides their first four rows.
        attribute faces: Variants = Variants::NONE,
        /// The sprite that shows for four pixels along each open side of a wall.
        attribute edging: Option<SpriteId>,
        /// The sprite of stairs that can be taken, laid over the ground.
        attribute stairs: Option<SpriteId>,
        /// The sprite of stairs that a boss keeps shut.
        attribute shut_stairs as "shut-stairs": Option<SpriteId>,
    }
}

impl Tileset {
    /// For a profile that names none.
    pub const PLAIN: Self = Self {
        wall: Color::hex(0x8a8a8a),
        ground: Color::hex(0x9e9e9e),
        wall_glyph: Glyph('█'),
        ground_glyph: Glyph('.'),
        grounds: Variants::NONE,
        tops: Variants::NONE,
        faces: Variants::NONE,
        edging: None,
        stairs: None,
        shut_stairs: None,
        place: crate::xml::Place::NOWHERE,
    };
}

/// Sprites that take turns. There is a limit, since each is drawn with every edge and shadow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variants {
    sprites: [SpriteId; Self::MAX],
    count: usize,
}

impl Variants {
    const MAX: usize = 24;
    pub const NONE: Self = Self { sprites: [SpriteId::at(0); Self::MAX], count: 0 };
}

impl Value for Variants {
    const LOOK: bool = true;

    fn form() -> Form {
        List::<SpriteId>::form()
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        let given = List::<SpriteId>::parse(written, reader)?;
        let mut variants = Self { count: given.len(), ..Self::NONE };
        let too_many = || format!("this lists at most {} sprites", Self::MAX);
        variants.sprites.get_mut(..given.len()).ok_or_else(too_many)?.copy_from_slice(&given);
        Ok(variants)
    }
}

impl Deref for Variants {
    type Target = [SpriteId];

    fn deref(&self) -> &[SpriteId] {
        &self.sprites[..self.count]
    }
}

impl fmt::Display for Variants {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|sprite| sprite.fmt(f))
    }
}
