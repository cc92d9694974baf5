//! The event trace: each event, which skills heard it, why each did or did not fire, and what changed.

use super::naming::the;
use super::sentence::sentence;
use crate::content::Content;
use crate::engine::{Report, Trace, Verdict};
use crate::store::Tone;

#[derive(Clone, Debug)]
pub struct TraceLine {
    pub indent: usize,
    pub tone: Tone,
    pub text: String,
}

impl TraceLine {
    pub(in crate::ui) fn heading(turn: u32) -> Self {
        Self { indent: 0, tone: Tone::Gold, text: format!("Turn {turn}") }
    }
}

pub fn trace(content: &Content, reports: &[Report]) -> Vec<TraceLine> {
    let mut lines = Vec::new();
    let mut depth = 0;
    for report in reports {
        let (indent, tone, text) = match *report {
            Report::Trace { depth: running, trace: Trace::Raised { event, on, other, amount } } => {
                let other = other
                    .map(|other| format!(", other: {}", the(content, other)))
                    .unwrap_or_default();
                let amount = amount.map(|amount| format!(", amount: {amount}")).unwrap_or_default();
                (
                    2 * running,
                    Tone::Story,
                    format!("{} on {}{other}{amount}", event.name(content), the(content, on)),
                )
            }
            Report::Trace {
                depth: running,
                trace: Trace::Heard { source, skill: index, verdict },
            } => {
                let Some(skill) = content.traits(source).skills.skills.get(index) else { continue };
                let why = match verdict {
                    Verdict::Certain => "fires".into(),
                    Verdict::Rolled { roll, odds } => {
                        format!(
                            "rolls {:.1} against {odds}, and {}",
                            roll.fraction() * 100.0,
                            if verdict.fires() { "fires" } else { "does not fire" }
                        )
                    }
                    Verdict::AlreadyRunning => "does not fire: it is already running".into(),
                    Verdict::Backstop => "does not fire: too many skills have".into(),
                    Verdict::NobodyToActOn => "does not fire: it has nobody to act on".into(),
                    Verdict::Limited(limit) => format!("does not fire: {limit}"),
                    Verdict::Counting(heard) => {
                        format!("does not fire: this is time {heard} of {}", skill.every)
                    }
                    Verdict::Unmet(condition) => {
                        format!(
                            "does not fire: only if {}",
                            content.condition_text(source, index, condition)
                        )
                    }
                };
                depth = running + usize::from(verdict.fires());
                let tone = if verdict.fires() { Tone::Skill } else { Tone::Hint };
                (
                    2 * running + 1,
                    tone,
                    format!("{}, skill {}, {why}", content.source_name(source), index + 1),
                )
            }
            Report::Trace { depth: running, trace: Trace::Finished } => {
                depth = running;
                continue;
            }
            _ => {
                let Some((_, text)) = sentence(content, report) else { continue };
                (2 * depth, Tone::Plain, text)
            }
        };
        lines.push(TraceLine { indent: indent + 1, tone, text });
    }
    lines
}
