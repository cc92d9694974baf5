//! The items, monsters and consumables that a slot has met, with the player's record with each.

use std::cell::OnceCell;
use std::sync::Arc;

use super::menu::Shape;
use super::{Entry, Menu, Screen, Sheet, about_progress};
use crate::base::{kind, text};
use crate::content::{Content, Source, tag_line};
use crate::skills::Wear;
use crate::store::{Codex, ItemRecord, MonsterRecord};
use crate::ui::Action;
use crate::ui::draw::{Ink, Page, Row, Subject};
use crate::ui::words;

/// Each definition of a kind with its record, or `None` for one not yet met.
type Leaves = Vec<Option<(Source, String)>>;

pub fn items() -> Box<dyn Screen> {
    open("Codex of items", |content, codex| {
        let leaf = |(id, _)| Some((Source::Item(id), item_record(codex.item(content, id)?)));
        content.all::<kind::Item>().map(leaf).collect()
    })
}

pub fn monsters() -> Box<dyn Screen> {
    open("Codex of monsters", |content, codex| {
        let leaf =
            |(id, _)| Some((Source::Monster(id), monster_record(codex.monster(content, id)?)));
        content.all::<kind::Monster>().map(leaf).collect()
    })
}

pub fn consumables() -> Box<dyn Screen> {
    open("Codex of consumables", |content, codex| {
        let leaf = |(id, _)| {
            let record = match codex.consumable(content, id)?.carried {
                0 => "Seen, but never carried.".into(),
                runs => format!("Carried in {}.", text::counted(runs, "run")),
            };
            Some((Source::Consumable(id), record))
        };
        content.all::<kind::Consumable>().map(leaf).collect()
    })
}

fn open(title: &'static str, leaves: fn(&Content, &Codex) -> Leaves) -> Box<dyn Screen> {
    // The saved runs are opened for it, which is too much to do for each frame.
    let codex = OnceCell::new();
    Menu::open(title, Shape::Search, move |context| {
        let content = context.content().ok().cloned();
        match codex.get_or_init(|| context.slot()?.codex(content.as_ref())) {
            Ok(codex) => {
                about_progress(context, |content, _| sheet(content, leaves(content, codex)))
            }
            Err(error) => Sheet::saying(error.to_string()),
        }
    })
}

fn item_record(ItemRecord { worn, kept, wins }: ItemRecord) -> String {
    if worn == 0 {
        return "Seen, but never worn.".into();
    }
    let (runs, wins) = (text::counted(worn, "run"), text::counted(wins, "win"));
    format!("Worn in {runs}, to the end in {kept}; {wins}.")
}

fn monster_record(MonsterRecord { kills, deaths }: MonsterRecord) -> String {
    format!("You have killed {kills}; it has ended {}.", text::counted(deaths, "run"))
}

fn sheet(content: &Arc<Content>, leaves: Leaves) -> Sheet {
    let all = leaves.len();
    let mut met: Vec<_> = leaves.into_iter().flatten().collect();
    met.sort_by_key(|&(source, _)| content.source_name(source));
    let intro = format!("{} of {all} met.", met.len());
    let entry = |(source, record): (Source, String)| {
        let ink = source.item().map_or(Ink::Text, |item| Ink::Rarity(content[item].rarity));
        let row = Row::new(content.source_name(source), ink).icon(Subject::of_source(source));
        let slot = source.item().map_or("", |item| content.slot_name(content[item].slot));
        let entry = Entry::of_row(row).value(slot);
        let content = Arc::clone(content);
        entry.detailed(move |_, page| card(page, &content, source, &record))
    };
    Sheet::new(met.into_iter().map(entry).collect())
        .with_intro(intro)
        .with_hints(&[(Action::Back, "back")])
}

fn card(page: &mut Page, content: &Content, source: Source, record: &str) {
    let subject = Subject::of_source(source);
    match source {
        Source::Item(item) => words::item_card(page, content, item, &Wear::NONE, 0),
        _ => {
            page.row(Row::new(content.source_name(source), Ink::Bright).icon(subject));
            if let Source::Monster(monster) = source
                && let Some(tags) = tag_line(&content[monster].tags)
            {
                page.text(text::capitalised(&tags), Ink::Dim);
            }
            page.bullets(content.lines(source), Ink::Skill);
        }
    }
    page.gap();
    page.text(record, Ink::Good);
    page.gap();
    page.lore(subject.and_then(|subject| subject.lore(content)));
    words::glossary(page, content, [source]);
}
