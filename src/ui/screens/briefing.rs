//! What a player is told before the day's one ranked try is spent.

use jiff::civil::Date;

use super::{Entry, Go, Menu, Screen, Sheet, attempt, settings};
use crate::store::{Daily, Edition, PlayerName};
use crate::ui::runs::{self, Plan};
use crate::ui::{Action, Context};

pub fn briefing(date: Date) -> Box<dyn Screen> {
    Menu::dialog("Daily challenge", move |context| {
        let name = Some(context.player_name()).filter(|&name| *name != PlayerName::default());
        let mut entries = match name {
            Some(name) => vec![
                Entry::new(format!("Begin as {name}"), move |context| begin(context, date)),
                Entry::opens("Change the name", || settings::name_prompt(NAME_USE, |_| Go::Stay)),
            ],
            None => vec![Entry::opens("Give a name and begin", move || {
                let why = format!("{NAME_USE} The try begins when you have given it.");
                settings::name_prompt(&why, move |context| begin(context, date))
            })],
        };
        entries.push(Entry::new("Not now", |_| Go::Pop).on(Action::No));
        Sheet::new(entries).with_intro(terms(context, date).join("\n"))
    })
}

const NAME_USE: &str = "The name on your replay, and on your friends' board.";

fn terms(context: &Context, date: Date) -> Vec<String> {
    let Some(content) = context.built_in() else { return Vec::new() };
    let Daily { setup, .. } = Daily::of(date, content);
    let mut lines = vec![format!(
        "{date}, edition {}. Everyone plays the {} in the same dungeon.",
        Edition::of(content),
        content[setup.character].name
    )];
    lines.extend(setup.mutators.iter().map(|&mutator| {
        format!("- {}. {}.", content[mutator].name, content.mutator_lines(mutator).join(". "))
    }));
    lines.push(
        "You have one ranked try today, over all slots, and beginning spends it. You can quit and \
         continue. Later tries are practice."
            .into(),
    );
    let is_modded = context.content().is_ok_and(|own| !own.plays_as_stock());
    lines.extend(is_modded.then(|| "Your mods and data do not apply to it.".into()));
    lines
}

/// The briefing may have stood open past midnight, or while another game took the try.
fn begin(context: &mut Context, date: Date) -> Go {
    attempt(context, |context| {
        if runs::has_ranked_try(context, date).map_err(|error| error.to_string())? {
            return runs::start(context, Plan::Daily(date));
        }
        context.tell(format!("The ranked try of {date} is no longer open, so nothing was begun."));
        Ok(Go::Pop)
    })
}
