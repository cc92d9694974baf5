//! The loaded content: a table for each kind of definition, indexed by typed ids.

use std::ops::Index;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::baked::Baked;
use super::gather::{Family, Layers};
use super::glossary::Usage;
use super::{Bundle, Entry, Reward, definitions as def};
use crate::base::{Fingerprint, Id, Kind, ProfileId, SlotId, TerrainId, kind, text};
use crate::skills::Event;
use crate::xml::{Declaration, Digest, Element, Hashes, Place, Problems, Reader, Sources, Symbols};

/// Ties a kind of id to the type of its definitions.
pub trait Defines: Kind {
    type Definition;

    fn table(content: &Content) -> &[Self::Definition];
}

macro_rules! tables {
    ($($table:ident: $kind:ident => $type:ty $(as $getter:ident)?,)*) => {
        /// Every kind of element that may stand in `<Content>`.
        pub const DEFINITIONS: &[&Declaration] = &[$(&<$type>::DECLARATION),*];

        #[derive(Debug, Serialize, Deserialize)]
        pub(super) struct Tables { $(pub $table: Vec<$type>,)* }

        impl Tables {
            pub(super) fn read(families: &[Family], reader: &mut Reader) -> Self {
                let mut families = families.iter();
                Self { $($table: families.next().map(|family| family.read(reader)).unwrap_or_default(),)* }
            }
        }

        impl Content {
            /// Every definition, in the order of [`DEFINITIONS`] and then by id.
            pub fn entries(&self) -> Vec<Entry<'_>> {
                let mut entries = Vec::new();
                $(entries.extend(self.all::<kind::$kind>().map(|(id, definition)| {
                    Entry { key: id.into(), id: self.id(id), place: definition.place, definition }
                }));)*
                entries
            }

            pub(super) fn hashes(&self) -> Hashes {
                *self.hashes.get_or_init(|| {
                    let mut digest = Digest::default();
                    $(self.digest_kind::<kind::$kind>(&mut digest);)*
                    digest.hashes
                })
            }
        }

        $(impl Defines for kind::$kind {
            type Definition = $type;

            fn table(content: &Content) -> &[$type] {
                tables!(@table content $table $($getter)?)
            }
        })*
    };
    (@table $content:ident $table:ident) => { &$content.definitions.tables.$table };
    (@table $content:ident $table:ident $getter:ident) => { $content.$getter() };
}

tables! {
    items: Item => def::Item,
    monsters: Monster => def::Monster,
    consumables: Consumable => def::Consumable,
    statuses: Status => def::Status,
    elements: Element => def::DamageElement,
    terrains: Terrain => def::Terrain,
    pickups: Pickup => def::Pickup,
    chests: Chest => def::Chest,
    events: Event => def::DeclaredEvent,
    profiles: Profile => def::Profile,
    prefabs: Prefab => def::Prefab,
    scenarios: Scenario => def::Scenario,
    characters: Character => def::Character,
    mutators: Mutator => def::Mutator,
    modes: Mode => def::Mode,
    legacies: Legacy => def::Legacy,
    slots: Slot => def::Slot,
    tilesets: Tileset => def::Tileset,
    palettes: Palette => def::Palette,
    sprites: Sprite => def::Sprite as sprites,
    rules: Rules => def::Rules,
}

/// All that loading makes of the files.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Definitions {
    pub tables: Tables,
    pub symbols: Symbols,
}

#[derive(Debug)]
pub struct Content {
    pub(super) definitions: Definitions,
    bundle: Bundle,
    /// Taken out of the tables, so that the built-in ones can wait until something draws them.
    sprites: OnceLock<Vec<def::Sprite>>,
    floors: Vec<ProfileId>,
    slots: Vec<SlotId>,
    /// The files as text, which only tools and messages need.
    decoded: OnceLock<(Sources, Layers)>,
    pub(super) listeners: OnceLock<Vec<(Event, Reward)>>,
    pub(super) usage: OnceLock<Usage>,
    hashes: OnceLock<Hashes>,
}

