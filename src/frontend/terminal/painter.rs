//! Sends a frame as the difference from the last one, in few bytes.
//!
//! ratatui's own back end resets its colours after each frame and moves absolutely between cells,
//! which doubles what a step costs.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::cursor::{MoveRight, MoveTo};
use ratatui::crossterm::queue;
use ratatui::crossterm::style::{
    self, Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor,
};
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::ui::Colors;

/// The palette is made for a dark ground, so the game brings its own.
const GROUND: [u8; 3] = [0, 0, 0];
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
    fn color(self, color: Color, otherwise: [u8; 3]) -> Option<style::Color> {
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

/// What the terminal will draw the next character with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pen {
    foreground: Option<style::Color>,
    background: Option<style::Color>,
    modifier: Modifier,
}

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    depth: Option<Depth>,
    pen: Pen,
    cursor: Option<Position>,
    bytes: Vec<u8>,
}

impl Painter {
    pub fn show(&mut self, frame: &Buffer, depth: Depth) -> io::Result<()> {
        self.bytes.clear();
        if self.depth.replace(depth) != Some(depth) || self.shown.area != frame.area {
            style::force_color_output(true);
            queue!(self.bytes, SetAttribute(Attribute::Reset))?;
            (self.pen, self.cursor) = (Pen::default(), None);
            self.take_up(Pen { background: depth.color(Color::Reset, GROUND), ..self.pen })?;
            queue!(self.bytes, Clear(ClearType::All))?;
            // Not every terminal clears to the pen's background, so the first frame is sent whole.
            self.shown = Buffer::filled(frame.area, Cell::new("\u{10fffd}"));
        }
        let changes = self.changes(frame, depth);
        changes.into_iter().try_for_each(|(pen, at)| self.put(at, &frame[at], pen))?;
        self.shown.content.clone_from(&frame.content);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.bytes).and_then(|()| stdout.flush())
    }

    /// The cells that look different, in the order to send them.
    fn changes(&self, frame: &Buffer, depth: Depth) -> Vec<(Pen, Position)> {
        let pen = |cell: &Cell| {
            let shows_foreground =
                cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
            Pen {
                foreground: depth.color(cell.fg, [208; 3]).filter(|_| shows_foreground),
                background: depth.color(cell.bg, GROUND),
                modifier: if depth == Depth::None {
                    cell.modifier
                } else {
                    cell.modifier - Modifier::DIM
                },
            }
        };
        let differing =
            self.shown.diff_iter(frame).map(|(x, y, cell)| (pen(cell), Position::new(x, y)));
        let looks_different = |&(new, at): &(Pen, Position)| {
            let follows_wide = at.x > 0 && self.shown[(at.x - 1, at.y)].symbol().width() > 1;
            follows_wide
                || self.shown[at].symbol() != frame[at].symbol()
                || pen(&self.shown[at]) != new
        };
        differing.filter(looks_different).collect()
    }

    fn put(&mut self, at: Position, cell: &Cell, pen: Pen) -> io::Result<()> {
        match self.cursor {
            Some(cursor) if cursor == at => {}
            Some(cursor) if cursor.y == at.y && cursor.x < at.x => {
                queue!(self.bytes, MoveRight(at.x - cursor.x))?
            }
            _ => queue!(self.bytes, MoveTo(at.x, at.y))?,
        }
        self.take_up(pen)?;
        self.bytes.extend_from_slice(cell.symbol().as_bytes());
        // Terminals disagree on the width of rarer characters, so after one the place is given afresh.
        let is_sure = cell.symbol().chars().count() == 1 && cell.symbol().width() == 1;
        self.cursor = is_sure.then(|| Position::new(at.x + 1, at.y));
        Ok(())
    }

    /// A colour of `None` does not matter, and is left as it is.
    fn take_up(&mut self, pen: Pen) -> io::Result<()> {
        let toggles = [
            (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
            (Modifier::DIM, Attribute::Dim, Attribute::NormalIntensity),
        ];
        for (modifier, on, off) in toggles
            .into_iter()
            .filter(|(modifier, ..)| (self.pen.modifier ^ pen.modifier).contains(*modifier))
        {
            queue!(
                self.bytes,
                SetAttribute(if pen.modifier.contains(modifier) { on } else { off })
            )?;
        }
        if let Some(color) = pen.foreground.filter(|_| pen.foreground != self.pen.foreground) {
            queue!(self.bytes, SetForegroundColor(color))?;
        }
        if let Some(color) = pen.background.filter(|_| pen.background != self.pen.background) {
            queue!(self.bytes, SetBackgroundColor(color))?;
        }
        self.pen = Pen {
            foreground: pen.foreground.or(self.pen.foreground),
            background: pen.background.or(self.pen.background),
            ..pen
        };
        Ok(())
    }
}
