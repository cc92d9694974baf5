//! The nouns that a skill's generated text takes from its events and from the content.

use super::event::Outline;
use super::{Event, Party, Target};
use crate::base::{ElementId, EventId, MonsterId, StatusId, TerrainId};

/// Names that only the loaded content knows.
pub trait Lexicon {
    fn event_name(&self, event: EventId) -> &str;
    fn status_name(&self, status: StatusId) -> &str;
    /// How long it lasts unless an effect says otherwise.
    fn status_turns(&self, status: StatusId) -> Option<i32>;
    fn element_name(&self, element: ElementId) -> &str;
    fn monster_name(&self, monster: MonsterId) -> &str;
    fn terrain_name(&self, terrain: TerrainId) -> &str;
}

/// What a skill belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holder {
    #[default]
    Item,
    Status,
}

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub lexicon: &'a dyn Lexicon,
    /// The events that the skill answers; none for a pickup or a modifier.
    pub events: &'a [Event],
    pub holder: Holder,
    /// The skill is an ability that can strike several creatures.
    pub is_sweeping: bool,
}

impl<'a> Wording<'a> {
    pub fn new(lexicon: &'a dyn Lexicon, holder: Holder) -> Self {
        Self { lexicon, events: &[], holder, is_sweeping: false }
    }

    pub fn answering(self, events: &'a [Event]) -> Self {
        Self { events, ..self }
    }

    /// `None` for the owner, whom a skill's text leaves unsaid.
    pub fn target(&self, target: Target) -> Option<String> {
        Some(match target {
            Target::Owner => return None,
            // A pickup's only creature is the one that picks it up.
            Target::Other if self.events.is_empty() => return None,
            Target::Other => self.other().into(),
            Target::Adjacent => "adjacent enemies".into(),
            Target::BesideOther => format!("enemies beside {}", self.other()),
            Target::Enemies => "all enemies in sight".into(),
            Target::Random => "a random enemy in sight".into(),
            Target::Allies => "allies in sight".into(),
        })
    }

    /// `own` for the owner, and else "the target " and then `others`.
    pub fn about(&self, party: Party, own: &str, others: &str) -> String {
        if party == Party::Owner { own.into() } else { format!("{} {others}", self.other()) }
    }

    pub fn other(&self) -> &'static str {
        if self.is_sweeping {
            "each target"
        } else {
            self.shared(|outline| outline.other).unwrap_or("the foe")
        }
    }

    pub fn amount(&self) -> &'static str {
        self.shared(|outline| outline.amount).unwrap_or("the amount")
    }

    pub fn charge(&self) -> &'static str {
        if self.holder == Holder::Status { "stack" } else { "charge" }
    }

    fn shared(&self, noun: fn(Outline) -> Option<&'static str>) -> Option<&'static str> {
        let mut nouns = self.events.iter().map(|event| event.outline().and_then(noun));
        let first = nouns.next()?;
        first.filter(|_| nouns.all(|noun| noun == first))
    }
}
