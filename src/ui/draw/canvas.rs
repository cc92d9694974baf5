//! The frame, and the few ways that screens draw on it.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, Widget};
use unicode_width::UnicodeWidthStr;

use super::panes::Panes;
use super::{Ink, Row, Scene, Subject, looks};
use crate::base::{Pos, text};
use crate::content::Content;
use crate::ui::{Key, Settings};

/// What a front end can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The map and the icons are drawn into the buffer, as glyphs.
    Terminal,
    /// They are left to the front end. A map tile covers this many cells.
    Tiles(Size),
}

impl Device {
    pub fn tile(self) -> Size {
        match self {
            Self::Terminal => Size::new(2, 1),
            Self::Tiles(tile) => tile,
        }
    }

    /// With the gap after it.
    pub(super) fn icon_width(self) -> u16 {
        if self == Self::Terminal { 2 } else { 3 }
    }
}

/// What the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Tile(Pos),
    Entry(usize),
    /// A box, but nothing in it.
    Panel,
    Nothing,
}

#[derive(Debug, Default)]
pub struct Frame {
    /// Colours are RGB. A cell with no background lets the scene show through.
    pub buffer: Buffer,
    pub scene: Option<Scene>,
    /// For [`Device::Tiles`]: the first of the two cells that each sprite among the text covers.
    pub icons: Vec<(Position, Subject)>,
    /// Where the player's attention is. A terminal's cursor rests there, for a screen reader to follow.
    pub caret: Option<Position>,
    pub(in crate::ui) is_too_small: bool,
    pub(in crate::ui) panes: Panes,
    spots: Vec<(Rect, Spot)>,
}

impl Frame {
    pub(in crate::ui) fn spot_at(&self, at: Position) -> Spot {
        let spot =
            self.spots.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, spot)| spot);
        spot.or_else(|| self.scene.as_ref()?.tile_at(at).map(Spot::Tile)).unwrap_or(Spot::Nothing)
    }

    /// The text of the frame, a line a row.
    pub fn text(&self) -> String {
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            let mut cells = cells.iter();
            while let Some(cell) = cells.next() {
                line += cell.symbol();
                // A wide character covers the next cell.
                (1..cell.symbol().width()).for_each(|_| _ = cells.next());
            }
            line.trim_end().to_owned() + "\n"
        };
        self.buffer.content.chunks(self.buffer.area.width.max(1).into()).map(row).collect()
    }
}

pub struct Canvas<'f> {
    pub frame: &'f mut Frame,
    pub device: Device,
    /// Whether the screen being drawn is the one that takes input.
    pub is_top: bool,
    /// The keys that turn a page up and down on this screen.
    pub(super) page_keys: [Option<Key>; 2],
    pub(super) last_panes: Panes,
    content: Option<Arc<Content>>,
    color_blind: bool,
    pub ascii: bool,
}

const PANEL: Color = Color::Rgb(0x1c, 0x1c, 0x1c);

impl<'f> Canvas<'f> {
    pub fn begin(
        frame: &'f mut Frame,
        size: Size,
        device: Device,
        settings: &Settings,
        content: Option<Arc<Content>>,
    ) -> Self {
        frame.buffer.resize(Rect::from((Position::ORIGIN, size)));
        frame.buffer.reset();
        frame.icons.clear();
        frame.caret = None;
        (frame.scene, frame.is_too_small) = (None, false);
        Self {
            last_panes: std::mem::take(&mut frame.panes),
            page_keys: [None; 2],
            frame,
            device,
            is_top: true,
            content,
            color_blind: settings.color_blind,
            ascii: settings.ascii && device == Device::Terminal,
        }
    }

    pub fn begin_screen(&mut self, is_top: bool, page_keys: [Option<Key>; 2]) {
        (self.is_top, self.page_keys) = (is_top, page_keys.map(|key| key.filter(|_| is_top)));
        self.frame.caret = None;
        self.frame.spots.clear();
    }

    pub fn finish(self) {
        if self.ascii {
            looks::to_ascii(&mut self.frame.buffer);
        }
    }

    pub fn area(&self) -> Rect {
        self.frame.buffer.area
    }

    pub fn spot(&mut self, area: Rect, spot: Spot) {
        self.frame.spots.push((area, spot));
    }

    /// Draws something that the pointer passes through, such as a box that follows it.
    pub fn without_spots(&mut self, draw: impl FnOnce(&mut Self)) {
        let spots = self.frame.spots.len();
        draw(self);
        self.frame.spots.truncate(spots);
    }

    pub(super) fn style(&self, ink: Ink) -> Style {
        let [red, green, blue] = ink.color(self.color_blind).0;
        Style::new().fg(Color::Rgb(red, green, blue))
    }

