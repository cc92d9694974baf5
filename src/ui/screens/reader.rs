//! Text to read, which scrolls if it must.

use super::{Event, Go, Screen};
use crate::base::text;
use crate::ui::draw::{Canvas, Ink, Page};
use crate::ui::{Action, Context, Group, Pointer};

type Write = Box<dyn Fn(&Context, &mut Page)>;

pub struct Reader {
    title: String,
    width: u16,
    write: Write,
    first: usize,
    /// How many rows were on screen in the last frame.
    shown: usize,
}

impl Reader {
    pub fn new(title: impl Into<String>, write: impl Fn(&Context, &mut Page) + 'static) -> Self {
        Self { title: title.into(), width: 100, write: Box::new(write), first: 0, shown: 1 }
    }

    pub fn at_the_end(self) -> Self {
        Self { first: usize::MAX, ..self }
    }
}

impl Screen for Reader {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let width = self.width.min(canvas.area().width);
        let mut page = Page::new(width - 4);
        (self.write)(context, &mut page);
        let page = canvas.fitted(&page, page.width());
        let area = canvas.middle(width, page.height().saturating_add(2));
        self.shown = area.height.saturating_sub(2).into();
        let last_first = page.rows.len().saturating_sub(self.shown);
        self.first = self.first.min(last_first);
        let mut footer = context.key_hints(Group::Menus, &[(Action::Choose, "close")]);
        if last_first > 0 {
            let [up, down] =
                [Action::Up, Action::Down].map(|action| context.key(Group::Menus, action));
            footer += &format!(
                "  {up}/{down} scroll  {}-{} of {}",
                self.first + 1,
                self.first + self.shown,
                page.rows.len()
            );
        }
        let inside = canvas.panel(area, &self.title, &footer);
        canvas.rows(inside, &page.rows[self.first..]);
    }

    fn handle(&mut self, _: &mut Context, event: Event) -> Go {
        let rows = match event {
            Event::Action(Action::Back | Action::Choose)
            | Event::Pointer(Pointer::Click | Pointer::RightClick, _) => return Go::Pop,
            Event::Action(Action::Up) => -1,
            Event::Action(Action::Down) => 1,
            Event::Action(Action::PageUp) => -(self.shown as isize),
            Event::Action(Action::PageDown) => self.shown as isize,
            Event::Pointer(Pointer::ScrollUp, _) => -3,
            Event::Pointer(Pointer::ScrollDown, _) => 3,
            _ => 0,
        };
        self.first = self.first.saturating_add_signed(rows);
        Go::Stay
    }
}

pub fn notice(notices: Vec<String>) -> Box<dyn Screen> {
    let write = move |_: &Context, page: &mut Page| {
        for notice in &notices {
            page.gap();
            page.text(
                if notice.contains(std::path::is_separator) {
                    notice.clone()
                } else {
                    text::capitalised(notice)
                },
                Ink::Text,
            );
        }
    };
    Box::new(Reader { width: 72, ..Reader::new("Notice", write) })
}

pub fn message_log() -> Box<dyn Screen> {
    let write = |context: &Context, page: &mut Page| {
        for line in context.session.iter().flat_map(|session| session.log()) {
            page.hanging(&format!("{:>5} ", line.turn), line.to_string(), line.tone.into());
        }
    };
    Box::new(Reader::new("Message log", write).at_the_end())
}
