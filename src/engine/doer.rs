//! Whose doing something is: who gets the credit for it, and whether a creature does it to itself.

use specs::Entity;

use super::Cause;
use super::run::{Tally, count};
use super::tables::{Access, Stage, Tables};
use crate::base::StatusId;
use crate::content::Source;

/// A creature that is bringing something about, with a blow or with one of its sources.
#[derive(Clone, Copy, Debug)]
pub struct Doer {
    pub who: Entity,
    /// `None` for a blow.
    pub source: Option<Source>,
    /// The source of the hero's that set this going, however many statuses and tiles ago.
    pub credit: Option<Source>,
    /// It is a monster's own nature at work, or a status that its nature gave it.
    pub is_innate: bool,
}

impl Doer {
    /// Whether a monster is doing this to itself by its own nature.
    pub fn is_nature_of(self, who: Entity) -> bool {
        self.is_innate && self.who == who
    }

    /// Whether it is this very status, at work on its bearer.
    pub fn is_status_of(self, bearer: Entity, status: StatusId) -> bool {
        self.who == bearer && self.source == Some(Source::Status(status))
    }

    /// What terrain does, or a creature does to itself, has no source.
    pub fn source_for(self, target: Entity) -> Option<Entity> {
        Some(self.who)
            .filter(|&by| by != target && !matches!(self.source, Some(Source::Terrain(_))))
    }
}

impl<A: Access> Tables<'_, A> {
    pub fn doer(&self, who: Entity, source: Option<Source>) -> Doer {
        let passing = source.filter(|source| source.is_passing());
        let piece = passing.and_then(|source| self.kit(who).piece(source));
        Doer {
            who,
            source,
            credit: piece.and_then(|piece| piece.credit).or(source.filter(|_| who == self.hero)),
            is_innate: matches!(source, Some(Source::Monster(_)))
                || piece.is_some_and(|piece| piece.is_innate),
        }
    }

    pub fn cause(&self, doer: Doer) -> Cause {
        Cause { by: self.who(doer.who), source: doer.source }
    }
}

impl Stage<'_> {
    /// Keeps count of what the hero's skills do, and the statuses and ground that they made.
    pub fn tally(&mut self, doer: Doer, counter: fn(&mut Tally) -> &mut u32, amount: i32) {
        let is_counted =
            |source: &Source| !source.is_passing() && !matches!(source, Source::Pickup(_));
        if let Some(source) = doer.credit.filter(is_counted) {
            count(counter(self.run.tallies.entry(source).or_default()), amount);
        }
    }
}
