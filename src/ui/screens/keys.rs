//! Rebinding keys in the game.

use super::menu::Shape;
use super::{Entry, Event, Go, Menu, Screen, Sheet};
use crate::ui::bindings::Bindings;
use crate::ui::draw::{Canvas, Ink, Page};
use crate::ui::{Action, Context, Group, Key, Pointer};

pub fn keys(group: Group) -> Box<dyn Screen> {
    let title = ["Keys: play", "Keys: menus", "Keys: targeting", "Keys: replay"][group as usize];
    Menu::open(title, Shape::List, move |context| {
        let entry = |action: Action| {
            let reset = move |context: &mut Context| {
                let usual: Vec<Key> = Bindings::default().keys(group, action).collect();
                rebind(context, group, action, &usual);
                Go::Stay
            };
            Entry::opens(group.label(action).unwrap_or_default(), move || {
                Box::new(Capture { group, action, clash: None })
            })
            .when(Action::Reset, reset)
            .value(context.settings.bindings.names(group, action))
        };
        Sheet::new(group.actions().map(entry).collect()).with_hints(&[
            (Action::Choose, "add or remove a key"),
            (Action::Reset, "reset"),
            (Action::Back, "back"),
        ])
    })
}

/// Refuses a change that would leave the menus impossible to work.
fn rebind(context: &mut Context, group: Group, action: Action, keys: &[Key]) {
    let mut bindings = context.settings.bindings.clone();
    bindings.set(group, action, keys);
    let vital = [Action::Down, Action::Choose, Action::Back];
    match vital.into_iter().find(|&vital| bindings.keys(Group::Menus, vital).next().is_none()) {
        Some(vital) => {
            context.tell(format!("Menus need a key for `{vital}`; give it another first."))
        }
        None => context.change_settings(|settings| settings.bindings = bindings),
    }
}

/// Waits for the key to add to an action, or to take from it.
struct Capture {
    group: Group,
    action: Action,
    /// A key that was pressed once, and the action that has it.
    clash: Option<(Key, Action)>,
}

impl Screen for Capture {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let label = |action| self.group.label(action).unwrap_or_default();
        let mut page = Page::new(54);
        page.text(
            format!("Its keys: {}", context.settings.bindings.names(self.group, self.action)),
            Ink::Text,
        );
        page.gap();
        match self.clash {
            None => page.text("Press a key to add it, or one of its own to remove it.", Ink::Bright),
            Some((key, other)) => page.text(format!("{key} is already \"{}\". Press it again to move it here, or any other key to cancel.", label(other)), Ink::Bad),
        }
        let inside = canvas.panel(canvas.middle(58, page.height() + 2), label(self.action), "");
        canvas.page(inside, &page);
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        let key = match event {
            Event::Key(key) if self.clash.is_none_or(|(first, _)| first == key) => key,
            Event::Key(_) | Event::Pointer(Pointer::Click | Pointer::RightClick, _) => {
                return Go::Pop;
            }
            _ => return Go::Stay,
        };
        if !key.has_name() {
            context.tell("That key cannot be bound.");
            return Go::Pop;
        }
        let (bindings, group, action) = (&context.settings.bindings, self.group, self.action);
        let holder = bindings.action(group, key);
        if let Some(other) = holder.filter(|&other| other != action && self.clash.is_none()) {
            self.clash = Some((key, other));
            return Go::Stay;
        }
        let keys: Vec<Key> = bindings
            .keys(group, action)
            .filter(|&own| own != key)
            .chain((holder != Some(action)).then_some(key))
            .collect();
        rebind(context, group, action, &keys);
        Go::Pop
    }

    fn takes_as_text(&self, _: Key) -> bool {
        true
    }
}
