//! The side panel: the hero, what is in view, what is worn, and the keys that matter now.

use ratatui::layout::{Position, Rect};

use crate::base::{Pos, text};
use crate::content::Source;
use crate::engine::{CreatureView, Intent, Prop, View};
use crate::skills::Attribute;
use crate::ui::draw::{Canvas, Ink, Mark, Page, Row, Spot, Subject};
use crate::ui::{Context, words};

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    context: &Context,
    view: &View,
    fired: &[Source],
    keys: &[String],
) {
    let hero = hero(view, area.width);
    canvas.page(area, &hero, 0);
    let mut bottom = area.bottom().saturating_sub(keys.len() as u16);
    for (y, keys) in (bottom..).zip(keys) {
        canvas.print(Position::new(area.x, y), area.right(), keys, Ink::Dim);
    }

    let abilities: Vec<_> = view.abilities().take(usize::from(area.height) / 3).collect();
    for &ability in abilities.iter().rev() {
        bottom = bottom.saturating_sub(1);
        let line = Rect { y: bottom, height: 1, ..area };
        canvas.row(line, &words::ability_row(context, view, ability));
        canvas.spot(line, Spot::Entry(ability.key.into()));
    }
    let (top, in_view) = (area.y + hero.height() + 1, in_view(view));
    let worn = view.hero().items().count() as u16;
    // What is in view matters more, so the gear shrinks to a row of icons when both do not fit.
    let has_room = usize::from(top + worn + 1) + in_view.len() <= bottom.into();
    bottom = bottom.saturating_sub(if has_room { worn } else { worn.min(1) });
    for (index, item) in (0..).zip(view.hero().items()) {
        let (definition, has_fired) = (&view.content()[item], fired.contains(&Source::Item(item)));
        if has_room {
            let row = Row::new(
                &*definition.name,
                if has_fired { Ink::Bright } else { Ink::Rarity(definition.rarity) },
            );
            let row = if has_fired { row.right("*", Ink::Skill) } else { row };
            canvas
                .row(Rect { y: bottom + index, height: 1, ..area }, &row.icon(Subject::Item(item)));
        } else if index < area.width / 2 {
            canvas.icon(Position::new(area.x + 2 * index, bottom), Subject::Item(item));
        }
    }
    for (y, (row, pos)) in (top..bottom).zip(&in_view) {
        let line = Rect { y, height: 1, ..area };
        let hidden = in_view.len() - usize::from(y - top);
        if y + 1 == bottom && hidden > 1 {
            canvas.row(line, &Row::new("and more", Ink::Dim));
        } else {
            canvas.row(line, row);
            canvas.spot(line, Spot::Tile(*pos));
        }
    }
}

fn hero(view: &View, width: u16) -> Page {
    let (hero, mut page) = (view.hero(), Page::new(width));
    let (attributes, subject) = (hero.attributes(), Subject::of_creature(hero.kind(), view));
    page.row(
        Row::new(subject.name(view.content()), Ink::Bright)
            .right(format!("{} gold", view.gold()), Ink::Gold),
    );
    let (health, most) = (hero.health(), attributes[Attribute::Vitality]);
    let gauge = usize::from(width).saturating_sub(2 * most.to_string().len() + 2);
    page.row(
        Row::default()
            .bar(health, most, gauge)
            .right(format!("{health}/{most}"), Ink::of_health(health, most)),
    );
    let scores = |row: Row, (name, attribute): (&str, Attribute)| {
        let waiting = hero.waiting_bonuses().iter().any(|trial| trial.attribute == attribute);
        let value = format!("{}{}", attributes[attribute], if waiting { "*" } else { "" });
        row.and(name, Ink::Dim)
            .and(format!("{value:<5}"), if waiting { Ink::Skill } else { Ink::Text })
    };
    for pair in [
        [("Atk ", Attribute::Attack), ("Def  ", Attribute::Defense)],
        [("Spd ", Attribute::Speed), ("Luck ", Attribute::Luck)],
    ] {
        page.row(pair.into_iter().fold(Row::default(), scores));
    }
    let mut states = Page::new(width);
    for (state, ink) in &words::states(view, hero) {
        states.flow("  ", state, *ink);
    }
    match view.lives() {
        Some(1) => states.flow("  ", "last life", Ink::Bad),
        Some(lives) => states.flow("  ", &format!("{lives} lives"), Ink::Good),
        None => {}
    }
    if view.keys() > 0 {
        states.flow("  ", &text::counted(view.keys(), "key"), Ink::Gold);
    }
    page.rows.extend(states.rows.into_iter().take(3));
    page
}

/// Rows for the monsters and then the props in sight, nearest first, each with its tile.
fn in_view(view: &View) -> Vec<(Row, Pos)> {
    const MOST: usize = 40;
    let content = view.content();
    let mut rows: Vec<(Row, Pos)> = view
        .monsters()
        .into_iter()
        .take(MOST)
        .flat_map(|monster| {
            monster_rows(view, monster).into_iter().map(move |row| (row, monster.pos()))
        })
        .collect();
    let mut props: Vec<_> = view.props().filter(|&(pos, _)| view.is_visible(pos)).collect();
    props.sort_by_key(|(pos, prop)| {
        (!matches!(prop, Prop::Item { .. }), pos.steps_to(view.hero().pos()))
    });
    rows.extend(props.into_iter().take(MOST).map(|(pos, prop)| {
        let subject = Subject::of_prop(prop);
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
        (row.icon(subject), pos)
    }));
    rows
}

fn monster_rows(view: &View, monster: CreatureView) -> Vec<Row> {
    let (subject, forecast) = (Subject::of_creature(monster.kind(), view), monster.forecast());
    let (health, most) = (monster.health(), monster.attribute(Attribute::Vitality));
    let state = Mark::of(monster).map(|mark| format!("{} ", mark.glyph().0)).unwrap_or_default();
    let name = Row::new(subject.name(view.content()), Ink::Text)
        .icon(subject)
        .right(format!("{state}{health}"), Ink::of_health(health, most));
    let states = words::states(view, monster)
        .into_iter()
        .fold(Row::new(" ", Ink::Text), |row, (state, ink)| row.and(format!(" {state}"), ink));
    let states = Some(states).filter(|row| row.spans.len() > 1);
    let blows = text::counted(forecast.blows_to_win, "blow");
    let odds = match forecast.hero_wins {
        true => Row::new(
            format!("  {blows}; costs {}", forecast.cost),
            if forecast.cost * 3 > view.hero().health() { Ink::Gold } else { Ink::Dim },
        ),
        false => Row::new(format!("  {blows}; it wins"), Ink::Bad),
    };
    let second = match monster.is_winding_up().then(|| monster.intent()) {
        Some(Intent::Release { ability, turns }) => Some(Row::new(
            format!("  {} in {turns}", words::ability_name(view.content(), ability)),
            Ink::Bad,
        )),
        _ => Some(odds).filter(|_| monster.is_enemy()),
    };
    [Some(name), second, states].into_iter().flatten().collect()
}
