//! The declaration of each element that a modder can write at the top of a file.

mod consumable;
mod hero;
mod item;
mod monster;
mod mutator;
mod passes;
mod prefab;
mod profile;
mod progress;
mod props;
mod rules;
mod scenario;
mod scenario_map;
mod sprite;
mod status;
mod terrain;
mod tileset;

pub use consumable::Consumable;
pub use hero::Character;
pub use item::{DeclaredEvent, Item, Rarity, Slot};
pub use monster::{Habit, Mind, Monster, Role};
pub use mutator::{FloorChanges, Mode, Mutator};
pub use passes::{Doors, Layout, Loops, Pass, Patches, River, Scatter, Spot, Style};
pub use prefab::{Drawing, Holding, Mark, Prefab};
pub use profile::{Items, Monsters, Prefabs, Profile, Rarities, Shop};
pub use progress::{Legacy, Unlock};
pub use props::{Chest, Loot, Pickup};
pub use rules::Rules;
pub use scenario::{Do, Expect, Move, Placement, Scenario, Step};
pub use scenario_map::{Letter, MapTile};
pub use sprite::{Ink, InkKey, Palette, Png, Rows, Sprite};
pub use status::{Control, DamageElement, Status};
pub use terrain::{Footing, Terrain};
pub use tileset::{Tileset, Variants};
