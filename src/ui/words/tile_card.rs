//! What examining a tile says of it.

use super::cards::{glossary, item_card};
use super::monster_card::monster_card;
use crate::base::{Pos, text};
use crate::content::Source;
use crate::engine::{Prop, View};
use crate::skills::{Attribute, Wear};
use crate::ui::draw::{Ink, Page, Row, Subject};

/// Whatever is known to be on a tile; empty for plain floor and wall.
pub fn tile_card(view: &View, pos: Pos, width: u16) -> Page {
    let (mut page, content) = (Page::new(width), view.content());
    if let Some(monster) = view.creature_at(pos).filter(|creature| !creature.who().is_hero()) {
        monster_card(&mut page, view, monster);
        page.lore(Subject::of_creature(monster.kind(), view).lore(content));
    }
    for prop in view.props_at(pos) {
        page.gap();
        prop_card(&mut page, view, prop);
    }
    if let Some(terrain) = view.tile(pos).and_then(|tile| tile.terrain()) {
        page.gap();
        page.row(
            Row::new(text::capitalised(&content[terrain].name), Ink::Bright)
                .icon(Subject::Terrain(terrain)),
        );
        let lines = content
            .trait_lines(Source::Terrain(terrain))
            .into_iter()
            .chain(content.terrain_lines(terrain));
        page.bullets(lines, Ink::Skill);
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
                let left = &content[first.consumable].name;
                page.text(format!("Your belt is full: taking it leaves {left}."), Ink::Gold);
            }
        }
        Prop::Offer { pickup, .. } => {
            let price = content[pickup].price.0;
            let price = if price > 0 { format!("{price} gold") } else { String::new() };
            page.row(title.right(price, Ink::Gold));
            page.text(format!("{}, if you accept.", content.pickup_line(pickup)), Ink::Skill);
            glossary(page, content, [Source::Pickup(pickup)]);
        }
        Prop::Pickup(pickup) | Prop::Treasure(pickup) => {
            page.row(title);
            page.text(format!("{}, when you step on it.", content.pickup_line(pickup)), Ink::Skill);
        }
        Prop::Chest(..) => {
            page.row(title);
            page.text("Walk into it to open it.", Ink::Text);
        }
    }
    page.lore(subject.lore(content));
}
