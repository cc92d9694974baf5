//! A slot's finished runs, each with its summary and its replay a key away.

use std::cell::Cell;
use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use super::menu::Shape;
use super::reader::Reader;
use super::records::{character_name, mode_name};
use super::{Entry, Go, Menu, Screen, Sheet, attempt, watch};
use crate::base::text;
use crate::content::Content;
use crate::store::{Finish, Library, PastRun, Replay};
use crate::ui::draw::{Ink, Row};
use crate::ui::{Action, Context};

/// Runs are listed this many at a time.
const BATCH: usize = 100;

struct Order {
    name: &'static str,
    /// It is given the newest first, and keeps that order among equals.
    sort: fn(&mut [&PastRun]),
}

const ORDERS: [Order; 5] = [
    Order { name: "newest first", sort: |_| {} },
    Order {
        name: "by score",
        sort: |runs| runs.sort_by_key(|run| (run.header.is_modded(), Reverse(run.result.merit()))),
    },
    Order {
        name: "by depth",
        sort: |runs| {
            let depth = |run: &PastRun| (run.result.outcome == Finish::Won, run.result.floor);
            runs.sort_by_key(|run| (run.header.is_modded(), Reverse(depth(run))))
        },
    },
    Order { name: "by character", sort: |runs| runs.sort_by_key(|&run| &run.header.character) },
    Order { name: "oldest first", sort: |runs| runs.reverse() },
];

#[derive(Clone, Copy)]
struct Listing {
    order: usize,
    shown: usize,
}

pub fn past_runs() -> Box<dyn Screen> {
    let listing = Rc::new(Cell::new(Listing { order: 0, shown: BATCH }));
    Menu::open("Past runs", Shape::Table, move |context| {
        let content = context.content().ok().cloned();
        match (content, context.slot().and_then(|slot| slot.history())) {
            (_, Err(error)) => Sheet::saying(error.to_string()),
            (Some(content), Ok(history)) if !history.runs.is_empty() => {
                sheet(&content, &history.runs, &listing)
            }
            _ => Sheet::saying("No run has been finished yet."),
        }
    })
}

fn sheet(content: &Content, runs: &[PastRun], listing: &Rc<Cell<Listing>>) -> Sheet {
    let Listing { order, shown } = listing.get();
    let mut sorted: Vec<&PastRun> = runs.iter().rev().collect();
    (ORDERS[order].sort)(&mut sorted);
    let change = |to: Listing| {
        let listing = Rc::clone(listing);
        move |_: &mut Context| {
            listing.set(to);
            Go::Stay
        }
    };
    let more = (shown < runs.len())
        .then(|| Entry::new("More...", change(Listing { order, shown: shown + BATCH })));
    let entries = sorted.iter().take(shown).map(|run| entry(content, run)).chain(more);
    let resorted = Listing { order: (order + 1) % ORDERS.len(), shown };
    Sheet::new(entries.map(|entry| entry.when(Action::Sort, change(resorted))).collect())
        .with_intro(format!("{}, {}", text::counted(runs.len() as u32, "run"), ORDERS[order].name))
        .with_hints(&[
            (Action::Choose, "summary"),
            (Action::Watch, "replay"),
            (Action::Sort, "sort"),
            (Action::Back, "back"),
        ])
}

fn entry(content: &Content, run: &PastRun) -> Entry {
    let PastRun { header, result, killer, .. } = run;
    let day = header.started.map(|when| when.strftime("%Y-%m-%d").to_string()).unwrap_or_default();
    let kind = match header.daily {
        Some(daily) => ["Practice", "Daily"][usize::from(daily.ranked)],
        None if header.is_modded() => "Modded",
        None if header.mutators.is_empty() => mode_name(content, &header.mode),
        None => "Custom",
    };
    let (fate, ink) = match result.outcome {
        Finish::Won => ("won", Ink::Good),
        Finish::Died => (killer.as_deref().unwrap_or("died"), Ink::Text),
        Finish::Abandoned => ("gave up", Ink::Dim),
    };
    let character = character_name(content, &header.character);
    let row = Row::new(format!("{day:<10} {character:<11.11}{kind:<10.10}"), Ink::Text)
        .and(format!("floor {:<3}", result.floor), Ink::Text)
        .and(fate, ink);
    let (for_summary, replay) = (run.clone(), run.replay.clone());
    Entry::of_row(row)
        .value(format!(" {}", result.score))
        .explained(format!(
            "{}, seed {}, edition {}{}.",
            text::capitalised(&result.to_string()),
            header.seed,
            header.edition(),
            if run.unranked { ", unranked" } else { "" }
        ))
        .when(Action::Choose, move |context| attempt(context, |it| summary(it, &for_summary)))
        .when(Action::Watch, move |context| attempt(context, |it| show_replay(it, &replay)))
}

fn summary(context: &mut Context, run: &PastRun) -> Result<Go, String> {
    let summary = context.slot().and_then(|slot| slot.summary(run));
    let summary = summary.map_err(|error| error.to_string())?;
    Ok(Go::Push(Box::new(Reader::new("Summary", move |_, page| {
        for line in summary.lines() {
            // Columns are set apart by padding, which a narrow screen has no room for.
            let row = match line.rsplit_once("    ").filter(|(left, _)| !left.trim().is_empty()) {
                Some((left, right)) => Row::new(left.trim_end(), Ink::Text).right(right, Ink::Dim),
                None => Row::new(line, Ink::Text),
            };
            if row.width() > page.width().into() {
                page.text(line, Ink::Text)
            } else {
                page.row(row)
            }
        }
    }))))
}

fn show_replay(context: &mut Context, name: &str) -> Result<Go, String> {
    let replay = context.slot().and_then(|slot| Replay::read(&slot.replays_folder().join(name)));
    let replay = Arc::new(replay.map_err(|error| error.to_string())?);
    let library = Library::new(context.content.clone().ok(), Some(context.saves.clone()));
    watch(context, replay, library)
}
