//! Sends a frame as the difference from the last one, in few bytes.
//!
//! ratatui's own back end resets its colours after each frame and moves absolutely between cells,
//! which doubles what a step costs.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::cursor::{Hide, MoveLeft, MoveRight, MoveTo, Show};
use ratatui::crossterm::queue;
use ratatui::crossterm::style::{Attribute, SetAttribute};
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::depth::{Depth, Layer, Paint};
use crate::base::Fingerprint;

/// Up to this many line feeds, backspaces or spaces are shorter than an escape sequence.
const SHORT_MOVE: u16 = 3;
/// With more cells than this to paint, the cursor would be seen to wander, so it is hidden meanwhile.
const MANY_CHANGES: usize = 200;

/// What the terminal will draw the next character with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pen {
    foreground: Option<Paint>,
    background: Option<Paint>,
    modifier: Modifier,
}

/// A cell, in a form that is quick to compare.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    symbol: u64,
    is_wide: bool,
    /// A blank has no foreground.
    ink: (Option<Color>, Color, Modifier),
}

impl Look {
    fn of(cell: &Cell) -> Self {
        let (symbol, is_wide) = match *cell.symbol().as_bytes() {
            [ascii] => (ascii.into(), false),
            ref bytes => (Fingerprint::of(bytes).bits(), cell.symbol().width() > 1),
        };
        let is_blank = symbol == u64::from(b' ') && !cell.modifier.contains(Modifier::REVERSED);
        Self { symbol, is_wide, ink: ((!is_blank).then_some(cell.fg), cell.bg, cell.modifier) }
    }

    /// A blank keeps the colour of the `last` pen.
    fn pen(self, depth: Depth, last: Pen) -> Pen {
        let (foreground, background, modifier) = self.ink;
        let background = depth.ground(background);
        Pen {
            foreground: foreground.map_or(last.foreground, |color| depth.ink(color, background)),
            background,
            modifier: if depth.can_dim() { modifier - Modifier::DIM } else { modifier },
        }
    }
}

#[derive(Default)]
pub struct Painter {
    /// `None` where it is not known, or where a wide character reaches.
    shown: Vec<Option<Look>>,
    set_up_for: Option<(Rect, Depth)>,
    pen: Pen,
    cursor: Option<Position>,
    /// `None` until it is known.
    shows_cursor: Option<bool>,
    bytes: Vec<u8>,
}

