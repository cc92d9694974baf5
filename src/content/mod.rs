//! Typed definitions: found on disk, merged, read, cross-checked and hashed.

mod baked;
mod bundle;
mod concerns;
mod cross_check;
mod definitions;
mod describe;
mod entry;
mod extend;
mod floor_check;
mod gather;
mod glossary;
mod lints;
mod load;
mod looks;
mod mutator_text;
mod names;
mod packed;
mod patch;
mod reference;
mod removal;
mod rewards;
mod source;
mod sprite_check;
mod synergy;
mod table;

pub use baked::bake;
pub use bundle::{
    Bundle, Layer, MAX_FILE_BYTES, MAX_FILES, MAX_PNG_BYTES, MAX_TOTAL_BYTES, StoredFile,
};
pub use concerns::Concerns;
pub use definitions::*;
pub use describe::tag_line;
pub use entry::{Entry, Origin, Written};
pub use gather::{Header, MAX_DEFINITIONS};
pub use glossary::Gloss;
pub use load::Loaded;
pub use looks::{AsciiTile, Color, Glyph, Lore, Name};
pub use names::Grammar;
pub use packed::unpack;
pub use reference::{SCHEMA_FILE, reference, schema};
pub use rewards::Reward;
pub use source::{Source, Traits};
pub use table::{Content, DEFINITIONS, Defines};
