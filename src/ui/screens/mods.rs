//! Switching on and ordering the mods in the folder beside the saves.

use super::menu::Shape;
use super::reader::Reader;
use super::{Entry, Go, Menu, Sheet, popups};
use crate::ui::{Action, Context};

pub fn entry(context: &Context) -> Entry {
    let value = match context.mod_paths().len() {
        0 => "none on".into(),
        on => format!("{on} on"),
    };
    Entry::opens("Mods", || Menu::open("Mods", Shape::List, sheet))
        .value(value)
        .explained("Mods apply to new runs, and never to the daily.")
}

fn sheet(context: &mut Context) -> Sheet {
    let entry =
        |name: String| {
            let position = context.settings.mods.iter().position(|on| *on == name);
            let change = |edit: fn(&mut Vec<String>, Option<usize>, String)| {
                let name = name.clone();
                move |context: &mut Context| apply(context, |mods| edit(mods, position, name))
            };
            let toggle = change(|mods, position, name| match position {
                Some(position) => _ = mods.remove(position),
                None => mods.push(name),
            });
            Entry::new(&name, toggle)
                .when(Action::Left, change(|mods, position, _| shift(mods, position, -1)))
                .when(Action::Right, change(|mods, position, _| shift(mods, position, 1)))
                .value(position.map_or_else(
                    || "off".into(),
                    |position| format!("on, applied #{}", position + 1),
                ))
        };
    let entries: Vec<Entry> = context.saves.installed_mods().into_iter().map(entry).collect();
    let advice = if entries.is_empty() {
        "Put a mod's folder or XML file in"
    } else {
        "A later mod patches an earlier one. They are in"
    };
    Sheet::new(entries)
        .with_intro(format!("{advice}\n{}", context.saves.mods_folder().display()))
        .with_hints(&[
            (Action::Choose, "on or off"),
            (Action::Left, "earlier"),
            (Action::Right, "later"),
            (Action::Back, "back"),
        ])
}

/// Keeps the change only if the content loads with it.
fn apply(context: &mut Context, edit: impl FnOnce(&mut Vec<String>)) -> Go {
    let before = context.settings.mods.clone();
    edit(&mut context.settings.mods);
    match context.bundle().load().into_result() {
        Err(errors) if context.content.is_ok() => {
            context.settings.mods = before;
            Go::Push(Box::new(Reader::new(
                "That would not load, so nothing was changed",
                move |_, page| popups::problems(page, &errors),
            )))
        }
        content => {
            context.content = content;
            context.change_settings(|_| {});
            Go::Stay
        }
    }
}

fn shift(mods: &mut [String], position: Option<usize>, by: isize) {
    if let Some(from) = position {
        mods.swap(from, from.saturating_add_signed(by).min(mods.len() - 1));
    }
}
