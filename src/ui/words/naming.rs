//! What a sentence calls a creature, or the thing whose skill did something.

use crate::base::english::Phrase;
use crate::content::{Content, Source};
use crate::engine::{Cause, CreatureKind, Who};

/// "you", or "the Rat". Its `does` adds a verb that agrees: `the(content, who).does("be")`.
pub fn the(content: &Content, who: Who) -> Phrase {
    let monster = |monster| content.noun(Source::Monster(monster)).the();
    match who.kind {
        CreatureKind::Hero => Phrase::you(),
        CreatureKind::Monster(id) => monster(id),
        CreatureKind::Unseen => Phrase::singular("something unseen"),
    }
}

/// As [`the`], for whoever is acted on: the Rat hits "another Rat", and not itself.
pub fn victim(content: &Content, cause: Cause, target: Who) -> Phrase {
    let is_alike = cause.by.kind == target.kind && cause.by.id != target.id;
    match target.kind.monster().filter(|_| is_alike) {
        Some(monster) => content.noun(Source::Monster(monster)).another(),
        None => the(content, target),
    }
}

/// What a sentence calls the thing that had the skill: "the Rat", "your Woolly Socks", "the lava".
pub fn agent(content: &Content, cause: Cause) -> Phrase {
    let owner = the(content, cause.by);
    let Some(source) = cause.source else { return owner };
    let noun = content.noun(source);
    match source {
        Source::Monster(_) => owner,
        Source::Item(_) | Source::Status(_) if !noun.is_adjective() => noun.owned_by(&owner),
        _ => culprit(content, source),
    }
}

/// A source by itself, with no word of who has it: "the Rat", "Poison", "being Shushed".
pub fn culprit(content: &Content, source: Source) -> Phrase {
    match source {
        Source::Character(_) => Phrase::singular("your knack"),
        _ => content.noun(source).as_subject(),
    }
}

/// As [`agent`], but a status that acts on its own bearer needs no owner: "Poison harms the Rat".
pub fn agent_on(content: &Content, cause: Cause, target: Who) -> Phrase {
    match cause.source {
        Some(status @ Source::Status(_)) if cause.by.id == target.id => culprit(content, status),
        _ => agent(content, cause),
    }
}
