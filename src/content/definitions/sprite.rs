//! Pixel art: sprites, and the palettes that colour them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Fingerprint, PaletteId};
use crate::content::Color;
use crate::xml::{Form, Invalid, List, Reader, Value, element};

element! {
    /// Colours for sprites to share.
    pub struct Palette {
        /// Its colours.
        child inks: Vec<Ink>,
    }
}

element! {
    /// The colour of one character in a sprite's rows.
    pub struct Ink {
        /// The character. Upper and lower case are different inks.
        attribute key: InkKey,
        /// Its colour.
        attribute color: Color,
    }
}

element! {
    /// A picture of 16 by 16 pixels. An item, monster, pickup, chest or character of the same id uses it.
    pub struct Sprite {
        /// The palettes that colour its rows; later ones override earlier ones.
        attribute palette: List<PaletteId> = List::<PaletteId>::default(),
        /// A PNG file to show instead of any rows. The path starts from this XML file, and stays within the mod's folder.
        attribute png: Option<Png>,
        /// 16 rows of 16 characters, each the key of an ink, or `.` for nothing.
        text rows: Option<Rows>,
        /// Colours of its own, which override its palettes'.
        child inks: Vec<Ink>,
    }
}

impl Sprite {
    /// Its width and height in pixels.
    pub const SIDE: usize = 16;
    /// The character of a transparent pixel.
    pub const CLEAR: u8 = b'.';
}

/// An ASCII character, so that a table of [`InkKey::COUNT`] entries holds any palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InkKey(pub u8);

impl InkKey {
    pub const COUNT: usize = 128;
}

impl Value for InkKey {
    const LOOK: bool = true;

    fn form() -> Form {
        let means = "one ASCII letter, digit or sign, other than `.`".into();
        Form::Pattern { pattern: r"[!-\-/-~]", means }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        match *written.as_bytes() {
            [key] if key.is_ascii_graphic() && key != Sprite::CLEAR => Ok(Self(key)),
            _ => Err(Invalid::expected::<Self>(written)),
        }
    }
}

impl fmt::Display for InkKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(self.0).fmt(f)
    }
}

/// A sprite's text, kept as it is until something draws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rows(Box<str>);

impl Rows {
    /// With one space between rows.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Value for Rows {
    const LOOK: bool = true;

    fn form() -> Form {
        Form::Text("16 rows of 16 characters")
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        Ok(Self(written.into()))
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A PNG file. It means its bytes, whatever it is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Png {
    /// As written.
    pub path: Box<str>,
    /// Filled in once all definitions are read.
    pub bytes: Arc<[u8]>,
}

impl Value for Png {
    const LOOK: bool = true;

    fn form() -> Form {
        Form::Text("the path of a `.png` file")
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        if crate::content::bundle::is_png(written.as_ref()) {
            Ok(Self { path: written.into(), bytes: Arc::default() })
        } else {
            Err(Invalid::expected::<Self>(written))
        }
    }
}

impl fmt::Display for Png {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Fingerprint::of(&self.bytes).fmt(f)
    }
}
