//! What a creature wears, and how often each of its skills has been used.

use super::components::Kit;
use crate::base::{ItemId, SlotId};
use crate::content::{Content, Source};

/// One source of attributes and skills, with its own wear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub source: Source,
    /// Uses spent by each skill that has a limit. It is only as long as it has had to be.
    pub spent: Vec<u16>,
}

impl Piece {
    pub fn new(source: Source) -> Self {
        Self { source, spent: Vec::new() }
    }

    pub fn spent_by(&self, skill: usize) -> u16 {
        self.spent.get(skill).copied().unwrap_or(0)
    }

    pub(super) fn spend(&mut self, skill: usize) {
        self.spent.resize(self.spent.len().max(skill + 1), 0);
        self.spent[skill] += 1;
    }
}

impl Kit {
    pub fn items(&self) -> impl Iterator<Item = ItemId> {
        self.0.iter().filter_map(|piece| piece.source.item())
    }

    pub fn in_slot(&self, slot: SlotId, content: &Content) -> Option<&Piece> {
        self.0
            .iter()
            .find(|piece| piece.source.item().is_some_and(|item| content[item].slot == slot))
    }

    /// Puts a piece in its place in the order of hearing, and returns the item that it pushes out.
    pub fn add(&mut self, piece: Piece, content: &Content) -> Option<Piece> {
        let rank = |piece: &Piece| {
            piece.source.item().map(|item| (content[content[item].slot].order, content[item].slot))
        };
        let after = self.0.partition_point(|own| rank(own) <= rank(&piece));
        match self.0[..after].last_mut() {
            Some(old) if rank(old).is_some() && rank(old) == rank(&piece) => {
                Some(std::mem::replace(old, piece))
            }
            _ => {
                self.0.insert(after, piece);
                None
            }
        }
    }
}
