//! Typed ids. Names in files are resolved to these at load, so no turn looks up a string.

use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

/// A kind of definition that has ids of its own.
pub trait Kind: Copy + Ord + std::hash::Hash + fmt::Debug + 'static {
    /// The element that defines one.
    const ELEMENT: &'static str;
    /// Whether it only changes how the game looks.
    const LOOK: bool;
}

/// A definition's position among those of its kind, which are sorted by name. It holds for one
/// content only, so what is stored on disk names definitions by their string ids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id<K>(u32, PhantomData<K>);

impl<K> Id<K> {
    pub const fn at(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl<K: Kind> fmt::Debug for Id<K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#{}", K::ELEMENT, self.0)
    }
}

impl<K> fmt::Display for Id<K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

macro_rules! kinds {
    ($($kind:ident $id:ident look: $look:literal,)*) => {
        /// Markers that tell one kind of [`Id`] from another.
        pub mod kind {
            $(
                #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
                pub enum $kind {}

                impl super::Kind for $kind {
                    const ELEMENT: &'static str = stringify!($kind);
                    const LOOK: bool = $look;
                }
            )*
        }
        $(pub type $id = Id<kind::$kind>;)*
    };
}

kinds! {
    Character CharacterId look: false,
    Chest ChestId look: false,
    Consumable ConsumableId look: false,
    Element ElementId look: false,
    Event EventId look: false,
    Item ItemId look: false,
    Legacy LegacyId look: false,
    Mode ModeId look: false,
    Monster MonsterId look: false,
    Mutator MutatorId look: false,
    Palette PaletteId look: true,
    Pickup PickupId look: false,
    Prefab PrefabId look: false,
    Profile ProfileId look: false,
    Rules RulesId look: false,
    Scenario ScenarioId look: false,
    Slot SlotId look: false,
    Sprite SpriteId look: true,
    Status StatusId look: false,
    Terrain TerrainId look: false,
    Tileset TilesetId look: true,
}

/// A creature's number on its floor. The hero is first, and older creatures have lower numbers.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CreatureId(pub u32);

impl CreatureId {
    pub const HERO: Self = Self(0);
    /// Stands for any creature that the hero does not see.
    pub const UNSEEN: Self = Self(u32::MAX);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
