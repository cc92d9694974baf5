//! What a menu shows: its entries, and what each does.

use crate::base::text;
use crate::ui::draw::{Ink, Page, Row};
use crate::ui::screens::{Go, Screen};
use crate::ui::{Action, Context};

type Act = Box<dyn FnOnce(&mut Context) -> Go>;
type Detail = Box<dyn Fn(&Context, &mut Page)>;

pub struct Entry {
    pub(super) row: Row,
    pub(super) detail: Option<Detail>,
    /// What each action does while it is selected.
    pub(super) acts: Vec<(Action, Act)>,
    /// An action that chooses it wherever the selection is.
    pub(super) shortcut: Option<Action>,
}

impl Entry {
    pub fn new(
        label: impl Into<String>,
        choose: impl FnOnce(&mut Context) -> Go + 'static,
    ) -> Self {
        Self::of_row(Row::new(label, Ink::Text)).when(Action::Choose, choose)
    }

    pub fn opens(
        label: impl Into<String>,
        screen: impl FnOnce() -> Box<dyn Screen> + 'static,
    ) -> Self {
        Self::new(label, |_| Go::Push(screen()))
    }

    pub fn of_row(row: Row) -> Self {
        Self { row, detail: None, acts: Vec::new(), shortcut: None }
    }

    pub fn when(mut self, action: Action, act: impl FnOnce(&mut Context) -> Go + 'static) -> Self {
        self.acts.push((action, Box::new(act)));
        self
    }

    pub fn on(self, shortcut: Action) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { row: self.row.right(value, Ink::Dim), ..self }
    }

    pub fn explained(self, explanation: impl Into<String>) -> Self {
        let explanation = explanation.into();
        self.detailed(move |_, page| {
            explanation.lines().for_each(|line| page.text(line, Ink::Story))
        })
    }

    pub fn detailed(self, detail: impl Fn(&Context, &mut Page) + 'static) -> Self {
        Self { detail: Some(Box::new(detail)), ..self }
    }

    pub(super) fn matches(&self, filter: &str) -> bool {
        filter.is_empty()
            || self
                .row
                .spans
                .iter()
                .chain(&self.row.right)
                .any(|(words, _)| text::fold(words).contains(filter))
    }
}

pub struct Sheet {
    pub(super) entries: Vec<Entry>,
    pub(super) intro: String,
    pub(super) hints: &'static [(Action, &'static str)],
}

impl Sheet {
    pub fn new(entries: Vec<Entry>) -> Self {
        Self {
            entries,
            intro: String::new(),
            hints: &[(Action::Choose, "choose"), (Action::Back, "back")],
        }
    }

    /// One with nothing to choose.
    pub fn saying(intro: impl Into<String>) -> Self {
        Self::new(Vec::new()).with_intro(intro).with_hints(&[(Action::Back, "back")])
    }

    pub fn with_intro(self, intro: impl Into<String>) -> Self {
        Self { intro: intro.into(), ..self }
    }

    pub fn with_hints(self, hints: &'static [(Action, &'static str)]) -> Self {
        Self { hints, ..self }
    }

    pub fn len(&self) -> u16 {
        self.entries.len().min(1000) as u16
    }

    pub fn detail(&self, context: &Context, selected: usize, width: u16) -> Page {
        let mut page = Page::new(width);
        if let Some(detail) = self.entries.get(selected).and_then(|entry| entry.detail.as_ref()) {
            detail(context, &mut page);
        }
        page
    }
}
