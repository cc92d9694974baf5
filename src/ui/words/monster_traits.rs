//! The part of a monster's card that says what state it is in and what it can do.

use crate::base::english::Phrase;
use crate::base::text;
use crate::content::{Content, Gloss, Source};
use crate::engine::{CreatureView, Piece};
use crate::skills::{Attribute, Holder, Mentions, Term};
use crate::ui::draw::{Ink, Page};

/// Writes its states, habits, skills and items, and returns the lines that explain their terms.
pub(super) fn traits(page: &mut Page, content: &Content, monster: CreatureView) -> Vec<Gloss> {
    let mentions = Mentions::default();
    states(page, content, monster, &mentions);
    let own = monster.kind().monster();
    page.bullets(own.into_iter().flat_map(|id| content.habit_lines(id)), Ink::Text);
    let luck = monster.attribute(Attribute::Luck);
    for Piece { source, wear, .. } in monster.pieces() {
        let mut wording = content.wording(*source).noting(&mentions);
        match source {
            // These are explained by name, so that no line seems to come from nowhere.
            Source::Status(_) | Source::Terrain(_) => continue,
            Source::Item(_) => {
                page.bullet(format!("It wears {}", content.noun(*source).the()), Ink::Gold);
                wording.holder = Holder::Loot;
            }
            _ => {}
        }
        page.bullets(content.skill_lines_in(wording, *source, luck, wear), Ink::Skill);
    }
    for trial in monster.waiting_bonuses() {
        let (bonus, attribute) = (trial.bonus, trial.attribute);
        let line = format!(
            "It has {bonus:+} {attribute} for {}",
            attribute.next_trial(&Phrase::singular("it"))
        );
        page.bullet(line, Ink::Skill);
    }
    content.glossary(own.map(Source::Monster).as_slice(), mentions.take())
}

fn states(page: &mut Page, content: &Content, monster: CreatureView, mentions: &Mentions) {
    let left = |turns: u16| format!("{} left", text::counted(turns, "turn"));
    let mut states = Vec::new();
    if monster.is_crippled() {
        mentions.note(Term::Crippled);
        states.push("Crippled".to_owned());
    }
    for (status, piece) in monster.statuses() {
        mentions.note(Term::Status(status));
        let stacks = (piece.wear.charges > 1).then(|| text::counted(piece.wear.charges, "stack"));
        let name = &content[status].name;
        states.push(
            match Vec::from_iter(stacks.into_iter().chain(piece.turns.map(left))).join(", ") {
                details if details.is_empty() => name.to_string(),
                details => format!("{name} ({details})"),
            },
        );
    }
    if monster.steeled() > 0 {
        mentions.note(Term::Steeled);
        states.push(format!("Steeled ({})", left(monster.steeled())));
    }
    if !states.is_empty() {
        page.text(states.join(", "), Ink::Hint);
    }
}
