//! Names, lore, glyphs and colours: values that the play hash leaves out.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::xml::{Form, Invalid, Prose, Reader, Value};

pub type Name = Prose<200>;
pub type Lore = Prose<10_000>;

/// The character that stands for something on a terminal's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glyph(pub char);

impl Glyph {
    /// The first letter of a name.
    pub fn initial(name: &str) -> Self {
        Self(
            name.chars()
                .flat_map(char::to_lowercase)
                .find(|letter| letter.is_alphanumeric())
                .unwrap_or('m'),
        )
    }
}

impl Value for Glyph {
    const LOOK: bool = true;

    fn form() -> Form {
        Form::Pattern { pattern: r"\S\p{M}*", means: "one visible character".into() }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let glyph = written
            .parse::<char>()
            .ok()
            .filter(|glyph| glyph.width().is_some_and(|width| width > 0));
        glyph.map(Self).ok_or_else(|| Invalid::expected::<Self>(written))
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Both columns of a tile, for a terminal that is kept to ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AsciiTile(pub [char; 2]);

impl Value for AsciiTile {
    const LOOK: bool = true;

    fn form() -> Form {
        Form::Pattern { pattern: "[!-~]{1,2}", means: "one or two ASCII characters".into() }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        match *written.as_bytes() {
            [first @ b'!'..=b'~'] => Ok(Self([first.into(), ' '])),
            [first @ b'!'..=b'~', second @ b'!'..=b'~'] => Ok(Self([first.into(), second.into()])),
            _ => Err(Invalid::expected::<Self>(written)),
        }
    }
}

impl fmt::Display for AsciiTile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(String::from_iter(self.0).trim_end())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    const NAMED: [(&str, Self); 12] = [
        ("white", Self::hex(0xeeeeee)),
        ("grey", Self::hex(0x9e9e9e)),
        ("black", Self::hex(0x121212)),
        ("red", Self::hex(0xff5f5f)),
        ("orange", Self::hex(0xff8700)),
        ("brown", Self::hex(0xaf875f)),
        ("yellow", Self::hex(0xffd75f)),
        ("green", Self::hex(0x5fd75f)),
        ("cyan", Self::hex(0x5fd7d7)),
        ("blue", Self::hex(0x5f87ff)),
        ("purple", Self::hex(0xaf87ff)),
        ("pink", Self::hex(0xff87d7)),
    ];
}

impl Value for Color {
    const LOOK: bool = true;

    fn form() -> Form {
        let names = Self::NAMED.map(|(name, _)| name).join(", ");
        Form::Pattern {
            pattern: "#[0-9a-fA-F]{6}|[a-zA-Z]+",
            means: format!("a colour such as `#ff8700`, or one of {names}"),
        }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let named = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(written));
        let digits = written
            .strip_prefix('#')
            .filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let spelled = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(Self::hex);
        named.map(|&(_, color)| color).or(spelled).ok_or_else(|| Invalid::expected::<Self>(written))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
