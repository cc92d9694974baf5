//! Asks for a line of text.

use super::{Event, Go, Screen};
use crate::base::text;
use crate::ui::draw::{Canvas, Ink, Page};
use crate::ui::{Action, Code, Context, Group, Key, Pointer};

type Done = Box<dyn Fn(&mut Context, &str) -> Go>;

pub struct Prompt {
    title: &'static str,
    question: String,
    typed: String,
    most: usize,
    done: Done,
}

impl Prompt {
    pub fn open(
        title: &'static str,
        question: impl Into<String>,
        most: usize,
        done: impl Fn(&mut Context, &str) -> Go + 'static,
    ) -> Box<dyn Screen> {
        Box::new(Self {
            title,
            question: question.into(),
            typed: String::new(),
            most,
            done: Box::new(done),
        })
    }
}

pub(super) fn edit(typed: &mut String, key: Key, most: usize) {
    match key.typed() {
        Some(character) if typed.chars().count() < most => typed.push(character),
        Some(_) => {}
        None => _ = typed.pop(),
    }
}

/// As one line, and as far as it fits.
pub(super) fn paste(typed: &mut String, pasted: &str, most: usize) {
    let line = text::tidy(pasted);
    let gap = (pasted.starts_with(' ') && !typed.is_empty()).then_some(' ');
    let characters = gap.into_iter().chain(line.chars().filter(|&one| !text::is_command(one)));
    typed.extend(characters.take(most.saturating_sub(typed.chars().count())));
}

impl Screen for Prompt {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let mut page = Page::new(54);
        page.text(&self.question, Ink::Text);
        page.gap();
        page.hanging("> ", format!("{}_", self.typed), Ink::Bright);
        let footer =
            context.key_hints(Group::Menus, &[(Action::Choose, "done"), (Action::Back, "cancel")]);
        let inside = canvas.panel(canvas.middle(58, page.height() + 2), self.title, &footer);
        canvas.page(inside, &page);
        canvas.frame.caret =
            inside.positions().filter(|&at| canvas.frame.buffer[at].symbol() == "_").last();
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        match event {
            Event::Action(Action::Choose) if !self.typed.trim().is_empty() => {
                return Go::PopThen(Box::new((self.done)(context, self.typed.trim())));
            }
            Event::Action(Action::Choose | Action::Back)
            | Event::Pointer(Pointer::RightClick, _) => return Go::Pop,
            Event::Key(key) if self.takes_as_text(key) => edit(&mut self.typed, key, self.most),
            _ => {}
        }
        Go::Stay
    }

    fn paste(&mut self, pasted: &str) {
        paste(&mut self.typed, pasted, self.most);
    }

    fn takes_as_text(&self, key: Key) -> bool {
        key.typed().is_some() || key.code() == Code::Backspace
    }
}
