//! What is said of an item, by itself and beside the one that it would replace.

use super::partners;
use crate::base::{ItemId, text};
use crate::content::{Content, Gloss, Source};
use crate::engine::{Tally, Tenure, View};
use crate::skills::{Attribute, Wear};
use crate::ui::draw::{Ink, Page, Row, Subject};

/// An item's name, attributes and skills, with chances as they stand at `luck`.
pub fn item_card(page: &mut Page, content: &Content, item: ItemId, wear: &Wear, luck: i32) {
    let definition = &content[item];
    page.row(Row::new(&*definition.name, Ink::Rarity(definition.rarity)).icon(Subject::Item(item)));
    page.text(content.item_heading(item), Ink::Dim);
    if let Some(attributes) = definition.attributes.scores().describe() {
        page.text(attributes, Ink::Text);
    }
    page.bullets(content.skill_lines(Source::Item(item), luck, wear), Ink::Skill);
}

/// An item's modifiers that come and go, and so are left out of its before-and-after figures.
fn passing_bonuses(content: &Content, item: ItemId) -> Option<String> {
    let wording = content.wording(Source::Item(item));
    let passing = content[item].skills.modifiers.iter().filter(|modifier| !modifier.is_steady());
    let passing = Vec::from_iter(passing.map(|modifier| modifier.describe(&wording)));
    (!passing.is_empty()).then(|| passing.join("; "))
}

/// What taking an item would gain and lose: the two cards, and then what they come to.
pub fn comparison(view: &View, item: ItemId, wear: &Wear, width: u16) -> [Page; 3] {
    let (content, hero) = (view.content(), view.hero());
    let (now, then) = (hero.attributes_for(Tenure::Lasting), view.attributes_wearing(item, wear));
    let [mut gained, mut lost, mut sum] =
        [width.saturating_sub(3) / 2, width.saturating_sub(3) / 2, width].map(Page::new);
    item_card(&mut gained, view.content(), item, wear, then[Attribute::Luck]);
    gained.rows[0].right = Some(("gain".into(), Ink::Good));
    let worn =
        hero.worn_in(content[item].slot).and_then(|piece| Some((piece.source.item()?, piece)));
    match worn {
        Some((old, piece)) => {
            item_card(&mut lost, view.content(), old, &piece.wear, now[Attribute::Luck]);
            lost.rows[0].right = Some(("lose".into(), Ink::Bad));
        }
        None => {
            lost.text(
                format!("Your {} slot is empty.", content.slot_name(content[item].slot)),
                Ink::Dim,
            );
            lost.gap();
            lost.lore(content[item].lore.as_deref());
        }
    }
    for (attribute, value) in then.iter().filter(|&(attribute, value)| value != now[attribute]) {
        let change = value - now[attribute];
        sum.flow(
            "   ",
            &format!("{attribute} {change:+} ({} → {value})", now[attribute]),
            Ink::of_change(change),
        );
    }
    let old = worn.map(|(old, _)| old);
    for (lead, of) in [("Apart from that, you get", Some(item)), ("You no longer get", old)] {
        if let Some(bonuses) = of.and_then(|of| passing_bonuses(content, of)) {
            sum.text(format!("{lead} {bonuses}."), Ink::Hint);
        }
    }
    partners(&mut sum, view, item, "Works with", Ink::Good);
    if let Some((old, _)) = worn {
        let lead = content.noun(Source::Item(old)).bare().does("work");
        partners(&mut sum, view, old, &format!("{lead} with"), Ink::Dim);
    }
    glossary(
        &mut sum,
        content,
        [Some(item), worn.map(|(old, _)| old)].into_iter().flatten().map(Source::Item),
    );
    [gained, lost, sum]
}

/// Explains each term that the text of some sources uses.
pub fn glossary(page: &mut Page, content: &Content, sources: impl IntoIterator<Item = Source>) {
    explain(page, &content.glossary(&Vec::from_iter(sources), []));
}

pub(super) fn explain(page: &mut Page, glosses: &[Gloss]) {
    glosses.iter().for_each(|gloss| page.text(gloss.to_string(), Ink::Dim));
}

/// "fired 12 times: 40 damage, 9 healed".
pub fn tally(tally: Tally) -> String {
    let done = [
        (tally.damage, "damage"),
        (tally.healing, "healed"),
        (tally.gold, "gold"),
        (tally.blocked, "blocked"),
        (tally.averted, "averted"),
    ];
    let done: Vec<String> = done
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    if tally == Tally::default() {
        return "not fired yet".into();
    }
    let fired = format!("fired {}", text::times(tally.fired));
    if done.is_empty() { fired } else { format!("{fired}: {}", done.join(", ")) }
}
