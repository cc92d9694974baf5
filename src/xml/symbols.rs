//! The ids of each kind of definition, for turning names into typed ids and back.

use std::collections::HashMap;

use crate::base::{Id, Kind, text};

#[derive(Debug)]
struct Names {
    element: &'static str,
    /// As first written, in the order of the ids.
    spellings: Vec<String>,
    /// By folded name.
    indices: HashMap<String, usize>,
    /// By folded name, where a mod removed it.
    removals: HashMap<String, String>,
}

#[derive(Debug, Default)]
pub struct Symbols(Vec<Names>);

impl Symbols {
    pub fn define(
        &mut self,
        element: &'static str,
        spellings: Vec<String>,
        removals: HashMap<String, String>,
    ) {
        let folded = spellings.iter().map(|name| text::fold(name).into_owned());
        let indices = folded.zip(0..).collect();
        self.0.push(Names { element, spellings, indices, removals });
    }

    /// Where a mod removed this id, if one did.
    pub fn removal(&self, element: &str, name: &str) -> Option<&str> {
        self.of(element)?.removals.get(&*text::fold(name)).map(String::as_str)
    }

    pub fn find<K: Kind>(&self, name: &str) -> Option<Id<K>> {
        self.of(K::ELEMENT)?.indices.get(&*text::fold(name)).map(|&index| Id::at(index))
    }

    pub fn name<K: Kind>(&self, id: Id<K>) -> &str {
        self.names(K::ELEMENT).get(id.index()).map_or("", String::as_str)
    }

    pub fn names(&self, element: &str) -> &[String] {
        self.of(element).map_or(&[], |names| &names.spellings)
    }

    fn of(&self, element: &str) -> Option<&Names> {
        self.0.iter().find(|names| names.element == element)
    }
}
