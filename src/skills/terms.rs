//! The words of generated text that a player cannot be expected to know.

use std::cell::RefCell;

use super::Tag;
use crate::base::{ElementId, EventId, MonsterId, StatusId, TerrainId};

/// A word that needs a line of its own on any card that uses it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Status(StatusId),
    Monster(MonsterId),
    Terrain(TerrainId),
    Element(ElementId),
    Event(EventId),
    ItemTag(Tag),
    MonsterTag(Tag),
    Tag,
    Crippled,
    Steeled,
    Charge,
    Pickup,
    Summoned,
}

/// The terms that some text has used, in the order that it used them. A [`super::Wording`] notes each
/// as it hands out the word, so that text cannot use one that its card leaves unexplained.
#[derive(Debug, Default)]
pub struct Mentions(RefCell<Vec<Term>>);

impl Mentions {
    pub fn note(&self, term: Term) {
        self.0.borrow_mut().push(term);
    }

    /// Those noted since this was last called.
    pub fn take(&self) -> Vec<Term> {
        self.0.take()
    }
}
