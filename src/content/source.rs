//! The definitions that lend a creature attributes and skills, behind one type.

use super::Content;
use crate::base::{
    CharacterId, ConsumableId, ItemId, MonsterId, MutatorId, PickupId, StatusId, TerrainId,
};
use crate::skills::{Attributes, Skills};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    Character(CharacterId),
    Monster(MonsterId),
    /// What a mutator gives the hero.
    HeroMutator(MutatorId),
    /// What a mutator gives every monster.
    MonsterMutator(MutatorId),
    Item(ItemId),
    Status(StatusId),
    Terrain(TerrainId),
    Consumable(ConsumableId),
    /// It has no skills, but its effects need a name.
    Pickup(PickupId),
}

impl Source {
    pub fn item(self) -> Option<ItemId> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }

    pub fn status(self) -> Option<StatusId> {
        if let Self::Status(status) = self { Some(status) } else { None }
    }

    /// Whether it is a status or the ground, which a creature has only for now.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Status(_) | Self::Terrain(_))
    }
}

/// Evaluates `$body` with `$id` bound to the source's id, whatever its type.
macro_rules! with_id {
    ($source:expr, |$id:ident| $body:expr) => {
        match $source {
            Source::Character($id) => $body,
            Source::Monster($id) => $body,
            Source::HeroMutator($id) | Source::MonsterMutator($id) => $body,
            Source::Item($id) => $body,
            Source::Status($id) => $body,
            Source::Terrain($id) => $body,
            Source::Consumable($id) => $body,
            Source::Pickup($id) => $body,
        }
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Traits<'c> {
    pub attributes: &'c Attributes,
    pub skills: &'c Skills,
}

static NO_SKILLS: Skills = Skills::NONE;

impl Content {
    #[inline]
    pub fn traits(&self, source: Source) -> Traits<'_> {
        let (attributes, skills) = match source {
            Source::Item(id) => (&self[id].attributes, &self[id].skills),
            Source::Monster(id) => (&self[id].attributes, &self[id].skills),
            Source::Character(id) => (&self[id].attributes, &self[id].skills),
            Source::HeroMutator(id) => (&self[id].hero.attributes, &self[id].hero.skills),
            Source::MonsterMutator(id) => {
                (&self[id].monsters.attributes, &self[id].monsters.skills)
            }
            Source::Status(id) => (&self[id].attributes, &self[id].skills),
            Source::Terrain(id) => (&self[id].attributes, &self[id].skills),
            Source::Consumable(id) => (&Attributes::NONE, &self[id].skills),
            Source::Pickup(_) => (&Attributes::NONE, &NO_SKILLS),
        };
        Traits { attributes, skills }
    }

    pub fn source_id(&self, source: Source) -> &str {
        with_id!(source, |id| self.id(id))
    }

    pub fn source_name(&self, source: Source) -> &str {
        with_id!(source, |id| &self[id].name)
    }
}
