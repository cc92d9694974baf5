//! What examining a monster says of it, and the states of any creature.

use super::ability_name;
use super::cards::explain;
use super::monster_traits::traits;
use super::naming::the;
use crate::base::text;
use crate::content::{Content, tag_line};
use crate::engine::{CreatureView, Intent, View};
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
    page.text(intent(content, monster), Ink::Gold);
    let mut glosses = Page::new(page.width());
    explain(&mut glosses, &traits(page, content, monster));
    if !monster.is_enemy() {
        return page.rows.append(&mut glosses.rows);
    }
    let forecast = monster.forecast();
    page.gap();
    page.text(
        format!(
            "You hit for {}: {} to kill it.",
            forecast.damage_dealt,
            text::counted(forecast.blows_to_win, "blow")
        ),
        Ink::Text,
    );
    if monster.intent() != Intent::StandStill {
        page.text(
            format!(
                "It hits for {}: {} to kill you.",
                forecast.damage_taken,
                text::counted(forecast.blows_to_lose, "blow")
            ),
            Ink::Text,
        );
    }
    match forecast.hero_wins {
        true => page.text(
            format!("Striking first and skills aside, you win and lose {} health.", forecast.cost),
            Ink::Good,
        ),
        false => page
            .text(format!("Skills aside, {}.", the(content, monster.who()).does("win")), Ink::Bad),
    }
    page.gap();
    page.rows.append(&mut glosses.rows);
}

fn intent(content: &Content, monster: CreatureView) -> String {
    let is_sure = monster
        .kind()
        .monster()
        .is_some_and(|monster| content[monster].mind == crate::content::Mind::Best);
    let about_to =
        |deed: &str| format!("It is {} to {deed}.", if is_sure { "about" } else { "likely" });
    match monster.intent() {
        Intent::Sleep { notice: 0 } => "Asleep, until it is harmed.".into(),
        Intent::Sleep { notice } => {
            format!("Asleep, until it sees you within {}.", text::counted(notice, "step"))
        }
        Intent::Patrol { notice } => {
            format!("On patrol, until it sees you within {}.", text::counted(notice, "step"))
        }
        Intent::StandStill => "It never moves.".into(),
        Intent::LoseTurn => "It will lose its next turn.".into(),
        Intent::Release { ability, turns: 1 } => format!(
            "{} lands on the marked tiles after your next turn.",
            ability_name(content, ability)
        ),
        Intent::Release { ability, turns } => format!(
            "{} lands on the marked tiles in {turns} turns.",
            ability_name(content, ability)
        ),
        Intent::Use(ability) => about_to(&format!("use {}", ability_name(content, ability))),
        Intent::Pursue => "It is coming for you.".into(),
        Intent::Attack => about_to("attack you"),
        Intent::LoseAttack => "Crippled: it will lose its next attack.".into(),
        Intent::FightAnother => "It is fighting somebody else.".into(),
        Intent::KeepAway => "It is backing away.".into(),
        Intent::Join => "It is going to an ally.".into(),
        Intent::Loot => "It has its eye on an item.".into(),
        Intent::Hold => "It is holding its ground.".into(),
    }
}
