//! XML as people save it: located elements, field declarations, and diagnostics.
//!
//! An element is declared once, with [`element!`]. Reading, errors, merging, hashing and the schema
//! all come from that declaration.

mod apparatus;
mod declare;
mod digest;
mod fields;
mod glossary;
mod macros;
mod numbers;
mod parse;
mod print;
mod problems;
mod reader;
mod schema;
mod source;
mod symbols;
mod tree;
mod value;
mod walk;

pub use declare::{Children, Declaration, Element, Field, Holds, Merging, Optional, Presence};
pub use digest::{Digest, Hashes};
pub use fields::Fields;
pub use glossary::Glossary;
pub(crate) use macros::{choice, element, keywords};
pub use numbers::{Chance, Int, LIMIT as MAX_NUMBER, Number, Span};
pub use parse::{Bulk, MAX_ATTRIBUTES, MAX_CHILDREN, MAX_DEPTH, parse};
pub use problems::{Diagnostic, MAX_PROBLEMS, Problems, Severity};
pub use reader::{MAX_ELEMENTS, Reader};
pub use schema::schema;
pub use source::{FileId, Location, Place, Sources};
pub use symbols::Symbols;
pub use tree::{Attribute, Node};
pub use value::{Form, Invalid, List, MAX_LIST, Prose, Set, Value, Word};
pub use walk::{Key, Piece, Visit, Walk, walk_children, walk_values};
