//! The hero's part of the side panel: the numbers, and what is moving them just now.

use crate::base::text;
use crate::content::Source;
use crate::engine::{CreatureView, Tenure, View};
use crate::skills::Attribute;
use crate::ui::draw::{Ink, Page, Row, Subject};
use crate::ui::words;

const SCORES: [(&str, Attribute); 5] = [
    ("Atk", Attribute::Attack),
    ("Def", Attribute::Defense),
    ("Spd", Attribute::Speed),
    ("Luck", Attribute::Luck),
    ("Vit", Attribute::Vitality),
];

/// The name, the purse, health and the attributes.
pub fn numbers(view: &View, width: u16) -> Page {
    let (hero, mut page) = (view.hero(), Page::new(width));
    page.row(
        Row::new(Subject::of_creature(hero.kind(), view).name(view.content()), Ink::Bright)
            .right(format!("{} gold", view.gold()), Ink::Gold),
    );
    let (health, most) = (hero.health(), hero.attribute(Attribute::Vitality));
    let gauge = usize::from(width).saturating_sub(2 * most.to_string().len() + 2);
    page.row(
        Row::default()
            .bar(health, most, gauge)
            .right(format!("{health}/{most}"), Ink::of_health(health, most)),
    );
    for pair in SCORES.chunks_exact(2) {
        let score = |row: Row, (&(name, attribute), room): (&(&str, Attribute), usize)| {
            let (sign, ink) = sign(view, attribute);
            let value = format!("{}{sign}", hero.attribute(attribute));
            row.and(format!("{name:<room$}"), Ink::Dim).and(format!("{value:<5}"), ink)
        };
        page.row(pair.iter().zip([4, 5]).fold(Row::default(), score));
    }
    page
}

/// Which way passing things have moved one of the hero's attributes.
fn sign(view: &View, attribute: Attribute) -> (&'static str, Ink) {
    let hero = view.hero();
    if hero.waiting_bonuses().iter().any(|trial| trial.attribute == attribute) {
        return ("*", Ink::Skill);
    }
    match hero.attribute(attribute) - hero.attributes_for(Tenure::Lasting)[attribute] {
        ..0 => ("↓", Ink::Bad),
        0 => ("", Ink::Text),
        _ => ("↑", Ink::Good),
    }
}

/// "On ice: Def -30%, Spd +4", for the ground underfoot and all else that moves an attribute for now.
/// Statuses are left out, since they are listed anyway.
pub fn passing_causes(page: &mut Page, view: &View, creature: CreatureView) {
    let content = view.content();
    let footing = creature.pieces().iter().map(|piece| piece.source).filter(|&source| {
        matches!(source, Source::Terrain(_)) && !content.trait_lines(source).is_empty()
    });
    let mut causes: Vec<(Source, Vec<String>)> = footing.map(|ground| (ground, vec![])).collect();
    for (name, attribute) in SCORES {
        let parts = creature.contributions(attribute).into_iter();
        for part in parts.filter(|part| part.tenure != Tenure::Lasting) {
            let Some(source) = part.source.filter(|source| source.status().is_none()) else {
                continue;
            };
            let change = format!(
                "{name} {:+}{}",
                part.bonus,
                if part.tenure == Tenure::Waiting { "*" } else { "" }
            );
            match causes.iter_mut().find(|(own, _)| *own == source) {
                Some((_, changes)) => changes.push(change),
                None => causes.push((source, vec![change])),
            }
        }
    }
    for (source, changes) in causes {
        let on = if matches!(source, Source::Terrain(_)) { "On " } else { "" };
        let colon = if changes.is_empty() { "" } else { ":" };
        page.text(format!("{on}{}{colon}", content.source_name(source)), Ink::Story);
        for (index, change) in changes.iter().enumerate() {
            let comma = if index + 1 < changes.len() { "," } else { "" };
            page.flow(" ", &format!("{change}{comma}"), Ink::Story);
        }
    }
}

/// Statuses, lives, keys, and the causes of any change to the numbers.
pub fn states(view: &View, width: u16) -> Page {
    let mut page = Page::new(width);
    for (state, ink) in &words::states(view, view.hero()) {
        page.flow("  ", state, *ink);
    }
    match view.lives() {
        Some(1) => page.flow("  ", "last life", Ink::Bad),
        Some(lives) => page.flow("  ", &format!("{lives} lives"), Ink::Good),
        None => {}
    }
    if view.keys() > 0 {
        page.flow("  ", &text::counted(view.keys(), "key"), Ink::Gold);
    }
    passing_causes(&mut page, view, view.hero());
    page
}
