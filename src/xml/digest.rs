//! Hashes the meaning of declared elements, and beside it their looks, in one pass.
//!
//! A field at its default adds nothing, so leaving it out, spelling it out, and adding it to the
//! format in a later release all give the same hash.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Children, Element, Optional, Value};
use crate::base::Fingerprint;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hashes {
    /// Of all that changes how a game plays out.
    pub play: Fingerprint,
    looks: Fingerprint,
}

impl Hashes {
    pub fn whole(self) -> Fingerprint {
        self.play.and(self.looks)
    }
}

#[derive(Debug, Default)]
pub struct Digest {
    pub hashes: Hashes,
    /// Kept between values, so that spelling one allocates nothing.
    spelling: String,
}

impl Digest {
    pub fn element(&mut self, name: &str, fields: impl FnOnce(&mut Self)) {
        self.hashes.play = self.hashes.play.then(name);
        fields(self);
        self.hashes.play = self.hashes.play.then("/");
    }

    /// All that `parts` adds counts as looks.
    pub fn as_looks(&mut self, parts: impl FnOnce(&mut Self)) {
        let parts = self.apart(parts);
        if parts != Hashes::default() {
            self.hashes.looks = self.hashes.looks.and(parts.whole());
        }
    }

    pub fn value<T: Optional>(&mut self, name: &str, field: &T, default: Option<T>) {
        let Some(value) = field.given().filter(|_| default.as_ref() != Some(field)) else { return };
        self.spelling.clear();
        let _infallible = write!(self.spelling, "{value}");
        let (field, Hashes { play, looks }) =
            (Fingerprint::of(name).then(&self.spelling), &mut self.hashes);
        // A look is tied to the play hash so far, which says whose it is.
        if T::Value::LOOK { *looks = looks.and(*play).and(field) } else { *play = play.and(field) }
    }

    pub fn children<T: Children>(&mut self, field: &T, default: Option<T>) {
        let mut of = |children: &[T::Child]| {
            self.apart(|digest| children.iter().for_each(|child| child.digest(digest)))
        };
        let (given, usual) = (of(field.each()), of(default.as_ref().map_or(&[], T::each)));
        let Hashes { play, looks } = &mut self.hashes;
        if given.play != usual.play {
            *play = play.and(given.play);
        }
        if given.looks != usual.looks {
            *looks = looks.and(*play).and(given.looks);
        }
    }

    fn apart(&mut self, parts: impl FnOnce(&mut Self)) -> Hashes {
        let outer = std::mem::take(&mut self.hashes);
        parts(self);
        std::mem::replace(&mut self.hashes, outer)
    }
}
