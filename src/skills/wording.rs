//! The nouns that a skill's generated text takes from its events and from the content.

use super::event::Outline;
use super::{Event, Target};
use crate::base::EventId;

/// Names that only the loaded content knows.
pub trait Lexicon {
    fn event_name(&self, event: EventId) -> &str;
}

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub lexicon: &'a dyn Lexicon,
    /// The events that the skill answers; none for a pickup or a modifier.
    pub events: &'a [Event],
}

impl Wording<'_> {
    /// `None` for the owner, whom a skill's text leaves unsaid.
    pub fn target(&self, target: Target) -> Option<&'static str> {
        match target {
            Target::Owner => None,
            // A pickup's only creature is the one that picks it up.
            Target::Other if self.events.is_empty() => None,
            Target::Other => Some(self.other()),
            Target::Adjacent => Some("adjacent enemies"),
        }
    }

    pub fn other(&self) -> &'static str {
        self.shared(|outline| outline.other).unwrap_or("the foe")
    }

    pub fn amount(&self) -> &'static str {
        self.shared(|outline| outline.amount).unwrap_or("the amount")
    }

    fn shared(&self, noun: fn(Outline) -> Option<&'static str>) -> Option<&'static str> {
        let mut nouns = self.events.iter().map(|event| event.outline().and_then(noun));
        let first = nouns.next()?;
        first.filter(|_| nouns.all(|noun| noun == first))
    }
}
