//! How a floor's walls and ground look.

use crate::content::{Color, Glyph};
use crate::xml::element;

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
    }
}

impl Tileset {
    /// For a profile that names none.
    pub const PLAIN: Self = Self {
        wall: Color::hex(0x8a8a8a),
        ground: Color::hex(0x9e9e9e),
        wall_glyph: Glyph('█'),
        ground_glyph: Glyph('.'),
        place: crate::xml::Place::NOWHERE,
    };
}
