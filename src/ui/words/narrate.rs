//! The message log: how reports become lines, and how lines add up.

use super::sentence::sentence;
use crate::engine::{Game, Report};
use crate::store::{LogLine, Tone};

const KEPT: usize = 300;

/// A line that repeats the last one is counted instead.
pub fn log(lines: &mut Vec<LogLine>, turn: u32, tone: Tone, text: String) {
    match lines.last_mut().filter(|last| last.text == text) {
        Some(last) if last.turn == turn => last.times = last.times.saturating_add(1),
        Some(last) if tone == Tone::Skill => {
            (last.turn, last.times) = (turn, last.times.saturating_add(1))
        }
        _ => lines.push(LogLine { turn, tone, text, times: 1 }),
    }
    if lines.len() > KEPT + KEPT / 4 {
        lines.drain(..lines.len() - KEPT);
    }
}

/// Logs what the hero perceived of the last command.
pub fn narrate(game: &Game, lines: &mut Vec<LogLine>) {
    let view = game.view();
    for report in game.reports() {
        if let Some((tone, sentence)) = sentence(view.content(), report) {
            log(lines, view.turn(), tone, sentence);
        }
        if let Report::Arrived { floor } = *report {
            let content = view.content();
            if let Some(lore) = &content[content.floor(floor)].lore {
                log(lines, view.turn(), Tone::Story, lore.to_string());
            }
            for &mutator in view.mutators().iter().filter(|_| view.turn() == 0) {
                let rule = format!(
                    "{}{}. {}.",
                    if content.is_gift(mutator) { "Legacy of your last run: " } else { "" },
                    content[mutator].name,
                    content.mutator_lines(mutator).join(". ")
                );
                log(lines, 0, Tone::Skill, rule);
            }
        }
    }
}
