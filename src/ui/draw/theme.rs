//! What each kind of text is coloured. Colour is never the only signal.

use crate::content::{Color, Rarity};
use crate::store::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Bright,
    Dim,
    Faint,
    Good,
    Bad,
    Skill,
    Gold,
    Story,
    Hint,
    Rarity(Rarity),
    Own(Color),
}

impl Ink {
    /// All are among a terminal's 256 colours, so that they look the same everywhere.
    pub fn color(self, color_blind: bool) -> Color {
        Color::hex(match (self, color_blind) {
            (Self::Own(color), _) => return color,
            (Self::Text | Self::Rarity(Rarity::Common | Rarity::Never), _) => 0xd0d0d0,
            (Self::Bright, _) => 0xffffff,
            (Self::Dim, _) => 0x8a8a8a,
            (Self::Faint, _) => 0x585858,
            (Self::Good | Self::Rarity(Rarity::Uncommon), false) => 0x87d787,
            (Self::Good | Self::Rarity(Rarity::Uncommon), true) => 0x5fafff,
            (Self::Bad, false) => 0xff5f5f,
            (Self::Bad, true) => 0xff8700,
            (Self::Skill, _) => 0x87d7ff,
            (Self::Gold, _) => 0xffd75f,
            (Self::Story, _) => 0xafafd7,
            (Self::Hint, _) => 0xd7afff,
            (Self::Rarity(Rarity::Rare), false) => 0x5fafff,
            (Self::Rarity(Rarity::Rare), true) => 0xffafff,
            (Self::Rarity(Rarity::Legendary), _) => 0xffaf00,
        })
    }

    pub fn of_change(change: i32) -> Self {
        [Self::Bad, Self::Dim, Self::Good][(change.signum() + 1) as usize]
    }

    pub fn of_health(health: i32, most: i32) -> Self {
        match i64::from(health) * 100 / i64::from(most.max(1)) {
            ..30 => Self::Bad,
            30..60 => Self::Gold,
            _ => Self::Good,
        }
    }
}

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Text,
            Tone::Good => Self::Good,
            Tone::Bad => Self::Bad,
            Tone::Skill => Self::Skill,
            Tone::Gold => Self::Gold,
            Tone::Story => Self::Story,
            Tone::Hint => Self::Hint,
        }
    }
}
