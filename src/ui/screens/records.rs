//! The way in to all that a slot remembers, and its personal bests.

use super::menu::Shape;
use super::{Entry, Menu, Screen, Sheet, about_progress, calendar, codex, legacies, past_runs};
use crate::base::{kind, text};
use crate::content::Content;
use crate::store::{Bests, Claim};
use crate::ui::Action;
use crate::ui::draw::{Ink, Row};

pub fn records() -> Box<dyn Screen> {
    Menu::open("Records", Shape::List, |context| {
        about_progress(context, |content, progress| {
            let floors = progress.floors(content);
            let totals = [(progress.runs, "run"), (progress.wins, "win"), (floors, "floor")];
            let mut intro = totals.map(|(count, noun)| text::counted(count, noun)).join(", ");
            if progress.modded_runs > 0 {
                intro += &format!("; {} with mods", text::counted(progress.modded_runs, "run"));
            }
            Sheet::new(vec![
                Entry::opens("Past runs", past_runs::past_runs),
                Entry::opens("Codex of items", codex::items),
                Entry::opens("Codex of monsters", codex::monsters),
                Entry::opens("Codex of consumables", codex::consumables),
                Entry::opens("Legacies", legacies::legacies),
                Entry::opens("Personal bests", bests),
                Entry::opens("Daily calendar", calendar::calendar),
            ])
            .with_intro(intro)
        })
    })
}

/// The id stands in for the name of a character whose mod is gone.
pub(super) fn character_name<'a>(content: &'a Content, id: &'a str) -> &'a str {
    content.find::<kind::Character>(id).map_or(id, |id| &content[id].name)
}

pub(super) fn mode_name<'a>(content: &'a Content, id: &'a str) -> &'a str {
    content.find::<kind::Mode>(id).map_or(id, |id| &content[id].name)
}

fn bests() -> Box<dyn Screen> {
    Menu::open("Personal bests", Shape::List, |context| {
        let days = context.ranked_days().unwrap_or_default();
        about_progress(context, |content, progress| {
            let daily = days.best().map(|(day, run)| (format!("Daily of {day}"), run));
            let stock = best_entries(labelled(content, &progress.bests, "").chain(daily));
            let modded = best_entries(labelled(content, &progress.modded_bests, ", with mods"));
            Sheet::new(stock.chain(modded).collect())
                .with_intro("The best ranked run with each character and mode.")
                .with_hints(&[(Action::Back, "back")])
        })
    })
}

fn labelled<'b>(
    content: &Content,
    bests: &'b Bests,
    mark: &str,
) -> impl Iterator<Item = (String, &'b Claim)> {
    bests.iter().flat_map(move |(mode, characters)| {
        characters.iter().map(move |(character, best)| {
            let (character, mode) = (character_name(content, character), mode_name(content, mode));
            (format!("{character}, {mode}{mark}"), best)
        })
    })
}

/// The best first.
fn best_entries<'b>(
    bests: impl Iterator<Item = (String, &'b Claim)>,
) -> impl Iterator<Item = Entry> {
    let mut bests: Vec<_> = bests.collect();
    bests.sort_by_key(|(_, best)| std::cmp::Reverse(best.merit()));
    bests.into_iter().map(|(label, best)| {
        Entry::of_row(Row::new(label, Ink::Text))
            .value(best.score.to_string())
            .explained(text::capitalised(&format!("{best}.")))
    })
}
