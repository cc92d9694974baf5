//! A list to choose from. Its entries are made anew from the context each time, so it is never stale.

mod sheet;

use ratatui::layout::{Layout, Position, Rect};
use unicode_width::UnicodeWidthStr;

pub use sheet::{Entry, Sheet};

use super::{Event, Go, Screen};
use crate::base::text;
use crate::ui::draw::{Canvas, Ink, Page, Row, Spot};
use crate::ui::{Action, Code, Context, Group, Key, Pointer};

/// Room in the footer for "  12 of 40".
const COUNT_WIDTH: u16 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A question, which always opens on its first answer.
    Dialog,
    /// The selected entry's detail goes below the list.
    List,
    /// A list with room for columns.
    Table,
    /// The detail goes beside it.
    Browser,
    /// A browser that is narrowed by typing.
    Search,
}

const LONGEST_FILTER: usize = 40;

pub struct Menu {
    title: &'static str,
    shape: Shape,
    build: Box<dyn Fn(&mut Context) -> Sheet>,
    /// `None` until it is first needed, when it is that of the last visit.
    selected: Option<usize>,
    first_shown: usize,
    filter: String,
}

impl Menu {
    pub fn new(
        title: &'static str,
        shape: Shape,
        build: impl Fn(&mut Context) -> Sheet + 'static,
    ) -> Self {
        Self {
            title,
            shape,
            build: Box::new(build),
            selected: None,
            first_shown: 0,
            filter: String::new(),
        }
    }

    pub fn open(
        title: &'static str,
        shape: Shape,
        build: impl Fn(&mut Context) -> Sheet + 'static,
    ) -> Box<dyn Screen> {
        Box::new(Self::new(title, shape, build))
    }

    pub fn dialog(
        title: &'static str,
        build: impl Fn(&mut Context) -> Sheet + 'static,
    ) -> Box<dyn Screen> {
        Self::open(title, Shape::Dialog, build)
    }

    /// Also the selection, brought within it.
    pub(super) fn sheet(&mut self, context: &mut Context) -> (Sheet, usize) {
        let mut sheet = (self.build)(context);
        let filter = text::fold(&self.filter);
        sheet.entries.retain(|entry| entry.matches(&filter));
        let remembered =
            context.selections.get(self.title).copied().filter(|_| self.shape != Shape::Dialog);
        let selected =
            self.selected.or(remembered).unwrap_or(0).min(sheet.entries.len().saturating_sub(1));
        (sheet, selected)
    }

    fn select(&mut self, context: &mut Context, index: usize) {
        self.selected = Some(index);
        if self.filter.is_empty() {
            context.selections.insert(self.title, index);
        }
    }

    pub(super) fn select_first(&mut self) {
        self.selected = Some(0);
    }

    pub(super) fn draw_entries(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        sheet: &Sheet,
        selected: usize,
    ) {
        let shown = usize::from(area.height.max(1));
        self.first_shown = self
            .first_shown
            .clamp((selected + 1).saturating_sub(shown), selected)
            .min(sheet.entries.len().saturating_sub(shown));
        for (line, (index, entry)) in
            area.rows().zip(sheet.entries.iter().enumerate().skip(self.first_shown))
        {
            let has_more = (index == self.first_shown && index > 0)
                || (index + 1 == self.first_shown + shown && index + 1 < sheet.entries.len());
            let (pointer, ink) = if index == selected {
                canvas.frame.caret = Some(Position::new(line.x + 2, line.y));
                (">", Ink::Gold)
            } else {
                (if has_more { ":" } else { "" }, Ink::Dim)
            };
            canvas.print(line.as_position(), line.right(), pointer, ink);
            let mut row = entry.row.clone();
            row.spans
                .iter_mut()
                .filter(|(_, ink)| index == selected && *ink == Ink::Text)
                .for_each(|(_, ink)| *ink = Ink::Gold);
            canvas.row(Rect { x: line.x + 2, width: line.width.saturating_sub(2), ..line }, &row);
            canvas.spot(line, Spot::Entry(index));
        }
    }
}

/// What there is to say of an entry. It begins with the entry in full, if the list is too narrow for that.
fn detail(
    canvas: &Canvas,
    context: &Context,
    sheet: &Sheet,
    selected: usize,
    [list, width]: [u16; 2],
) -> Page {
    let mut page = Page::new(width);
    page.rows.extend(sheet.entries.get(selected).map(|entry| entry.row.clone()));
    if canvas.fitted(&page, list - 2).height() == 1 {
        page.rows.clear();
    }
    page.rows.append(&mut sheet.detail(context, selected, width).rows);
    canvas.fitted(&page, width)
}

