//! The message log: which reports the hero is told of, and how lines add up.

use super::sentence::sentence;
use crate::base::Pos;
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

/// Logs what the last command brought about, as far as the hero could see it.
pub fn narrate(game: &Game, lines: &mut Vec<LogLine>) {
    let view = game.view();
    let is_seen = |pos: Pos| view.is_visible(pos);
    for report in game.reports().iter().filter(|report| concerns(report).is_none_or(is_seen)) {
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

/// The creature that must be in sight for a report to be told.
fn concerns(report: &Report) -> Option<Pos> {
    use Report::*;
    match *report {
        Woke { who, .. }
        | LostAttack { who }
        | Died { who }
        | Wore { who, .. }
        | Displaced { who, .. }
        | WoundUp { who, .. }
        | Interrupted { who }
        | Used { who, .. }
        | Fizzled { who }
        | Hesitated { who }
        | LostTurn { who }
        | Resisted { who }
        | Lost { who, .. }
        | Charged { owner: who, .. }
        | Summoned { who, .. }
        | Vanished { who }
        | Became { was: who, .. } => Some(who.pos),
        Damaged { target, .. }
        | Healed { target, .. }
        | Crippled { target, .. }
        | Primed { target, .. }
        | Afflicted { target, .. }
        | Grew { target, .. } => Some(target.pos).filter(|_| !target.is_hero()),
        Evaded { cause, .. } | Survived { cause } | Adjusted { cause, .. } | Repeated { cause } => {
            Some(cause.by.pos)
        }
        GroundChanged { pos, .. } => Some(pos),
        _ => None,
    }
}
