//! English grammar: the article and number of a name, and verbs that agree with it.

mod noun;
mod phrase;
mod spelling;

pub use noun::{Class, Noun};
pub use phrase::Phrase;
pub use spelling::{counted, with_a};
