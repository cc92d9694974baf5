//! Rows of coloured text, wrapped to a width, that can be drawn or written to a file.

use unicode_width::UnicodeWidthStr;

use super::{Ink, Spot, Subject};

pub type Span = (String, Ink);

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// It takes up the first two columns.
    pub icon: Option<Subject>,
    pub spans: Vec<Span>,
    /// Against the right edge. If the row is too narrow, the rest gives way.
    pub right: Option<Span>,
    /// What pointing at it means.
    pub spot: Option<Spot>,
    pub is_highlighted: bool,
}

impl Row {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self::default().and(text, ink)
    }

    pub fn and(mut self, text: impl Into<String>, ink: Ink) -> Self {
        self.spans.push((text.into(), ink));
        self
    }

    pub fn icon(self, icon: impl Into<Option<Subject>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    pub fn right(self, text: impl Into<String>, ink: Ink) -> Self {
        Self { right: Some((text.into(), ink)), ..self }
    }

    pub fn at(self, spot: Spot) -> Self {
        Self { spot: Some(spot), ..self }
    }

    /// Adds a gauge `width` cells wide, that is empty only at 0 and full only at `most`.
    pub fn bar(self, value: i32, most: i32, width: usize) -> Self {
        let share = (i64::from(value) * width as i64 / i64::from(most.max(1))) as usize;
        let full = share.max((value > 0).into()).min(width);
        self.and("█".repeat(full), Ink::of_health(value, most))
            .and("░".repeat(width - full), Ink::Faint)
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(|(text, _)| text.width()).sum()
    }

    /// Adds it to a page as however many rows it needs there, each word in its own ink.
    pub(super) fn wrap_into(&self, page: &mut Page, icon_width: u16) {
        /// Words are not squeezed into less than this beside what is on the right.
        const NARROWEST: usize = 8;
        let icon = self.icon.map_or(0, |_| usize::from(icon_width));
        let right = self.right.as_ref().map_or(0, |(text, _)| text.width() + 1);
        if icon + self.width() + right <= page.width {
            return page.row(self.clone());
        }
        let text: String = self.spans.iter().map(|(text, _)| text.as_str()).collect();
        let indent = text.len() - text.trim_start_matches(' ').len();
        let room = page.width.saturating_sub(icon + indent);
        let is_beside = room >= right + NARROWEST;
        let mut start = indent;
        let lines =
            textwrap::wrap(text.trim_matches(' '), room - if is_beside { right } else { 0 });
        for (index, line) in lines.iter().enumerate() {
            start += text[start..].find(&**line).unwrap_or(0);
            let mut row = match index {
                0 => Self { right: self.right.clone().filter(|_| is_beside), ..self.clone() },
                _ => Self { spot: self.spot, ..Self::default() },
            };
            row.spans = vec![(" ".repeat(indent + if index == 0 { 0 } else { icon }), Ink::Text)];
            row.spans.extend(self.spans_within(start, start + line.len()));
            page.row(row);
            start += line.len();
        }
        if let Some((text, ink)) = self.right.as_ref().filter(|_| !is_beside) {
            page.hanging("  ", text, *ink);
        }
    }

    /// Between two bytes of the whole text.
    fn spans_within(&self, start: usize, end: usize) -> impl Iterator<Item = Span> {
        let mut before = 0;
        self.spans.iter().filter_map(move |(text, ink)| {
            let [start, end] = [start, end].map(|at| at.saturating_sub(before).min(text.len()));
            before += text.len();
            Some((text.get(start..end)?.to_owned(), *ink))
        })
    }
}

#[derive(Clone, Debug)]
pub struct Page {
    width: usize,
    pub rows: Vec<Row>,
}

impl Page {
    pub fn new(width: u16) -> Self {
        Self { width: width.max(1).into(), rows: Vec::new() }
    }

    pub fn width(&self) -> u16 {
        self.width as u16
    }

    pub fn height(&self) -> u16 {
        self.rows.len().min(u16::MAX.into()) as u16
    }

    pub fn row(&mut self, row: Row) {
        self.rows.push(row);
    }

    /// An empty row, unless the page is empty or already ends with one.
    pub fn gap(&mut self) {
        if self.rows.last().is_some_and(|row| !row.spans.is_empty() || row.right.is_some()) {
            self.row(Row::default());
        }
    }

    pub fn heading(&mut self, text: impl Into<String>) {
        self.gap();
        self.row(Row::new(text, Ink::Gold));
    }

    pub fn text(&mut self, text: impl AsRef<str>, ink: Ink) {
        self.hanging("", text, ink);
    }

    /// Text after `lead`, with later rows indented as far.
    pub fn hanging(&mut self, lead: &str, text: impl AsRef<str>, ink: Ink) {
        let indent = " ".repeat(lead.width());
        let options =
            textwrap::Options::new(self.width).initial_indent(lead).subsequent_indent(&indent);
        self.rows.extend(
            textwrap::wrap(text.as_ref(), options).into_iter().map(|line| Row::new(line, ink)),
        );
    }

    pub fn bullet(&mut self, text: impl AsRef<str>, ink: Ink) {
        self.hanging("• ", text, ink);
    }

    pub fn bullets(&mut self, lines: impl IntoIterator<Item: AsRef<str>>, ink: Ink) {
        for line in lines {
            self.bullet(line, ink);
        }
    }

    pub fn lore(&mut self, lore: Option<&str>) {
        if let Some(lore) = lore {
            self.text(lore, Ink::Story);
        }
    }

    /// Adds to the last row if there is room after `separator`, and else starts a new one.
    pub fn flow(&mut self, separator: &str, text: &str, ink: Ink) {
        match self.rows.last_mut().filter(|row| {
            !row.spans.is_empty() && row.width() + separator.width() + text.width() <= self.width
        }) {
            Some(row) => row.spans.push((format!("{separator}{text}"), ink)),
            None => self.text(text, ink),
        }
    }

    pub fn to_text(&self) -> String {
        let line = |row: &Row| {
            let left: String = row.spans.iter().map(|(text, _)| text.as_str()).collect();
            let right = row.right.as_ref().map_or("", |(text, _)| text);
            let padding =
                " ".repeat(self.width.saturating_sub(left.width() + right.width()).max(1));
            format!("{left}{padding}{right}").trim_end().to_owned() + "\n"
        };
        self.rows.iter().map(line).collect()
    }
}
