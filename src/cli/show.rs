use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::card::{Card, Library};
use super::options::Options;
use super::output::{Failure, Outcome, Output, tell};
use crate::base::{SlotId, kind, text};
use crate::content::{Content, DEFINITIONS, Entry, Rarity};
use crate::skills::{Amount, BuiltIn, Event, Tag};
use crate::xml::Key;

/// Print a definition as loaded, with its generated text and where it is found; or list them
#[derive(Debug, Args)]
pub struct Show {
    /// The definition's id. Without one, every definition that fits the filters is listed
    id: Option<String>,
    /// Only this kind of definition, such as item or monster
    #[arg(long)]
    kind: Option<String>,
    /// Only what has this tag, or asks for it
    #[arg(long)]
    tag: Option<String>,
    /// Only what hears or raises this event
    #[arg(long)]
    event: Option<String>,
    /// Only what can be found on this floor
    #[arg(long, value_name = "N")]
    floor: Option<i32>,
    /// Write the art as a PNG contact sheet instead: all of it, or that of the id
    #[arg(long, value_name = "FILE", conflicts_with_all = ["kind", "tag", "event", "floor", "slot_word"])]
    sheet: Option<PathBuf>,
}

type Filter<'f> = Box<dyn Fn(&Entry) -> bool + 'f>;

impl Show {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let content = &*options.content()?;
        if let Some(path) = &self.sheet {
            return super::sheet::write(content, self.id.as_deref(), path, out);
        }
        let library = Library::of(content);
        let filters = self.filters(content, &library.entries, options.slot_word.as_deref())?;
        let mut chosen: Vec<_> = library.entries.iter().enumerate().collect();
        chosen.retain(|(_, entry)| filters.iter().all(|fits| fits(entry)));
        if let Some(id) = &self.id {
            let id = text::fold(&text::tidy(id)).into_owned();
            let known: Vec<_> = chosen.iter().map(|(_, entry)| entry.id).collect();
            chosen.retain(|(_, entry)| text::fold(entry.id) == id);
            // A sprite bears the id of what it pictures, and is shown only if it is asked for.
            if chosen.len() > 1 {
                chosen.retain(|(_, entry)| entry.key.id::<kind::Sprite>().is_none());
            }
            if chosen.is_empty() {
                return Err(Failure::Input(text::unknown("definition", &id, known.into_iter())));
            }
        } else if chosen.is_empty() {
            tell("No definition fits.");
        } else if !out.is_json {
            return list(chosen.iter().map(|&(index, _)| library.row(index)).collect(), out);
        }
        chosen.iter().enumerate().try_for_each(|(nth, &(index, _))| {
            let gap = if nth == 0 { "" } else { "\n" };
            out.record(&library.card(index), |card: &Card| format!("{gap}{card}"))
        })
    }

    fn filters<'f>(
        &self,
        content: &'f Content,
        entries: &[Entry],
        slot: Option<&str>,
    ) -> Result<Vec<Filter<'f>>, Failure> {
        let mut filters: Vec<Filter> = Vec::new();
        if let Some(kind) = &self.kind {
            let element = find_kind(kind)?;
            filters.push(Box::new(move |entry| entry.key.element == element));
        }
        if let Some(slot) = slot {
            let slot: SlotId = content.require(slot).map_err(Failure::Usage)?;
            filters.push(Box::new(move |entry| entry.references().contains(&slot.into())));
        }
        if let Some(tag) = &self.tag {
            let tag = text::fold(&text::tidy(tag)).into_owned();
            let known: BTreeSet<_> = entries.iter().flat_map(tags).collect();
            if !known.contains(&*tag) {
                return Err(Failure::Usage(text::unknown("tag", &tag, known.iter().copied())));
            }
            filters.push(Box::new(move |entry| tags(entry).any(|own| own == tag)));
        }
        if let Some(event) = &self.event {
            filters.push(event_filter(content, event)?);
        }
        if let Some(floor) = self.floor {
            filters.push(floor_filter(content, entries, floor)?);
        }
        Ok(filters)
    }
}

fn find_kind(typed: &str) -> Result<&'static str, Failure> {
    let kinds: Vec<_> = DEFINITIONS.iter().map(|one| one.name.to_lowercase()).collect();
    let typed = text::fold(typed.trim());
    let index =
        kinds.iter().position(|kind| *kind == typed || typed.strip_suffix('s') == Some(kind));
    let unknown = || text::unknown("kind", &typed, kinds.iter().map(String::as_str));
    index.map(|index| DEFINITIONS[index].name).ok_or_else(|| Failure::Usage(unknown()))
}

fn tags<'c>(entry: &Entry<'c>) -> impl Iterator<Item = &'c str> + use<'c> {
    let counted = entry.all::<Amount>().into_iter().filter_map(Amount::tag);
    entry.all::<Tag>().into_iter().chain(counted).map(Tag::word)
}

fn event_filter<'f>(content: &Content, typed: &str) -> Result<Filter<'f>, Failure> {
    if let Some(event) = BuiltIn::from_word(typed.trim()) {
        return Ok(Box::new(move |entry| entry.all::<Event>().contains(&&event.into())));
    }
    let event = content.find::<kind::Event>(typed).ok_or_else(|| {
        let declared = content.all::<kind::Event>().map(|(id, _)| content.id(id));
        Failure::Usage(text::unknown(
            "event",
            typed,
            BuiltIn::WORDS.iter().copied().chain(declared),
        ))
    })?;
    Ok(Box::new(move |entry| entry.references().contains(&event.into())))
}

/// The floor's profile, what that names, and the items that the floor may be dealt.
fn floor_filter<'f>(
    content: &'f Content,
    entries: &[Entry],
    floor: i32,
) -> Result<Filter<'f>, Failure> {
    if !(1..=content.last_floor()).contains(&floor) {
        return Err(Failure::Usage(format!("floors run from 1 to {}", content.last_floor())));
    }
    let profile = Key::from(content.floor(floor));
    let named = entries.iter().filter(|entry| entry.key == profile).flat_map(Entry::references);
    let there: BTreeSet<_> = named.chain([profile]).collect();
    Ok(Box::new(move |entry| {
        let item = entry.key.id::<kind::Item>().map(|id| &content[id]);
        there.contains(&entry.key)
            || item.is_some_and(|item| item.rarity != Rarity::Never && item.floors.contains(floor))
    }))
}

fn list(rows: Vec<[String; 4]>, out: &mut Output) -> Outcome {
    /// One very long id or name does not push every row aside.
    const WIDEST: usize = 32;
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = [width(0), width(1), width(2), 0].map(|width| width.min(WIDEST));
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(widths);
        let cells = cells
            .map(|(cell, width)| cell.clone() + &" ".repeat(width.saturating_sub(cell.width())));
        out.line(cells.collect::<Vec<_>>().join("  ").trim_end())
    })
}
