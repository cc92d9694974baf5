//! How many colours a terminal is given, and the nearest that it has to each of ours.

use std::io::{self, Write};

use ratatui::style::Color;

use crate::ui::Colors;

const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// The palette is made for a dark ground, so the game brings its own.
const GROUND: [u8; 3] = [0, 0, 0];
const TEXT: [u8; 3] = [208; 3];

const BLACK: u8 = 0;
const BLUE: u8 = 4;
const CYAN: u8 = 6;
const WHITE: u8 = 7;
const BRIGHT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Full,
    Indexed,
    Sixteen,
    Eight,
    None,
}

/// A colour as a terminal is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Rgb([u8; 3]),
    Indexed(u8),
    /// One of the first 16, in the form that terminals with no more understand.
    Basic(u8),
}

#[derive(Clone, Copy)]
pub enum Layer {
    Ink = 30,
    Ground = 40,
}

impl Paint {
    pub fn write(self, out: &mut impl Write, layer: Layer) -> io::Result<()> {
        let first = layer as u8;
        match self {
            Self::Rgb([r, g, b]) => write!(out, "\x1b[{};2;{r};{g};{b}m", first + 8),
            Self::Indexed(index) => write!(out, "\x1b[{};5;{index}m", first + 8),
            Self::Basic(index @ ..BRIGHT) => write!(out, "\x1b[{}m", first + index),
            Self::Basic(index) => write!(out, "\x1b[{}m", first + 60 + index - BRIGHT),
        }
    }
}

impl Depth {
    /// What the setting asks for, where `self` is what the surroundings do.
    pub fn under(self, setting: Colors) -> Self {
        match setting {
            Colors::Auto => self,
            Colors::Full => Self::Full,
            Colors::Indexed => Self::Indexed,
            Colors::None => Self::None,
        }
    }

    /// Whether it has darker shades for what is out of sight.
    pub fn can_dim(self) -> bool {
        !matches!(self, Self::Eight | Self::None)
    }

    pub fn ground(self, color: Color) -> Option<Paint> {
        self.paint(color, GROUND, |rgb| hue(rgb).unwrap_or(BLACK))
    }

    /// With few colours, an ink still never matches its ground.
    pub fn ink(self, color: Color, ground: Option<Paint>) -> Option<Paint> {
        self.paint(color, TEXT, |rgb| {
            let light = rgb.into_iter().max().unwrap_or_default();
            let index = match (self, hue(rgb), light) {
                (Self::Sixteen, None, ..0x70) => BRIGHT + BLACK,
                (Self::Sixteen, None, 0xe0..) => BRIGHT + WHITE,
                (Self::Sixteen, Some(hue), 0xc0..) => BRIGHT + hue,
                // Dark blue cannot be read on black.
                (_, Some(BLUE), _) => CYAN,
                (_, hue, _) => hue.unwrap_or(WHITE),
            };
            if ground == Some(Paint::Basic(index)) { WHITE } else { index }
        })
    }

    /// A colour that is among the 256 is sent as that, which is shorter.
    fn paint(
        self,
        color: Color,
        otherwise: [u8; 3],
        basic: impl Fn([u8; 3]) -> u8,
    ) -> Option<Paint> {
        let rgb = if let Color::Rgb(r, g, b) = color { [r, g, b] } else { otherwise };
        match (self, nearest_indexed(rgb)) {
            (Self::None, _) => None,
            (Self::Eight | Self::Sixteen, _) => Some(Paint::Basic(basic(rgb))),
            (Self::Indexed, (_, index)) | (Self::Full, (0, index)) => Some(Paint::Indexed(index)),
            (Self::Full, _) => Some(Paint::Rgb(rgb)),
        }
    }
}

/// Among the six basic hues, whose bits are red, green and blue. `None` for a grey.
fn hue(rgb: [u8; 3]) -> Option<u8> {
    let (least, most) = (rgb.into_iter().min()?, rgb.into_iter().max()?);
    let [red, green, blue] = rgb.map(|channel| u8::from(channel - least > (most - least) / 3));
    (most - least > most / 4).then_some(red | green << 1 | blue << 2)
}

/// How far off it is, and its index: the nearer of the colour cube's and the grey ramp's best.
fn nearest_indexed(rgb: [u8; 3]) -> (u32, u8) {
    let error = |other: [u8; 3]| {
        rgb.iter().zip(other).map(|(&own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
    };
    let levels = rgb.map(|channel| {
        (0..6).min_by_key(|&level| CUBE[usize::from(level)].abs_diff(channel)).unwrap_or(0u8)
    });
    let grey = ((rgb.iter().map(|&channel| u32::from(channel)).sum::<u32>() / 3).saturating_sub(3)
        / 10)
        .min(23) as u8;
    let in_cube = (
        error(levels.map(|level| CUBE[usize::from(level)])),
        16 + 36 * levels[0] + 6 * levels[1] + levels[2],
    );
    in_cube.min((error([8 + 10 * grey; 3]), 232 + grey))
}