impl Painter {
    pub fn show(
        &mut self,
        frame: &Buffer,
        caret: Option<Position>,
        depth: Depth,
    ) -> io::Result<()> {
        self.bytes.clear();
        let is_first = self.set_up_for.replace((frame.area, depth)) != Some((frame.area, depth));
        if is_first {
            queue!(self.bytes, SetAttribute(Attribute::Reset))?;
            (self.pen, self.cursor) = (Pen::default(), None);
            self.take_up(Pen { background: depth.ground(Color::Reset), ..self.pen })?;
            queue!(self.bytes, Clear(ClearType::All))?;
            // Not every terminal clears to the pen's background, so the first frame is sent whole.
            self.shown = vec![None; frame.content.len()];
        }
        let mut changes = self.changes(frame, depth);
        if !is_first {
            group_by_pen(&mut changes, self.pen);
        }
        if changes.len() > MANY_CHANGES {
            self.show_cursor(false)?;
        }
        changes.into_iter().try_for_each(|(pen, at)| self.put(frame, at, pen))?;
        let caret = caret.filter(|&caret| frame.area.contains(caret));
        if let Some(caret) = caret {
            self.move_to(frame, caret)?;
            self.cursor = Some(caret);
        }
        self.show_cursor(caret.is_some())?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.bytes).and_then(|()| stdout.flush())
    }

    fn show_cursor(&mut self, wanted: bool) -> io::Result<()> {
        match (self.shows_cursor.replace(wanted) == Some(wanted), wanted) {
            (true, _) => Ok(()),
            (false, true) => queue!(self.bytes, Show),
            (false, false) => queue!(self.bytes, Hide),
        }
    }

    /// The cells that look different, in reading order. From here on they count as shown.
    fn changes(&mut self, frame: &Buffer, depth: Depth) -> Vec<(Pen, Position)> {
        let (mut changes, mut is_covered) = (Vec::new(), false);
        let (mut ink, mut pen) = (None, self.pen);
        for (index, (cell, shown)) in frame.content.iter().zip(&mut self.shown).enumerate() {
            if std::mem::take(&mut is_covered) {
                *shown = None;
                continue;
            }
            let look = Look::of(cell);
            is_covered = look.is_wide;
            if *shown == Some(look) {
                continue;
            }
            *shown = Some(look);
            if ink.replace(look.ink) != Some(look.ink) {
                pen = look.pen(depth, pen);
            }
            changes.push((pen, frame.pos_of(index).into()));
        }
        changes
    }

    fn put(&mut self, frame: &Buffer, at: Position, pen: Pen) -> io::Result<()> {
        self.move_to(frame, at)?;
        self.take_up(pen)?;
        let symbol = frame[at].symbol();
        self.bytes.extend_from_slice(symbol.as_bytes());
        // Terminals disagree on the width of rarer characters, so after one the place is given afresh.
        let is_sure = matches!(symbol.parse(), Ok(' '..='~' | '─'..='▟'));
        self.cursor = Some(Position::new(at.x + 1, at.y))
            .filter(|&next| is_sure && frame.area.contains(next));
        Ok(())
    }

    fn move_to(&mut self, frame: &Buffer, to: Position) -> io::Result<()> {
        // Windows may return to the first column at a line feed.
        let most_down = if cfg!(unix) { SHORT_MOVE } else { 0 };
        let Some(from) = self.cursor.filter(|from| (from.y..=from.y + most_down).contains(&to.y))
        else {
            return queue!(self.bytes, MoveTo(to.x, to.y));
        };
        let (down, across) = (to.y - from.y, to.x.abs_diff(from.x));
        if down == SHORT_MOVE && across > SHORT_MOVE {
            return queue!(self.bytes, MoveTo(to.x, to.y));
        }
        self.repeat(b'\n', down);
        match (to.x < from.x, across <= SHORT_MOVE) {
            (true, true) => self.repeat(b'\x08', across),
            (true, false) => queue!(self.bytes, MoveLeft(across))?,
            (false, true)
                if (from.x..to.x).all(|x| self.is_space(frame, Position::new(x, to.y))) =>
            {
                self.repeat(b' ', across)
            }
            (false, _) => queue!(self.bytes, MoveRight(across))?,
        }
        Ok(())
    }

    fn repeat(&mut self, byte: u8, times: u16) {
        self.bytes.extend(std::iter::repeat_n(byte, times.into()));
    }

    /// Whether a space written with the pen in hand is what the frame has there.
    fn is_space(&self, frame: &Buffer, at: Position) -> bool {
        let look = self.shown[frame.index_of(at.x, at.y)].zip(self.set_up_for);
        look.is_some_and(|(look, (_, depth))| {
            look.symbol == u64::from(b' ') && look.pen(depth, self.pen) == self.pen
        })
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
            color.write(&mut self.bytes, Layer::Ink)?;
        }
        if let Some(color) = pen.background.filter(|_| pen.background != self.pen.background) {
            color.write(&mut self.bytes, Layer::Ground)?;
        }
        self.pen = Pen {
            foreground: pen.foreground.or(self.pen.foreground),
            background: pen.background.or(self.pen.background),
            ..pen
        };
        Ok(())
    }
}

/// A change of colour costs more than a move, so each pen is taken up once, from the one in hand.
fn group_by_pen(changes: &mut [(Pen, Position)], in_hand: Pen) {
    let mut pens = vec![in_hand];
    changes.sort_by_cached_key(|&(pen, _)| {
        pens.iter().position(|&known| known == pen).unwrap_or_else(|| {
            pens.push(pen);
            pens.len() - 1
        })
    });
}
