//! From a snapshot's string ids to the content's own.

use super::*;
use crate::base::{Id, Kind};
use crate::content::{Content, Source};
use crate::dungeon::Haul;
use crate::engine::components::Origin;
use crate::engine::limits::Apart;
use crate::engine::{Piece, Pouch, Prop, Trial};

pub(super) struct Names<'c> {
    pub content: &'c Content,
    /// The ids that the content lacks.
    pub missing: Vec<String>,
}

impl Names<'_> {
    pub fn id<K: Kind>(&mut self, name: &str) -> Option<Id<K>> {
        let id = self.content.find(name);
        self.missing.extend(id.is_none().then(|| name.to_owned()));
        id
    }

    pub fn source(&mut self, source: &SavedSource) -> Option<Source> {
        match source {
            SavedSource::Character(name) => self.id(name).map(Source::Character),
            SavedSource::Monster(name) => self.id(name).map(Source::Monster),
            SavedSource::HeroMutator(name) => self.id(name).map(Source::HeroMutator),
            SavedSource::MonsterMutator(name) => self.id(name).map(Source::MonsterMutator),
            SavedSource::Item(name) => self.id(name).map(Source::Item),
            SavedSource::Status(name) => self.id(name).map(Source::Status),
            SavedSource::Terrain(name) => self.id(name).map(Source::Terrain),
            SavedSource::Consumable(name) => self.id(name).map(Source::Consumable),
            SavedSource::Pickup(name) => self.id(name).map(Source::Pickup),
        }
    }

    pub fn piece(&mut self, piece: &SavedPiece) -> Option<Piece> {
        let fresh = Piece::new(self.source(&piece.source)?, self.content);
        Some(Piece {
            wear: piece.wear.clone(),
            turns: piece.turns,
            credit: piece.credit.as_ref().and_then(|credit| self.source(credit)),
            is_innate: piece.is_innate,
            ..fresh
        })
    }

    pub fn apart(&mut self, apart: &SavedApart) -> Option<Apart> {
        match apart {
            SavedApart::Tile(pos) => Some(Apart::Tile(*pos)),
            SavedApart::Consumable(name) => self.id(name).map(Apart::Consumable),
            SavedApart::Ended(bearer, name) => self.id(name).map(|id| Apart::Ended(*bearer, id)),
        }
    }

    pub fn trial(&mut self, trial: &SavedTrial) -> Option<Trial> {
        let &SavedTrial { attribute, bonus, owner, skill, effect, .. } = trial;
        Some(Trial {
            attribute,
            bonus,
            origin: Origin { owner, source: self.source(&trial.source)?, skill, effect },
        })
    }

    pub fn prop(&mut self, prop: &SavedProp) -> Option<Prop> {
        Some(match prop {
            SavedProp::Item { id, wear, price, visited } => Prop::Item {
                item: self.id(id)?,
                wear: wear.clone(),
                price: price.map(|price| price.max(0)),
                visited: *visited,
            },
            SavedProp::Pouch { id, count, visited } => Prop::Pouch {
                pouch: Pouch { consumable: self.id(id)?, count: *count },
                visited: *visited,
            },
            SavedProp::Offer { id, visited } => {
                Prop::Offer { pickup: self.id(id)?, visited: *visited }
            }
            SavedProp::Pickup(name) => Prop::Pickup(self.id(name)?),
            SavedProp::Treasure(name) => Prop::Treasure(self.id(name)?),
            SavedProp::Chest { id, gold, item, consumable, pickups } => {
                let consumable = consumable.as_ref().and_then(|consumable| self.id(consumable));
                let item = item.as_ref().and_then(|item| self.id(item));
                let pickups = pickups.iter().filter_map(|pickup| self.id(pickup)).collect();
                Prop::Chest(self.id(id)?, Haul { gold: (*gold).max(0), item, consumable, pickups })
            }
        })
    }
}
