//! What the belt's consumables and the abilities of items are called, and how they stand.

use super::cards::glossary;
use crate::base::text;
use crate::content::Content;
use crate::engine::{Ability, Refusal, View};
use crate::skills::{Attribute, Limit};
use crate::ui::draw::{Ink, Page, Row};
use crate::ui::{Action, Context, Group};

pub fn ability_name(content: &Content, ability: Ability) -> &str {
    let skill = content.traits(ability.source).skills.skills.get(ability.skill);
    skill.and_then(|skill| skill.name.as_deref()).unwrap_or(content.source_name(ability.source))
}

/// Its key, its name, and how many there are or when it is ready.
pub fn ability_row(context: &Context, view: &View, ability: Ability) -> Row {
    let key = Action::USES
        .get(usize::from(ability.key))
        .map_or_else(|| "-".into(), |&action| context.key(Group::Play, action));
    let count = view
        .belt()
        .get(usize::from(ability.key))
        .copied()
        .flatten()
        .filter(|pouch| pouch.count > 1);
    let (ink, state) = match view.check_ready(ability) {
        Ok(()) => (Ink::Skill, count.map(|pouch| format!("x{}", pouch.count)).unwrap_or_default()),
        Err(Refusal::NotReady(Limit::Cooling(turns))) => (Ink::Dim, format!("in {turns}")),
        Err(Refusal::Unmet) => (Ink::Dim, "not now".into()),
        Err(_) => (Ink::Dim, "spent".into()),
    };
    Row::new(format!("{key} "), Ink::Gold)
        .and(ability_name(view.content(), ability), ink)
        .right(state, Ink::Dim)
}

pub fn ability_card(page: &mut Page, view: &View, ability: Ability) {
    let (content, hero, skill) = (view.content(), view.hero(), view.skill_of(ability));
    let wear = hero
        .pieces()
        .iter()
        .find(|piece| piece.source == ability.source)
        .map(|piece| piece.wear.of(ability.skill));
    let odds = content.rules().odds(skill.chance, hero.attribute(Attribute::Luck));
    page.text(content.source_name(ability.source), Ink::Bright);
    page.bullet(
        text::capitalised(&skill.describe(
            odds,
            wear.unwrap_or_default(),
            content.wording(ability.source),
        )),
        Ink::Skill,
    );
    glossary(page, content, [ability.source]);
}
