//! XML as people save it: located elements, field declarations, and diagnostics.
//!
//! An element is declared once, with [`element!`]. Reading, errors, merging, hashing and the schema
//! all come from that declaration.

mod declare;
mod digest;
mod macros;
mod numbers;
mod parse;
mod problems;
mod reader;
mod source;
mod symbols;
mod tree;
mod value;

pub use declare::{Children, Declaration, Element, Field, Holds, Merging, Optional, Presence};
pub use digest::Digest;
pub(crate) use macros::{choice, element, keywords};
pub use numbers::{Chance, Int, Number, Span};
pub use parse::{MAX_DEPTH, parse};
pub use problems::{Diagnostic, MAX_PROBLEMS, Problems, Severity};
pub use reader::{Fields, MAX_CHILDREN, MAX_ELEMENTS, Reader};
pub use source::{FileId, Location, Place, Sources};
pub use symbols::Symbols;
pub use tree::{Attribute, Node};
pub use value::{Form, Invalid, List, Prose, Set, Value, Word};