    /// Returns the column after the text, which is cut off at `end`.
    pub fn print(&mut self, at: Position, end: u16, words: &str, ink: Ink) -> u16 {
        let (style, room) = (self.style(ink), end.min(self.area().right()).saturating_sub(at.x));
        if !self.area().contains(at) {
            return at.x;
        }
        if words.chars().any(text::is_command) {
            return self.print(at, end, &text::printable(words), ink);
        }
        self.frame.buffer.set_stringn(at.x, at.y, words, room.into(), style).0
    }

    /// What stands for it in a terminal, on the map and beside its name alike.
    pub fn glyph(&self, subject: Subject, content: &Content) -> (char, Ink) {
        let (glyph, ink) = subject.glyph(content);
        let own = match subject {
            Subject::Terrain(terrain) if self.ascii => content[terrain].ascii.map(|own| own.0[0]),
            _ => None,
        };
        (looks::shown(own.unwrap_or(glyph), self.ascii), ink)
    }

    pub fn icon(&mut self, at: Position, subject: Subject) {
        match (self.device, self.content.as_deref().map(|content| self.glyph(subject, content))) {
            (Device::Terminal, Some((glyph, ink))) => {
                _ = self.print(at, at.x + 2, glyph.encode_utf8(&mut [0; 4]), ink)
            }
            _ => self.frame.icons.push((at, subject)),
        }
    }

    /// In the first line of `area`.
    pub fn row(&mut self, area: Rect, row: &Row) {
        let (mut at, mut end) = (area.as_position(), area.right());
        if let Some((words, ink)) = &row.right {
            end = end.saturating_sub(words.width().min(area.width.into()) as u16);
            self.print(Position::new(end, at.y), area.right(), words, *ink);
            end = end.saturating_sub(1);
        }
        if let Some(icon) = row.icon {
            self.icon(at, icon);
            at.x += self.device.icon_width();
        }
        let is_cut = usize::from(at.x) + row.width() > end.into();
        for (words, ink) in &row.spans {
            at.x = self.print(at, end.saturating_sub(is_cut.into()), words, *ink);
        }
        if is_cut {
            self.print(at, end, "…", Ink::Dim);
        }
        let line = Rect { height: 1, ..area };
        self.frame.spots.extend(row.spot.map(|spot| (line, spot)));
        if row.is_highlighted {
            self.highlight(line);
        }
    }

    /// As many as fit. Only for text that scrolls by means of its own; [`Self::page`] is for the rest.
    pub fn rows(&mut self, area: Rect, rows: &[Row]) {
        area.rows().zip(rows).for_each(|(line, row)| self.row(line, row));
    }

    pub fn centred(&mut self, line: Rect, words: &str, ink: Ink) {
        let margin = (usize::from(line.width).saturating_sub(words.width()) / 2) as u16;
        self.row(
            Rect { x: line.x + margin, width: line.width - margin, ..line },
            &Row::new(words, ink),
        );
    }

    /// Shown in reverse, which needs no colour.
    pub fn highlight(&mut self, area: Rect) {
        self.frame.buffer.set_style(area, Style::new().add_modifier(Modifier::REVERSED));
    }

    /// A box that hides what is under it. Returns the area inside its margin.
    pub fn panel(&mut self, area: Rect, title: &str, footer: &str) -> Rect {
        let area = area.intersection(self.area());
        let (buffer, left) = (&mut self.frame.buffer, area.x.saturating_sub(1));
        for line in area.rows() {
            // Half of a wide character would shift the rest of its line.
            if let Some(cell) = buffer.cell_mut((left, line.y))
                && cell.symbol().width() > 1
            {
                cell.set_char(' ');
            }
        }
        area.positions().for_each(|cell| buffer[cell].reset());
        self.frame.icons.retain(|&(at, _)| !area.intersects(Rect::new(at.x, at.y, 2, 1)));
        Block::bordered()
            .style(Style::new().bg(PANEL))
            .border_style(self.style(Ink::Faint))
            .render(area, &mut self.frame.buffer);
        for (words, y, ink) in
            [(title, area.y, Ink::Gold), (footer, area.bottom().saturating_sub(1), Ink::Dim)]
        {
            if !words.is_empty() {
                self.print(
                    Position::new(area.x + 1, y),
                    area.right().saturating_sub(1),
                    &format!(" {words} "),
                    ink,
                );
            }
        }
        self.spot(area, Spot::Panel);
        self.frame.caret.get_or_insert(Position::new(area.x + 1, area.y + 1));
        area.inner(Margin::new(2, 1))
    }

    /// A box of at most this size in the middle of the frame.
    pub fn middle(&self, width: u16, height: u16) -> Rect {
        let all = self.area();
        // One spare column would show only the ends of words.
        let width = if width.saturating_add(1) >= all.width { all.width } else { width };
        let height = height.min(all.height);
        Rect::new((all.width - width) / 2, (all.height - height) / 2, width, height)
    }
}
