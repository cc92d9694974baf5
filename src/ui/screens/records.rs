//! The way in to all that a slot remembers, and its personal bests.

use super::menu::Shape;
use super::{Entry, Menu, Screen, Sheet, about_progress, calendar, codex, legacies, past_runs};
use crate::base::{kind, text};
use crate::content::Content;
use crate::store::Claim;
use crate::ui::Action;
use crate::ui::draw::{Ink, Row};

pub fn records() -> Box<dyn Screen> {
    Menu::open("Records", Shape::List, |context| {
        about_progress(context, |_, progress| {
            let totals =
                [(progress.runs, "run"), (progress.wins, "win"), (progress.floors, "floor")];
            Sheet::new(vec![
                Entry::opens("Past runs", past_runs::past_runs),
                Entry::opens("Codex of items", codex::items),
                Entry::opens("Codex of monsters", codex::monsters),
                Entry::opens("Legacies", legacies::legacies),
                Entry::opens("Personal bests", bests),
                Entry::opens("Daily calendar", calendar::calendar),
            ])
            .with_intro(totals.map(|(count, noun)| text::counted(count, noun)).join(", "))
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
        about_progress(context, |content, progress| {
            let mut bests: Vec<(String, &Claim)> = Vec::new();
            for (mode, characters) in &progress.bests {
                bests.extend(characters.iter().map(|(character, best)| {
                    (
                        format!(
                            "{}, {}",
                            character_name(content, character),
                            mode_name(content, mode)
                        ),
                        best,
                    )
                }));
            }
            let dailies =
                progress.ranked_days.iter().filter_map(|(day, run)| Some((day, run.as_ref()?)));
            let daily = dailies.max_by_key(|(_, run)| run.merit());
            bests.extend(daily.map(|(day, run)| (format!("Daily of {day}"), run)));
            bests.sort_by_key(|(_, best)| std::cmp::Reverse(best.merit()));
            let entry = |(label, best): (String, &Claim)| {
                Entry::of_row(Row::new(label, Ink::Text))
                    .value(best.score.to_string())
                    .explained(text::capitalised(&format!("{best}.")))
            };
            Sheet::new(bests.into_iter().map(entry).collect())
                .with_intro("The best ranked run with each character and mode.")
                .with_hints(&[(Action::Back, "back")])
        })
    })
}
