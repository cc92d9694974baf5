//! How many colours a terminal is given, and the nearest that it has to each of ours.

use ratatui::crossterm::style;
use ratatui::style::Color;

use crate::ui::Colors;

const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Full,
    Indexed,
    None,
}

impl Depth {
    pub fn of(setting: Colors) -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        match setting {
            Colors::Auto if !variable("NO_COLOR").is_empty() => Self::None,
            Colors::Auto if matches!(&*variable("COLORTERM"), "truecolor" | "24bit") => Self::Full,
            Colors::Auto | Colors::Indexed => Self::Indexed,
            Colors::Full => Self::Full,
            Colors::None => Self::None,
        }
    }

    /// A colour that is among the 256 is sent as that, which is shorter.
    pub fn color(self, color: Color, otherwise: [u8; 3]) -> Option<style::Color> {
        let rgb @ [r, g, b] = if let Color::Rgb(r, g, b) = color { [r, g, b] } else { otherwise };
        match (self, nearest_indexed(rgb)) {
            (Self::None, _) => None,
            (Self::Indexed, (_, index)) | (Self::Full, (0, index)) => {
                Some(style::Color::AnsiValue(index))
            }
            (Self::Full, _) => Some(style::Color::Rgb { r, g, b }),
        }
    }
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
