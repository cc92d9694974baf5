//! What the belt's consumables and the abilities of items are called, and how they stand.

use super::cards::explain;
use crate::base::english::Phrase;
use crate::base::text;
use crate::content::{Content, Source};
use crate::engine::{Ability, Refusal, View};
use crate::skills::{Attribute, Limit, Mentions};
use crate::ui::draw::{Ink, Page, Row};
use crate::ui::{Context, Group};

fn own_name(content: &Content, ability: Ability) -> Option<&str> {
    content.traits(ability.source).skills.skills.get(ability.skill)?.name.as_deref()
}

/// As a label.
pub fn ability_name(content: &Content, ability: Ability) -> &str {
    own_name(content, ability).unwrap_or(content.source_name(ability.source))
}

/// What `user` uses, in a sentence: "Whack", "a Fire Flask", "its ability".
pub fn ability_phrase(content: &Content, user: &Phrase, ability: Ability) -> Phrase {
    let noun = content.noun(ability.source);
    match (own_name(content, ability), ability.source) {
        (Some(name), _) => Phrase::singular(name),
        (None, Source::Consumable(_)) => noun.a(),
        (None, Source::Monster(_) | Source::Character(_)) => {
            Phrase::singular(format!("{} ability", user.their()))
        }
        (None, _) => noun.the(),
    }
}

/// Its key, its name, and how many there are or when it is ready.
pub fn ability_row(context: &Context, view: &View, ability: Ability) -> Row {
    let keys = context.session.as_ref().map(|session| session.ability_keys(view));
    let key = keys
        .and_then(|keys| keys.action_for(ability))
        .map_or_else(|| "-".into(), |action| context.key(Group::Play, action));
    let count = view
        .belt()
        .get(usize::from(ability.key))
        .copied()
        .flatten()
        .filter(|pouch| pouch.count > 1);
    let (ink, state) = match view.check_ready(ability) {
        Ok(()) => (Ink::Skill, count.map(|pouch| format!("x{}", pouch.count)).unwrap_or_default()),
        Err(Refusal::NotReady(Limit::Cooling(turns))) => (Ink::Dim, format!("in {turns}")),
        Err(Refusal::Unmet { .. }) => (Ink::Dim, "not now".into()),
        Err(_) => (Ink::Dim, "spent".into()),
    };
    Row::new(format!("{key} "), Ink::Gold)
        .and(ability_name(view.content(), ability), ink)
        .right(state, Ink::Dim)
}

pub fn ability_card(page: &mut Page, view: &View, ability: Ability) {
    let (content, hero, skill) = (view.content(), view.hero(), view.skill_of(ability));
    let wear = hero.wear_of(ability.source).of(ability.skill);
    let odds = content.rules().odds(skill.chance, hero.attribute(Attribute::Luck));
    page.text(content.source_name(ability.source), Ink::Bright);
    let mentions = Mentions::default();
    let wording = content.wording(ability.source).noting(&mentions);
    page.bullet(text::capitalised(&skill.describe(odds, wear, wording)), Ink::Skill);
    explain(page, &content.glossary(&[], mentions.take()));
}
