//! What entities are made of. Final attributes are not here: they are computed when needed.

use specs::{Component, DenseVecStorage, NullStorage};

use super::Piece;
use crate::base::{Bonus, ChestId, CreatureId, ItemId, MonsterId, PickupId, Pos, Random};
use crate::content::Source;
use crate::dungeon::Haul;
use crate::skills::{Attribute, Scores};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreatureKind {
    Hero,
    Monster(MonsterId),
}

impl CreatureKind {
    pub fn monster(self) -> Option<MonsterId> {
        if let Self::Monster(monster) = self { Some(monster) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Creature {
    /// Creatures are ordered by this, never by their entities, which a restore renumbers.
    pub id: CreatureId,
    pub kind: CreatureKind,
    pub is_boss: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Position(pub Pos);

#[derive(Clone, Copy, Debug)]
pub struct Health(pub i32);

/// Permanent attributes besides those that the creature's definition gives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Growth(pub Scores);

/// Everything that lends the creature attributes and skills, in the order that events are heard.
#[derive(Clone, Debug, Default)]
pub struct Kit(pub Vec<Piece>);

/// A bonus that waits for the next trial of an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub attribute: Attribute,
    pub bonus: Bonus,
    pub origin: Origin,
}

/// One effect of one skill of one creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub owner: CreatureId,
    pub source: Source,
    pub skill: usize,
    pub effect: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Trials(pub Vec<Trial>);

/// The creature's own random stream.
#[derive(Clone, Debug)]
pub struct Dice(pub Random);

/// The tick at which it acts next. Sleepers and still minds have none.
#[derive(Clone, Copy, Debug)]
pub struct Due(pub u64);

#[derive(Clone, Copy, Debug, Default)]
pub struct Asleep;

#[derive(Clone, Copy, Debug, Default)]
pub struct Crippled;

/// It stays in the world until the command is over, since its skills may still be running.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dead;

/// Something that lies on the floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prop {
    /// `visited` once the hero has stood on it.
    Item {
        item: ItemId,
        spent: Vec<u16>,
        price: Option<i32>,
        visited: bool,
    },
    Pickup(PickupId),
    Treasure(PickupId),
    Chest(ChestId, Haul),
}

impl Prop {
    pub(super) fn fresh_item(item: ItemId, price: Option<i32>) -> Self {
        Self::Item { item, spent: Vec::new(), price, visited: false }
    }
}

macro_rules! stored_in {
    ($storage:ident: $($component:ty),*) => {
        $(impl Component for $component {
            type Storage = $storage<Self>;
        })*
    };
}

stored_in!(DenseVecStorage: Creature, Position, Health, Growth, Kit, Trials, Dice, Due, Prop);
stored_in!(NullStorage: Asleep, Crippled, Dead);
