//! The side panel: the hero, what is in view, what is worn, and the keys that matter now.

use ratatui::layout::{Position, Rect};

use super::hero_panel;
use crate::base::{ItemId, Pos};
use crate::content::Source;
use crate::engine::{CreatureView, Intent, Prop, View};
use crate::skills::Attribute;
use crate::ui::draw::{Canvas, Ink, Mark, Page, Row, Spot, Subject};
use crate::ui::session::Session;
use crate::ui::{Context, words};

/// How many monsters are listed, and how many things.
const MOST: usize = 40;
/// How many of the nearest monsters have a forecast here. The rest have theirs on their cards.
const FORETOLD: usize = 8;

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    context: &Context,
    session: &Session,
    keys: &[String],
) {
    let (view, cursor) =
        (session.game().view(), canvas.frame.scene.as_ref().and_then(|map| map.cursor));
    let mut pages = [(); 3].map(|()| Page::new(area.width));
    let [worn, usable, hints] = &mut pages;
    view.hero().items().for_each(|item| worn.row(worn_row(&view, item, &session.fired)));
    for (number, ability) in session.ability_keys(&view).all() {
        usable.row(words::ability_row(context, &view, ability).at(Spot::Entry(number)));
    }
    keys.iter().for_each(|line| hints.text(line, Ink::Dim));
    let [worn, usable, hints] = pages.map(|page| canvas.fitted(&page, area.width));
    let numbers = canvas.fitted(&hero_panel::numbers(&view, area.width), area.width);
    let mut now = hero_panel::states(&view, area.width);
    now.row(Row::default());
    list(&mut now, canvas, &view, cursor);
    let now = canvas.fitted(&now, area.width);

    // What is in view matters most, so the gear shrinks to a row of icons when it needs the room.
    let room = area.height.saturating_sub(numbers.height() + hints.height());
    let spare = room.saturating_sub(now.height() + 1);
    let usable_height = usable.height().min(spare.max(area.height / 3));
    let has_room = usable_height + worn.height() <= spare;
    let worn_height = if has_room { worn.height() } else { worn.height().min(1) };
    let now_height = room.saturating_sub(usable_height + worn_height);
    let mut top = area.y;
    let [numbers_area, now_area, worn_area, usable_area, hints_area] =
        [numbers.height(), now_height, worn_height, usable_height, hints.height()].map(|height| {
            top += height;
            Rect { y: top - height, height, ..area }.intersection(area)
        });
    canvas.page(numbers_area, &numbers);
    canvas.page(hints_area, &hints);
    canvas.page(usable_area, &usable);
    canvas.page(now_area, &now);
    if has_room {
        return canvas.page(worn_area, &worn);
    }
    for (index, item) in (0..area.width / 2).zip(view.hero().items()) {
        canvas.icon(Position::new(area.x + 2 * index, worn_area.y), Subject::Item(item));
    }
}

fn worn_row(view: &View, item: ItemId, fired: &[Source]) -> Row {
    let definition = &view.content()[item];
    let row = match fired.contains(&Source::Item(item)) {
        true => Row::new(&*definition.name, Ink::Bright).right("*", Ink::Skill),
        false => Row::new(&*definition.name, Ink::Rarity(definition.rarity)),
    };
    row.icon(Subject::Item(item))
}

/// The monsters and then the props, nearest first. The one under the `cursor` is highlighted.
fn list(page: &mut Page, canvas: &Canvas, view: &View, cursor: Option<Pos>) {
    let (content, here, monsters) = (view.content(), view.hero().pos(), view.monsters());
    let mut props: Vec<_> = view.props().filter(|&(pos, _)| view.is_visible(pos)).collect();
    props.sort_by_key(|(pos, prop)| (!matches!(prop, Prop::Item { .. }), pos.steps_to(here)));
    let left_out = monsters.len().saturating_sub(MOST) + props.len().saturating_sub(MOST);
    let monsters = monsters.iter().take(MOST).enumerate().map(|(nearer, &monster)| {
        (
            monster.pos(),
            Subject::of_creature(monster.kind(), view),
            monster_rows(view, monster, nearer < FORETOLD, page.width()),
        )
    });
    let props = props.into_iter().take(MOST);
    let props = props.map(|(pos, prop)| (pos, Subject::of_prop(prop), vec![prop_row(view, prop)]));
    let entries: Vec<_> = monsters.chain(props).collect();
    let looks: Vec<_> = entries
        .iter()
        .map(|&(_, subject, _)| (subject, subject.name(content), canvas.glyph(subject, content).0))
        .collect();

    for (index, (pos, subject, mut rows)) in entries.into_iter().enumerate() {
        let (_, name, glyph) = looks[index];
        // Two potions of a kind need no telling apart, but two toads do.
        let is_unique = matches!(subject, Subject::Monster(_) | Subject::Item(_));
        let has_twin = looks.iter().enumerate().any(|(other, look)| {
            other != index
                && (look.1 == name || look.2 == glyph)
                && (is_unique || look.0 != subject)
        });
        if has_twin {
            rows[0].spans.push((format!(" {}", words::bearing(here, pos)), Ink::Story));
        }
        rows[0].is_highlighted = cursor == Some(pos);
        rows.into_iter().for_each(|row| page.row(row.at(Spot::Tile(pos))));
    }
    if left_out > 0 {
        page.text(format!("and {left_out} farther off"), Ink::Dim);
    }
}

fn prop_row(view: &View, prop: &Prop) -> Row {
    let (content, subject) = (view.content(), Subject::of_prop(prop));
    let row = match *prop {
        Prop::Item { item, price, .. } => {
            let row = Row::new(subject.name(content), Ink::Rarity(content[item].rarity));
            price.into_iter().fold(row, |row, price| {
                row.right(
                    format!("${price}"),
                    if price <= view.gold() { Ink::Gold } else { Ink::Bad },
                )
            })
        }
        _ => Row::new(subject.name(content), Ink::Dim),
    };
    row.icon(subject)
}

fn monster_rows(view: &View, monster: CreatureView, is_foretold: bool, width: u16) -> Vec<Row> {
    let subject = Subject::of_creature(monster.kind(), view);
    let (health, most) = (monster.health(), monster.attribute(Attribute::Vitality));
    let state = Mark::of(monster).map(|mark| format!("{} ", mark.glyph().0)).unwrap_or_default();
    let name = Row::new(subject.name(view.content()), Ink::Text)
        .icon(subject)
        .right(format!("{state}{health}"), Ink::of_health(health, most));
    let mut states = Page::new(width.saturating_sub(2));
    for (state, ink) in words::states(view, monster) {
        states.flow(" ", &state, ink);
    }
    hero_panel::passing_causes(&mut states, view, monster);
    let states = states.rows.into_iter().map(|mut row| {
        row.spans.insert(0, ("  ".into(), Ink::Text));
        row
    });
    let warning = match monster.is_winding_up().then(|| monster.intent()) {
        Some(Intent::Release { ability, turns }) => Some(Row::new(
            format!("  {} in {turns}", words::ability_name(view.content(), ability)),
            Ink::Bad,
        )),
        _ => None,
    };
    let has_odds = is_foretold && monster.is_enemy() && warning.is_none();
    let odds = if has_odds { words::odds_in_brief(view, monster, width) } else { Vec::new() };
    [name].into_iter().chain(warning).chain(odds).chain(states).collect()
}
