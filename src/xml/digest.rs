//! The meaning of declared elements, as bytes to hash.
//!
//! A field at its default adds nothing, so leaving it out, spelling it out, and adding it to the
//! format in a later release all give the same hash.

use std::fmt::Write;

use super::{Children, Element, Optional, Value};
use crate::base::Fingerprint;

#[derive(Debug)]
pub struct Digest {
    meaning: String,
    with_looks: bool,
}

impl Digest {
    pub fn new(with_looks: bool) -> Self {
        Self { meaning: String::new(), with_looks }
    }

    pub fn covers(&self, is_look: bool) -> bool {
        self.with_looks || !is_look
    }

    pub fn finish(&self) -> Fingerprint {
        Fingerprint::of(&self.meaning)
    }

    /// Control characters set the parts apart, since no value can hold one.
    pub fn element(&mut self, name: &str, fields: impl FnOnce(&mut Self)) {
        self.meaning.push_str(name);
        self.meaning.push('\u{2}');
        fields(self);
        self.meaning.push('\u{3}');
    }

    pub fn value<T: Optional>(&mut self, name: &str, field: &T, default: Option<T>) {
        if let Some(value) = field.given()
            && self.covers(T::Value::LOOK)
            && default.as_ref() != Some(field)
        {
            let _infallible = write!(self.meaning, "{name}\u{1}{value}\u{4}");
        }
    }

    pub fn children<T: Children>(&mut self, field: &T, default: Option<T>) {
        let start = self.meaning.len();
        field.each().iter().for_each(|child| child.digest(self));
        let end = self.meaning.len();
        default.iter().flat_map(T::each).for_each(|child| child.digest(self));
        let is_default = self.meaning[start..end] == self.meaning[end..];
        self.meaning.truncate(if is_default { start } else { end });
    }
}
