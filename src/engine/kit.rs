//! Everything that lends a creature attributes and skills: its nature, items, statuses and footing.

use super::components::Kit;
use crate::base::{ItemId, SlotId, StatusId};
use crate::content::{Concerns, Content, Source};
use crate::skills::Wear;

/// One source of attributes and skills, with its own wear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub source: Source,
    /// That of terrain is kept with its tile.
    pub wear: Wear,
    /// For a status that runs out: how many more of its bearer's turns begin under it.
    pub turns: Option<u16>,
    /// The source of the hero's that gave a status, made the ground or moved the creature onto it.
    pub credit: Option<Source>,
    /// For a status: its bearer's own nature gave it.
    pub is_innate: bool,
    pub(super) concerns: Concerns,
}

impl Piece {
    pub fn new(source: Source, content: &Content) -> Self {
        let concerns = Concerns::of(content.traits(source));
        Self { source, wear: Wear::NONE, turns: None, credit: None, is_innate: false, concerns }
    }
}

/// The order in which pieces hear events.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Nature,
    Gift,
    Worn(i32, SlotId),
    Status,
    Footing,
}

impl Rank {
    fn of(source: Source, content: &Content) -> Self {
        match source {
            Source::Character(_) | Source::Monster(_) => Self::Nature,
            Source::Item(item) => {
                Self::Worn(content[content[item].slot].order.0, content[item].slot)
            }
            Source::Status(_) => Self::Status,
            Source::Terrain(_) => Self::Footing,
            _ => Self::Gift,
        }
    }
}

impl Kit {
    pub fn items(&self) -> impl Iterator<Item = ItemId> {
        self.0.iter().filter_map(|piece| piece.source.item())
    }

    pub fn statuses(&self) -> impl Iterator<Item = (StatusId, &Piece)> {
        self.0.iter().filter_map(|piece| Some((piece.source.status()?, piece)))
    }

    pub fn piece(&self, source: Source) -> Option<&Piece> {
        self.0.iter().find(|piece| piece.source == source)
    }

    pub fn piece_mut(&mut self, source: Source) -> Option<&mut Piece> {
        self.0.iter_mut().find(|piece| piece.source == source)
    }

    /// The terrain under it.
    pub fn footing_mut(&mut self) -> Option<&mut Piece> {
        self.0.last_mut().filter(|piece| matches!(piece.source, Source::Terrain(_)))
    }

    pub fn in_slot(&self, slot: SlotId, content: &Content) -> Option<&Piece> {
        self.0
            .iter()
            .find(|piece| piece.source.item().is_some_and(|item| content[item].slot == slot))
    }

    /// Puts a piece in its place in the order of hearing, and returns the one that it pushes out.
    pub fn add(&mut self, piece: Piece, content: &Content) -> Option<Piece> {
        let rank = Rank::of(piece.source, content);
        let after = self.0.partition_point(|own| Rank::of(own.source, content) <= rank);
        let is_one_of_a_kind = !matches!(rank, Rank::Gift | Rank::Status);
        match self.0[..after].last_mut() {
            Some(old) if is_one_of_a_kind && Rank::of(old.source, content) == rank => {
                Some(std::mem::replace(old, piece))
            }
            _ => {
                self.0.insert(after, piece);
                None
            }
        }
    }

    pub fn remove(&mut self, source: Source) -> Option<Piece> {
        self.0.iter().position(|piece| piece.source == source).map(|index| self.0.remove(index))
    }
}
