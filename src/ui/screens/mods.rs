//! Switching on and ordering the mods in the folder beside the saves.

use super::menu::Shape;
use super::reader::Reader;
use super::{Entry, Go, Menu, Sheet, popups};
use crate::base::text;
use crate::ui::context::installed_as;
use crate::ui::{Action, Context};

pub fn entry(context: &Context) -> Entry {
    let value = match context.mod_paths().len() {
        0 => "none on".into(),
        on => format!("{on} on"),
    };
    let value = match context.missing_mods().len() {
        0 => value,
        missing => format!("{value}, {missing} missing"),
    };
    Entry::opens("Mods", || Menu::open("Mods", Shape::List, sheet))
        .value(value)
        .explained("Mods apply to new runs, and never to the daily.")
}

fn sheet(context: &mut Context) -> Sheet {
    let installed = context.saves.installed_mods();
    let entry = |name: String| {
        let is_it = |on: &String| *installed_as(&installed, on).unwrap_or(on) == name;
        let position = context.settings.mods.iter().position(is_it);
        let change = |edit: fn(&mut Vec<String>, Option<usize>, String)| {
            let name = name.clone();
            move |context: &mut Context| apply(context, |mods| edit(mods, position, name))
        };
        let toggle = change(|mods, position, name| match position {
            Some(position) => _ = mods.remove(position),
            None => mods.push(text::tidy(&name).into_owned()),
        });
        Entry::new(&name, toggle)
            .when(Action::Left, change(|mods, position, _| shift(mods, position, -1)))
            .when(Action::Right, change(|mods, position, _| shift(mods, position, 1)))
            .value(match position {
                None => "off".into(),
                Some(_) if !installed.contains(&name) => "on, but missing".into(),
                Some(position) => format!("on, applied #{}", position + 1),
            })
    };
    let names = installed.iter().cloned().chain(context.missing_mods());
    let entries: Vec<Entry> = names.map(entry).collect();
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
            let mods = std::mem::replace(&mut context.settings.mods, before);
            context.change_settings(|settings| settings.mods = mods);
            Go::Stay
        }
    }
}

fn shift(mods: &mut [String], position: Option<usize>, by: isize) {
    if let Some(from) = position {
        mods.swap(from, from.saturating_add_signed(by).min(mods.len() - 1));
    }
}