impl Content {
    pub(super) fn new(mut definitions: Definitions, bundle: Bundle) -> Self {
        let tables = &mut definitions.tables;
        let sprites = std::mem::take(&mut tables.sprites).into();
        let mut floors: Vec<ProfileId> = (0..tables.profiles.len()).map(Id::at).collect();
        floors.sort_by_key(|id| tables.profiles[id.index()].floor);
        let mut slots: Vec<SlotId> = (0..tables.slots.len()).map(Id::at).collect();
        slots.sort_by_key(|id| tables.slots[id.index()].order);
        let (decoded, listeners, usage, hashes) = Default::default();
        Self { definitions, bundle, sprites, floors, slots, decoded, listeners, usage, hashes }
    }

    /// For the definitions that the build made, which come with their hashes and without their sprites.
    pub(super) fn into_baked(self, hashes: Hashes) -> Self {
        Self { hashes: hashes.into(), sprites: OnceLock::new(), ..self }
    }

    pub(super) fn sprites(&self) -> &[def::Sprite] {
        self.sprites.get_or_init(Baked::sprites)
    }

    pub fn rules(&self) -> &def::Rules {
        &self.definitions.tables.rules[0]
    }

    /// Every definition of one kind, sorted by id.
    pub fn all<K: Defines>(
        &self,
    ) -> impl ExactSizeIterator<Item = (Id<K>, &K::Definition)> + Clone {
        K::table(self).iter().enumerate().map(|(index, definition)| (Id::at(index), definition))
    }

    pub fn find<K: Kind>(&self, id: &str) -> Option<Id<K>> {
        self.definitions.symbols.find(&text::tidy(id))
    }

    /// Like [`Self::find`], with a message for someone who typed an id that does not exist.
    pub fn require<K: Kind>(&self, id: &str) -> Result<Id<K>, String> {
        self.find(id).ok_or_else(|| {
            let known = self.definitions.symbols.names(K::ELEMENT).iter().map(String::as_str);
            text::printable(&text::unknown(&K::ELEMENT.to_lowercase(), id, known))
        })
    }

    /// The id as it is written in files.
    pub fn id<K: Kind>(&self, id: Id<K>) -> &str {
        self.definitions.symbols.name(id)
    }

    pub fn last_floor(&self) -> i32 {
        self.floors.len() as i32
    }

    /// The profile of a floor from 1 to [`Self::last_floor`], or of the nearest one.
    pub fn floor(&self, floor: i32) -> ProfileId {
        self.floors[floor.clamp(1, self.last_floor()) as usize - 1]
    }

    pub fn footing(&self, terrain: TerrainId) -> def::Footing {
        def::Footing::of(Some(terrain), &self.definitions.tables.terrains)
    }

    /// In the order that their items are heard and listed.
    pub fn slots(&self) -> &[SlotId] {
        &self.slots
    }

    pub fn sources(&self) -> &Sources {
        &self.decoded().0
    }

    pub(super) fn decoded(&self) -> &(Sources, Layers) {
        self.decoded.get_or_init(|| self.bundle.decode(&mut Problems::default()))
    }

    /// The files that this was loaded from.
    pub fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    /// 0 for the stock data, 1 for the first mod, and so on.
    pub fn layer_of(&self, place: Place) -> usize {
        self.decoded().1.of(place)
    }

    /// Covers meaning alone, and leaves scenarios out.
    pub fn content_hash(&self) -> Fingerprint {
        self.hashes().whole()
    }

    /// Also leaves out names, lore and looks, so that fixing a typo breaks no replay.
    pub fn play_hash(&self) -> Fingerprint {
        self.hashes().play
    }

    fn digest_kind<K: Defines<Definition: Element>>(&self, digest: &mut Digest) {
        let all = |digest: &mut Digest| {
            for (id, definition) in
                self.all::<K>().filter(|_| K::ELEMENT != kind::Scenario::ELEMENT)
            {
                digest.element(&text::fold(self.id(id)), |digest| definition.digest(digest));
            }
        };
        if K::LOOK { digest.as_looks(all) } else { all(digest) }
    }
}

impl<K: Defines> Index<Id<K>> for Content {
    type Output = K::Definition;

    fn index(&self, id: Id<K>) -> &K::Definition {
        &K::table(self)[id.index()]
    }
}
