//! What a sentence calls a creature, or the thing whose skill did something.

use crate::content::{Content, Source};
use crate::engine::{Cause, Who};

/// "you", or "the Rat".
pub fn the(content: &Content, who: Who) -> String {
    who.kind.monster().map_or_else(|| "you".into(), |monster| with_article(&content[monster].name))
}

pub(super) fn with_article(name: &str) -> String {
    name.strip_prefix("The ").map_or_else(|| format!("the {name}"), |rest| format!("the {rest}"))
}

/// "You hit", or "The Rat hits".
pub fn does(content: &Content, who: Who, verb: &str) -> String {
    format!("{} {verb}{}", the(content, who), if who.is_hero() { "" } else { "s" })
}

/// What a sentence calls the thing that had the skill.
pub fn agent(content: &Content, cause: Cause) -> String {
    match cause.source {
        None | Some(Source::Monster(_)) => the(content, cause.by),
        Some(Source::Character(_)) => "your knack".into(),
        Some(Source::Pickup(pickup)) => with_article(&content[pickup].name),
        Some(Source::Terrain(terrain)) => with_article(&content[terrain].name),
        Some(source @ Source::Item(_)) if !cause.by.is_hero() => {
            format!("{}'s {}", the(content, cause.by), content.source_name(source))
        }
        Some(source) => content.source_name(source).to_owned(),
    }
}

/// A monster's status that harms another is named with its bearer.
pub fn agent_on(content: &Content, cause: Cause, target: Who) -> String {
    match cause.source {
        Some(Source::Status(_)) if !cause.by.is_hero() && cause.by.id != target.id => {
            format!("{}'s {}", the(content, cause.by), agent(content, cause))
        }
        _ => agent(content, cause),
    }
}
