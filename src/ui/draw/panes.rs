//! Text that is longer than its place. It scrolls and says so, on whichever screen it is drawn.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::{Canvas, Ink, Page, Row};
use crate::base::{Fingerprint, text};

const ROWS_A_NOTCH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
}

#[derive(Clone, Copy, Debug)]
struct Pane {
    area: Rect,
    /// It keeps its place from frame to frame for as long as it shows the same text.
    text: Fingerprint,
    first: usize,
    last_first: usize,
}

impl Pane {
    /// The last row is the cue.
    fn shown(area: Rect) -> usize {
        usize::from(area.height).saturating_sub(1).max(1)
    }

    fn scroll(&mut self, way: Way, rows: usize) -> bool {
        let first = match way {
            Way::Up => self.first.saturating_sub(rows),
            Way::Down => (self.first + rows).min(self.last_first),
        };
        std::mem::replace(&mut self.first, first) != first
    }
}

/// Those of the screen on top, from the back to the front.
#[derive(Debug, Default)]
pub struct Panes(Vec<Pane>);

impl Panes {
    /// Turns a page of the foremost that has one left that way. Returns whether any had.
    pub fn turn_page(&mut self, way: Way) -> bool {
        self.0.iter_mut().rev().any(|pane| pane.scroll(way, Pane::shown(pane.area)))
    }

    /// Scrolls the one under the pointer, or else the foremost, which may be following the pointer.
    pub fn turn_wheel(&mut self, way: Way, at: Position) -> bool {
        let under = self.0.iter().rposition(|pane| pane.area.contains(at));
        let Some(index) = under.or(self.0.len().checked_sub(1)) else { return false };
        let pane = &mut self.0[index];
        pane.scroll(way, ROWS_A_NOTCH.min(Pane::shown(pane.area)));
        true
    }
}

impl Canvas<'_> {
    /// The whole of a page: wide rows wrap, and a long one scrolls.
    pub fn page(&mut self, area: Rect, page: &Page) {
        let page = self.fitted(page, area.width);
        let shown = self.pane(area, page.rows.len(), &page);
        self.rows(area, &page.rows[shown]);
    }

    /// A page with no row wider than `width`, for a box that is to be as tall as its text.
    pub fn fitted(&self, page: &Page, width: u16) -> Page {
        let mut fitted = Page::new(width);
        for row in &page.rows {
            row.wrap_into(&mut fitted, self.device.icon_width());
        }
        fitted
    }

    /// Which of `total` rows to draw in `area`. If not all fit, its last row tells of the rest.
    /// `page` is what it is known by in the next frame.
    pub fn pane(&mut self, area: Rect, total: usize, page: &Page) -> Range<usize> {
        if total <= area.height.into() || area.is_empty() {
            return 0..total.min(area.height.into());
        }
        let (text, shown) = (Fingerprint::of(page.to_text()), Pane::shown(area));
        let last_first = total - shown;
        let before = self.last_panes.0.iter().find(|pane| (pane.area, pane.text) == (area, text));
        let first = before.map_or(0, |pane| pane.first.min(last_first));
        if self.is_top {
            self.frame.panes.0.push(Pane { area, text, first, last_first });
        }
        let (words, way) = match last_first - first {
            0 => (format!("{first} above"), Way::Up),
            below => (format!("{below} more"), Way::Down),
        };
        let cue = match &self.page_keys[way as usize] {
            Some(key) => format!("{words}: {}", text::printable(&key.to_string())),
            None => words,
        };
        let last_line = Rect { y: area.bottom() - 1, height: 1, ..area };
        self.row(last_line, &Row::default().right(cue, Ink::Hint));
        first..first + shown
    }
}
