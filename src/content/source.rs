//! The definitions that lend a creature attributes and skills, behind one type.

use super::Content;
use crate::base::{CharacterId, ItemId, MonsterId, MutatorId, PickupId};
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
    /// It has no skills, but its effects need a name.
    Pickup(PickupId),
}

impl Source {
    pub fn item(self) -> Option<ItemId> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Traits<'c> {
    pub attributes: &'c Attributes,
    pub skills: &'c Skills,
}

static NO_SKILLS: Skills = Skills::NONE;

impl Content {
    pub fn traits(&self, source: Source) -> Traits<'_> {
        let (attributes, skills) = match source {
            Source::Item(id) => (&self[id].attributes, &self[id].skills),
            Source::Monster(id) => (&self[id].attributes, &self[id].skills),
            Source::Character(id) => (&self[id].attributes, &self[id].skills),
            Source::HeroMutator(id) => (&self[id].hero.attributes, &self[id].hero.skills),
            Source::MonsterMutator(id) => {
                (&self[id].monsters.attributes, &self[id].monsters.skills)
            }
            Source::Pickup(_) => (&Attributes::NONE, &NO_SKILLS),
        };
        Traits { attributes, skills }
    }

    pub fn source_id(&self, source: Source) -> &str {
        match source {
            Source::Item(id) => self.id(id),
            Source::Monster(id) => self.id(id),
            Source::Character(id) => self.id(id),
            Source::HeroMutator(id) | Source::MonsterMutator(id) => self.id(id),
            Source::Pickup(id) => self.id(id),
        }
    }

    pub fn source_name(&self, source: Source) -> &str {
        match source {
            Source::Item(id) => &self[id].name,
            Source::Monster(id) => &self[id].name,
            Source::Character(id) => &self[id].name,
            Source::HeroMutator(id) | Source::MonsterMutator(id) => &self[id].name,
            Source::Pickup(id) => &self[id].name,
        }
    }
}
