//! The keys as they are bound now, and the rules in a page.

use super::Screen;
use super::reader::Reader;
use crate::engine::Mercy;
use crate::ui::draw::{Ink, Mark, Page, Row};
use crate::ui::{Action, Context, Group};

const RULES: [(&str, &str); 10] = [
    (
        "Aim",
        "Go down, and kill the boss of the last floor. There is no experience and no backpack: you are what you wear, and taking an item leaves the old one behind.",
    ),
    (
        "Blows",
        "A blow has no dice. Attack A against Defense D deals A x A / (A + D), and at least 1. Health does not come back by itself.",
    ),
    ("Speed", "At Speed 20 you act twice as often as at 0, and at -10 half as often."),
    (
        "Luck",
        "Each point makes every chance of your skills 3% larger. Chances are shown as they stand after Luck.",
    ),
    (
        "Skills",
        "They listen for events, and can set each other off. Look for items that feed each other.",
    ),
    ("Crippled", "A crippled creature loses its next attack."),
    (
        "Numbers",
        "An arrow beside an attribute means that something passing has moved it, and * that a bonus waits for its next use. The panel names the cause.",
    ),
    (
        "Sleepers",
        "A sleeper wakes when it sees you near, or is harmed. You need not fight everything.",
    ),
    (
        "Questions",
        "An act that would harm or waste is asked about. Answer yes, or pause and press the same key again; a held key never answers.",
    ),
    ("Saving", "Every turn is saved. Quit or close the game whenever you like."),
];

pub fn help(group: Group) -> Box<dyn Screen> {
    Box::new(Reader::new("Help", move |context, page| {
        keys(context, group, page);
        if group == Group::Play {
            page.heading("Mouse");
            page.text("Hover to examine. Click to travel, attack or choose; click yourself to take, descend or wait.", Ink::Text);
            marks(page);
            page.heading("Rules");
            for (topic, rule) in &RULES {
                page.hanging(&format!("{topic:<10}"), rule, Ink::Text);
            }
        }
    }))
}

fn marks(page: &mut Page) {
    page.heading("Marks");
    let marks = [
        (
            Mark::Winding.glyph(),
            "A monster about to use an ability, or a tile that will be struck: step off it.",
        ),
        (Mark::Asleep.glyph(), "Asleep."),
        (Mark::Unaware.glyph(), "On patrol, and has not noticed you."),
        (Mark::Crippled.glyph(), "Crippled."),
        (Mark::Ally.glyph(), "On your side."),
        (Mark::ForSale(0).glyph(), "Gold: lying there, or the price of a ware."),
        ((Mark::AIMED, Ink::Gold), "A tile that what you are aiming would strike."),
    ];
    for ((glyph, ink), meaning) in marks {
        page.hanging(&format!("{glyph:<10}"), meaning, ink);
    }
    let bearing = "Three steps east of you and two north. It tells look-alikes apart in the panel.";
    page.hanging(&format!("{:<10}", "3E2N"), bearing, Ink::Story);
}

fn keys(context: &Context, group: Group, page: &mut Page) {
    let bindings = &context.settings.bindings;
    let in_sandbox = context.session.as_ref().is_some_and(|session| session.sandbox.is_some());
    let can_quicksave = context.allows(Mercy::Quicksave);
    let mut row = |label: &str, keys: String| {
        page.row(Row::new(format!("{label:<28}"), Ink::Text).and(keys, Ink::Gold))
    };
    let compass = [
        ("Move, attack or open", [Action::Up, Action::Left, Action::Down, Action::Right]),
        ("Run", [Action::RunUp, Action::RunLeft, Action::RunDown, Action::RunRight]),
    ];
    for (label, actions) in compass.into_iter().filter(|_| group == Group::Play) {
        // The first key of each direction makes one set, the second another, and so on.
        let set = |index| {
            Some(
                actions
                    .iter()
                    .filter_map(|&action| bindings.keys(group, action).nth(index))
                    .map(|key| key.to_string())
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        };
        for (index, set) in (0..).map_while(set).take_while(|set| !set.is_empty()).enumerate() {
            row(if index == 0 { label } else { "" }, set);
        }
    }
    if group == Group::Play {
        row(
            "Use a belt item or ability",
            Action::USES.map(|action| bindings.name(group, action)).join(" "),
        );
    }
    let is_listed = |action: &Action| {
        action.direction().is_none()
            && !Action::USES.contains(action)
            && (in_sandbox || !matches!(action, Action::Workbench | Action::Trace))
            && (can_quicksave || !matches!(action, Action::Quicksave | Action::Quickload))
    };
    group.actions().filter(is_listed).for_each(|action| {
        row(group.label(action).unwrap_or_default(), bindings.names(group, action))
    });
}
