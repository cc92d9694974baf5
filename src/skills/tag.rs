//! Free words that group items and monsters.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::Fingerprint;
use crate::xml::{Form, Invalid, Reader, Value, Word};

#[derive(Clone, Debug, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tag {
    word: Word,
    /// Turns compare this and never the text.
    key: Fingerprint,
}

impl Tag {
    pub fn word(&self) -> &str {
        &self.word
    }
}

impl PartialEq for Tag {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Value for Tag {
    fn form() -> Form {
        Word::form()
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        Word::parse(written, reader).map(|word| Self { key: Fingerprint::of(&*word), word })
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.word.fmt(f)
    }
}
