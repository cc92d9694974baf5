//! The lines that teach a first run. Each is shown once, when it is first of use.

use super::{Action, Context, Group};
use crate::engine::{Prop, View};
use crate::skills::Attribute;
use crate::store::Tone;

struct Hint {
    id: &'static str,
    is_due: fn(&View) -> bool,
    /// Each `{}` is the key of the next of `keys`.
    text: &'static str,
    keys: &'static [Action],
}

const HINTS: [Hint; 8] = [
    Hint {
        id: "move",
        is_due: |_| true,
        text: "Move with {} {} {} {}, or let {} explore for you. {} is help.",
        keys: &[
            Action::Up,
            Action::Down,
            Action::Left,
            Action::Right,
            Action::Explore,
            Action::Help,
        ],
    },
    Hint {
        id: "fight",
        is_due: |view| !view.monsters().is_empty(),
        text: "Walk into a monster to attack it, or press {}. {} tells who would win.",
        keys: &[Action::Fight, Action::Examine],
    },
    Hint {
        id: "wear",
        is_due: |view| view.item_underfoot().is_some(),
        text: "You are what you wear: {} takes this, and leaves the old one behind.",
        keys: &[Action::Interact],
    },
    Hint {
        id: "dodge",
        is_due: |view| !view.threatened_tiles().is_empty(),
        text: "An attack is about to land on the tiles marked !. Step off them.",
        keys: &[],
    },
    Hint {
        id: "use",
        is_due: |view| view.abilities().next().is_some(),
        text: "You have something to use: press its number, or {} for the list.",
        keys: &[Action::Abilities],
    },
    Hint {
        id: "heal",
        is_due: |view| view.hero().health() * 3 < view.hero().attribute(Attribute::Vitality) * 2,
        text: "Health does not come back by itself. Step on potions, and pick your fights.",
        keys: &[],
    },
    Hint {
        id: "stairs",
        is_due: |view| view.stairs().is_some(),
        text: "{} travels to the stairs, and {} goes down. There is no way back up.",
        keys: &[Action::Travel, Action::Interact],
    },
    Hint {
        id: "shop",
        is_due: |view| {
            view.props().any(|(_, prop)| matches!(prop, Prop::Item { price: Some(_), .. }))
        },
        text: "A shop: you may buy one of its wares, and the rest are then withdrawn.",
        keys: &[],
    },
];

/// At most one at a time.
pub fn offer(context: &mut Context) {
    let Some(session) = context
        .session
        .as_ref()
        .filter(|session| context.settings.hints && session.header().is_some())
    else {
        return;
    };
    let view = session.game().view();
    let due = HINTS.iter().find(|hint| {
        !context.memory.hints_shown.contains(hint.id)
            && view.outcome().is_none()
            && (hint.is_due)(&view)
    });
    drop(view);
    let Some(hint) = due else { return };
    let keys = hint
        .keys
        .iter()
        .map(|&action| context.key(Group::Play, action))
        .chain(std::iter::repeat(String::new()));
    let text: String =
        hint.text.split("{}").zip(keys).map(|(words, key)| format!("{words}{key}")).collect();
    context.memory_changed = context.memory.hints_shown.insert(hint.id.to_owned());
    if let Some(session) = &mut context.session {
        session.say(Tone::Hint, &text);
    }
}