impl Screen for Menu {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let (sheet, selected) = self.sheet(context);
        let is_wide = matches!(self.shape, Shape::Browser | Shape::Search);
        let footer = context.key_hints(Group::Menus, sheet.hints);
        let width = if is_wide || self.shape == Shape::Table {
            canvas.area().width.min(104)
        } else {
            58.max(footer.width() as u16 + 4 + COUNT_WIDTH).min(canvas.area().width)
        };
        let mut intro = Page::new(width - 4);
        sheet.intro.lines().for_each(|line| intro.text(line, Ink::Text));
        if self.shape == Shape::Search {
            intro.row(
                Row::new("Type to search: ", Ink::Dim)
                    .and(format!("{}_", self.filter), Ink::Bright),
            );
        }
        if sheet.entries.is_empty() && !self.filter.is_empty() {
            intro.text("Nothing matches.", Ink::Text);
        }
        intro.gap();
        let has_details = sheet.entries.iter().any(|entry| entry.detail.is_some());
        let least_below = if !is_wide && has_details { 3 } else { 0 };
        let height = if is_wide { 32 } else { intro.height() + sheet.len() + least_below + 2 };
        let mut area = canvas.middle(width, height);
        let inner_width = area.width - 4;
        let list_width = if is_wide { inner_width * 44 / 100 } else { inner_width };
        let detail_width = if is_wide { inner_width - list_width - 2 } else { inner_width };
        let detail = detail(canvas, context, &sheet, selected, [list_width, detail_width]);
        // A long detail makes the box grow downward, so that no entry moves under the pointer.
        let mut below = least_below;
        if !is_wide && detail.height() > 0 {
            let grown = (detail.height() + 1).saturating_sub(below);
            let grown = grown.min(canvas.area().bottom() - area.bottom());
            area.height += grown;
            below = (below + grown).max(detail.height().min(2) + 1);
        }
        let room = (area.height - 2).saturating_sub(below);
        let intro_height = intro.height().min(room.saturating_sub(sheet.len().min(room / 2)));
        let footer = match sheet.len() > room - intro_height {
            true => format!("{footer}  {} of {}", selected + 1, sheet.entries.len()),
            false => footer,
        };
        let inside = canvas.panel(area, self.title, &footer);
        let [top, body, bottom] =
            Layout::vertical([intro_height, room - intro_height, below]).areas(inside);
        canvas.page(top, &intro);
        self.draw_entries(canvas, Rect { width: list_width, ..body }, &sheet, selected);
        let beside = Rect { x: body.x + list_width + 2, width: detail_width, ..body };
        let beneath = Rect { y: bottom.y + 1, height: below.saturating_sub(1), ..bottom };
        canvas.page(if is_wide { beside } else { beneath }, &detail);
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        const PAGE: usize = 10;
        let (mut sheet, mut selected) = self.sheet(context);
        let count = sheet.entries.len().max(1);
        let mut chosen = None;
        match event {
            Event::Action(Action::Back) | Event::Pointer(Pointer::RightClick, _) => return Go::Pop,
            Event::Action(Action::Up) => selected = (selected + count - 1) % count,
            Event::Action(Action::Down) => selected = (selected + 1) % count,
            Event::Action(Action::PageUp) => selected = selected.saturating_sub(PAGE),
            Event::Action(Action::PageDown) => selected = (selected + PAGE).min(count - 1),
            Event::Pointer(Pointer::ScrollUp, _) => selected = selected.saturating_sub(1),
            Event::Pointer(Pointer::ScrollDown, _) => selected = (selected + 1).min(count - 1),
            Event::Pointer(Pointer::Hover, Spot::Entry(index)) => selected = index,
            Event::Pointer(Pointer::Click, Spot::Entry(index)) => {
                (selected, chosen) = (index, Some(Action::Choose))
            }
            Event::Action(action) => {
                match sheet.entries.iter().position(|entry| entry.shortcut == Some(action)) {
                    Some(index) => (selected, chosen) = (index, Some(Action::Choose)),
                    None => chosen = Some(action),
                }
            }
            Event::Key(key) if self.takes_as_text(key) => {
                super::prompt::edit(&mut self.filter, key, LONGEST_FILTER);
                selected = 0;
            }
            _ => {}
        }
        self.select(context, selected);
        let acts = sheet
            .entries
            .get_mut(selected)
            .map(|entry| std::mem::take(&mut entry.acts))
            .unwrap_or_default();
        acts.into_iter()
            .find(|&(action, _)| Some(action) == chosen)
            .map_or(Go::Stay, |(_, act)| act(context))
    }

    fn paste(&mut self, pasted: &str) {
        if self.shape == Shape::Search {
            super::prompt::paste(&mut self.filter, pasted, LONGEST_FILTER);
            self.select_first();
        }
    }

    fn takes_as_text(&self, key: Key) -> bool {
        self.shape == Shape::Search && (key.typed().is_some() || key.code() == Code::Backspace)
    }
}
