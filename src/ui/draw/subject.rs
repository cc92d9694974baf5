//! Anything that has a glyph in a terminal and a sprite in a window.

use super::Ink;
pub use crate::art::Subject;
use crate::base::english::Noun;
use crate::content::{Content, Source};
use crate::engine::{CreatureKind, Prop, View};

impl Subject {
    pub fn of_creature(kind: CreatureKind, view: &View) -> Self {
        let hero = || Self::Character(view.character().unwrap_or(view.content().rules().character));
        kind.monster().map_or_else(hero, Self::Monster)
    }

    pub fn of_prop(prop: &Prop) -> Self {
        match *prop {
            Prop::Item { item, .. } => Self::Item(item),
            Prop::Pouch { pouch, .. } => Self::Consumable(pouch.consumable),
            Prop::Offer { pickup, .. } | Prop::Pickup(pickup) | Prop::Treasure(pickup) => {
                Self::Pickup(pickup)
            }
            Prop::Chest(chest, _) => Self::Chest(chest),
        }
    }

    pub fn of_source(source: Source) -> Option<Self> {
        match source {
            Source::Character(id) => Some(Self::Character(id)),
            Source::Monster(id) => Some(Self::Monster(id)),
            Source::Item(id) => Some(Self::Item(id)),
            Source::Pickup(id) => Some(Self::Pickup(id)),
            Source::Consumable(id) => Some(Self::Consumable(id)),
            Source::Terrain(id) => Some(Self::Terrain(id)),
            Source::Status(_) | Source::HeroMutator(_) | Source::MonsterMutator(_) => None,
        }
    }

    pub fn name(self, content: &Content) -> &str {
        self.noun(content).name()
    }

    pub fn noun(self, content: &Content) -> Noun<'_> {
        content.noun(match self {
            Self::Chest(id) => return content.chest_noun(id),
            Self::Character(id) => Source::Character(id),
            Self::Monster(id) => Source::Monster(id),
            Self::Item(id) => Source::Item(id),
            Self::Pickup(id) => Source::Pickup(id),
            Self::Consumable(id) => Source::Consumable(id),
            Self::Terrain(id) => Source::Terrain(id),
        })
    }

    pub fn lore(self, content: &Content) -> Option<&str> {
        match self {
            Self::Character(id) => content[id].lore.as_deref(),
            Self::Monster(id) => content[id].lore.as_deref(),
            Self::Item(id) => content[id].lore.as_deref(),
            Self::Pickup(id) => content[id].lore.as_deref(),
            Self::Chest(id) => content[id].lore.as_deref(),
            Self::Consumable(id) => content[id].lore.as_deref(),
            Self::Terrain(id) => content[id].lore.as_deref(),
        }
    }

    pub(super) fn glyph(self, content: &Content) -> (char, Ink) {
        match self {
            Self::Character(id) => ('@', Ink::Own(content[id].color)),
            Self::Monster(id) => (content[id].glyph().0, Ink::Own(content[id].color)),
            Self::Item(id) => (
                content.item_glyph(id).0,
                content[id].color.map_or(Ink::Rarity(content[id].rarity), Ink::Own),
            ),
            Self::Pickup(id) => (content[id].glyph.0, Ink::Own(content[id].color)),
            Self::Chest(id) => (content[id].glyph.0, Ink::Own(content[id].color)),
            Self::Consumable(id) => (content[id].glyph.0, Ink::Own(content[id].color)),
            Self::Terrain(id) => (content[id].glyph.0, Ink::Own(content[id].color)),
        }
    }
}
