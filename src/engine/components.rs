//! What entities are made of. Final attributes are not here: they are computed when needed.

use serde::{Deserialize, Serialize};
use specs::{Component, DefaultVecStorage, DenseVecStorage, NullStorage, VecStorage};

use super::ai::Plan;
use super::{Ability, Piece, Pouch};
use crate::base::{
    Bonus, ChestId, ConsumableId, CreatureId, Direction, ItemId, MonsterId, PickupId, Pos, Random,
};
use crate::content::{Content, Source};
use crate::dungeon::Haul;
use crate::skills::{Attribute, Scores, Wear};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CreatureKind {
    #[default]
    Hero,
    Monster(MonsterId),
    /// Only in a report: it did something in sight, from out of sight.
    Unseen,
}

impl CreatureKind {
    pub fn monster(self) -> Option<MonsterId> {
        if let Self::Monster(monster) = self { Some(monster) } else { None }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Creature {
    /// Creatures are ordered by this, never by their entities, which a restore renumbers.
    pub id: CreatureId,
    pub kind: CreatureKind,
    pub is_boss: bool,
    /// It is on the hero's side, unless it is charmed.
    pub is_ally: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Position(pub Pos);

#[derive(Clone, Copy, Debug, Default)]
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

/// The tick at which it acts next. A sleeper has none.
#[derive(Clone, Copy, Debug)]
pub struct Due(pub u64);

/// What a creature has in mind, and how it came to be here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    /// And for how many more turns it keeps to it.
    pub plan: Option<(Plan, u8)>,
    /// Of its patrol.
    pub heading: Option<Direction>,
    /// For how many more turns it shrugs off being crippled or controlled.
    pub steeled: u16,
    pub summoner: Option<CreatureId>,
    /// Until it vanishes.
    pub turns_left: Option<u16>,
}

/// An ability that has been announced on the tiles that it will strike.
#[derive(Clone, Debug)]
pub struct Windup {
    pub ability: Ability,
    pub at: Pos,
    pub tiles: Vec<Pos>,
    /// It lands on the monster's first turn once the hero's turn count is this.
    pub lands_on: u32,
}

/// It has not noticed the hero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unaware;

/// It is unaware, and takes no turns.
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
        wear: Wear,
        price: Option<i32>,
        visited: bool,
    },
    /// Consumables, which wait here while the belt is full.
    Pouch {
        pouch: Pouch,
        visited: bool,
    },
    /// A pickup that is used only if it is taken.
    Offer {
        pickup: PickupId,
        visited: bool,
    },
    Pickup(PickupId),
    Treasure(PickupId),
    Chest(ChestId, Haul),
}

impl Prop {
    /// Whether [`super::Command::Take`] applies to it.
    pub fn can_be_taken(&self) -> bool {
        matches!(self, Self::Item { .. } | Self::Pouch { .. } | Self::Offer { .. })
    }

    pub(super) fn fresh_consumable(consumable: ConsumableId) -> Self {
        Self::Pouch { pouch: Pouch { consumable, count: 1 }, visited: false }
    }

    pub(super) fn fresh_pickup(pickup: PickupId, content: &Content) -> Self {
        if content[pickup].offer {
            Self::Offer { pickup, visited: false }
        } else {
            Self::Pickup(pickup)
        }
    }

    pub(super) fn fresh_item(item: ItemId, price: Option<i32>) -> Self {
        Self::Item { item, wear: Wear::NONE, price, visited: false }
    }
}

macro_rules! stored_in {
    ($storage:ident: $($component:ty),*) => {
        $(impl Component for $component {
            type Storage = $storage<Self>;
        })*
    };
}

// Every creature has these, so they can be read straight from a slice.
stored_in!(DefaultVecStorage: Creature, Position, Health, Kit, Conduct);
stored_in!(VecStorage: Dice, Due);
stored_in!(DenseVecStorage: Growth, Trials, Windup, Prop);
stored_in!(NullStorage: Unaware, Asleep, Crippled, Dead);
