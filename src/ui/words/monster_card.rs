//! What examining a monster says of it, and the states of any creature.

use super::cards::explain;
use super::foresight::{intention, odds_in_full};
use super::monster_traits::traits;
use crate::base::text;
use crate::content::tag_line;
use crate::engine::{CreatureView, View};
use crate::skills::Attribute;
use crate::ui::draw::{Ink, Page, Row, Subject};

/// "Poison x3 (2)", with the turns left, for each status; and being crippled or steeled.
pub fn states(view: &View, creature: CreatureView) -> Vec<(String, Ink)> {
    let statuses = creature.statuses().map(|(status, piece)| {
        let stacks = if piece.wear.charges > 1 {
            format!(" x{}", piece.wear.charges)
        } else {
            String::new()
        };
        // The hero's turn has already begun, and has been counted.
        let turns = piece
            .turns
            .map(|turns| format!(" ({})", turns + u16::from(creature.who().is_hero())))
            .unwrap_or_default();
        (
            format!("{}{stacks}{turns}", view.content()[status].name),
            Ink::Own(view.content()[status].color),
        )
    });
    let crippled = creature.is_crippled().then(|| ("Crippled".to_owned(), Ink::Bad));
    let steeled =
        (creature.steeled() > 0).then(|| (format!("Steeled ({})", creature.steeled()), Ink::Gold));
    crippled.into_iter().chain(statuses).chain(steeled).collect()
}

pub fn monster_card(page: &mut Page, view: &View, monster: CreatureView) {
    let (content, subject, attributes) =
        (view.content(), Subject::of_creature(monster.kind(), view), monster.attributes());
    let health = format!("{}/{}", monster.health(), attributes[Attribute::Vitality]);
    page.row(
        Row::new(subject.name(content), Ink::Bright)
            .icon(subject)
            .right(health, Ink::of_health(monster.health(), attributes[Attribute::Vitality])),
    );
    let tags = monster.kind().monster().and_then(|id| tag_line(&content[id].tags));
    let kinds = Vec::from_iter(monster.is_boss().then(|| "boss".into()).into_iter().chain(tags));
    if !kinds.is_empty() {
        page.text(text::capitalised(&kinds.join("; ")), Ink::Dim);
    }
    let shown = attributes.iter().filter(|&(attribute, value)| {
        attribute != Attribute::Vitality && (value != 0 || attribute == Attribute::Attack)
    });
    page.text(
        shown
            .map(|(attribute, value)| format!("{attribute} {value}"))
            .collect::<Vec<_>>()
            .join("  "),
        Ink::Text,
    );
    page.text(intention(view, monster), Ink::Gold);
    if monster.is_enemy() {
        odds_in_full(page, view, monster);
    }
    page.gap();
    let glosses = traits(page, content, monster);
    page.gap();
    explain(page, &glosses);
}
