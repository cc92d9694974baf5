//! What examining a tile says of it.

use super::cards::{glossary, item_card};
use super::monster_card::monster_card;
use crate::base::{PickupId, Pos, text};
use crate::content::{Content, Source};
use crate::engine::{Prop, View};
use crate::skills::{Attribute, Wear};
use crate::ui::draw::{Ink, Page, Row, Subject};

/// Whatever is known to be on a tile; empty for plain floor and wall. A prop that is `shown` already is left out.
pub fn tile_card(view: &View, pos: Pos, shown: Option<&Prop>, width: u16) -> Page {
    let (mut page, content) = (Page::new(width), view.content());
    if let Some(monster) = view.creature_at(pos).filter(|creature| !creature.who().is_hero()) {
        monster_card(&mut page, view, monster);
        page.lore(Subject::of_creature(monster.kind(), view).lore(content));
    }
    for prop in
        view.props_at(pos).filter(|&prop| !shown.is_some_and(|shown| std::ptr::eq(shown, prop)))
    {
        page.gap();
        prop_card(&mut page, view, prop);
    }
    if let Some(terrain) = view.tile(pos).and_then(|tile| tile.terrain()) {
        page.gap();
        page.row(
            Row::new(text::capitalised(&content[terrain].name), Ink::Bright)
                .icon(Subject::Terrain(terrain)),
        );
        page.bullets(content.lines(Source::Terrain(terrain)), Ink::Skill);
        let skills = content[terrain].skills.skills.iter().enumerate();
        let limits = skills.filter_map(|(index, skill)| skill.limit(view.wear_at(pos)?.of(index)));
        limits.for_each(|limit| page.text(format!("On this tile, {limit}."), Ink::Hint));
        glossary(&mut page, content, [Source::Terrain(terrain)]);
    }
    if view.threatened_tiles().contains(&pos) {
        page.gap();
        page.text("An announced attack will strike here.", Ink::Bad);
    }
    if view.stairs() == Some(pos) {
        page.gap();
        page.row(Row::new(format!("Stairs to floor {}", view.floor() + 1), Ink::Bright));
        page.text(
            if view.boss_lives() {
                "They are shut while the boss lives."
            } else {
                "There is no way back up."
            },
            Ink::Text,
        );
    }
    page
}

fn prop_card(page: &mut Page, view: &View, prop: &Prop) {
    let (content, subject) = (view.content(), Subject::of_prop(prop));
    let title = Row::new(subject.name(content), Ink::Bright).icon(subject);
    let luck = view.hero().attribute(Attribute::Luck);
    match *prop {
        Prop::Item { item, ref wear, .. } => {
            item_card(page, content, item, wear, luck);
            glossary(page, content, [Source::Item(item)]);
        }
        Prop::Pouch { pouch, .. } => {
            let source = Source::Consumable(pouch.consumable);
            page.row(title.right(format!("x{}", pouch.count), Ink::Dim));
            page.bullets(content.skill_lines(source, luck, &Wear::NONE), Ink::Skill);
            glossary(page, content, [source]);
            if let Some(Some(first)) = view.belt().first()
                && !view.has_room_for(pouch.consumable)
            {
                let left = content.noun(Source::Consumable(first.consumable)).the();
                page.text(format!("Your belt is full: to take this, you leave {left}."), Ink::Gold);
            }
        }
        Prop::Offer { pickup, .. } => {
            let price = content[pickup].price.0;
            let price = if price > 0 { format!("{price} gold") } else { String::new() };
            page.row(title.right(price, Ink::Gold));
            pickup_card(page, content, pickup);
        }
        Prop::Pickup(pickup) | Prop::Treasure(pickup) => {
            page.row(title);
            pickup_card(page, content, pickup);
        }
        Prop::Chest(..) => {
            page.row(title);
            page.text("Walk into it to open it.", Ink::Text);
        }
    }
    page.lore(subject.lore(content));
}

fn pickup_card(page: &mut Page, content: &Content, pickup: PickupId) {
    page.bullets(content.lines(Source::Pickup(pickup)), Ink::Skill);
    glossary(page, content, [Source::Pickup(pickup)]);
}
