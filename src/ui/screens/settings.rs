//! The settings menu.

use super::menu::Shape;
use super::prompt::Prompt;
use super::{Entry, Go, Menu, Screen, Sheet, keys};
use crate::store::PlayerName;
use crate::ui::settings::SWITCHES;
use crate::ui::{Action, Colors, Context, Group, Settings};

pub fn settings() -> Box<dyn Screen> {
    Menu::open("Settings", Shape::List, |context| {
        let switch = |(_, label, explanation, field): crate::ui::settings::Switch| {
            let is_on = *field(&mut context.settings);
            changing(label, move |settings| *field(settings) ^= true)
                .value(if is_on { "on" } else { "off" })
                .explained(explanation)
        };
        let mut entries: Vec<Entry> = SWITCHES.map(switch).into();
        let next_colors = |settings: &mut Settings| {
            settings.colors = Colors::ALL[(settings.colors as usize + 1) % Colors::ALL.len()]
        };
        let colors =
            changing("Colours in the terminal", next_colors).value(context.settings.colors.word());
        entries.push(colors.explained("`auto` follows COLORTERM and NO_COLOR."));
        let keys = |group: Group| {
            Entry::opens(format!("Keys: {group}"), move || keys::keys(group))
                .explained("Any action can have several keys.")
        };
        entries.extend(Group::ALL.map(keys));
        Sheet::new(entries)
    })
}

fn changing(label: &str, change: impl Fn(&mut Settings) + Copy + 'static) -> Entry {
    let act = move |context: &mut Context| {
        context.change_settings(change);
        Go::Stay
    };
    Entry::new(label, act).when(Action::Left, act).when(Action::Right, act)
}

/// Asks for the player's name, keeps it, and goes on.
pub fn name_prompt(why: &str, then: impl Fn(&mut Context) -> Go + 'static) -> Box<dyn Screen> {
    Prompt::open("Player name", why, PlayerName::MAX, move |context, typed| {
        context.name = None;
        context.change_settings(|settings| settings.name = typed.to_owned().into());
        then(context)
    })
}

pub fn name_entry(context: &Context) -> Entry {
    let prompt = || name_prompt("It goes on the replays of runs begun from now on.", |_| Go::Stay);
    Entry::opens("Player name", prompt)
        .value(context.player_name().to_string())
        .explained("The name on your replays, and on a daily's board.")
}
