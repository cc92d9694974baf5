//! The ids of each kind of definition, for turning names into typed ids and back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Id, Kind, text};

#[derive(Debug, Serialize, Deserialize)]
struct Names {
    element: String,
    /// As first written, in the order of the ids, which is that of their folded names.
    spellings: Vec<String>,
    /// By folded name, where a mod removed it.
    removals: BTreeMap<String, String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Symbols(Vec<Names>);

impl Symbols {
    pub fn define(
        &mut self,
        element: &str,
        spellings: Vec<String>,
        removals: BTreeMap<String, String>,
    ) {
        debug_assert!(spellings.is_sorted_by_key(|name| text::fold(name)));
        self.0.push(Names { element: element.into(), spellings, removals });
    }

    /// Where a mod removed this id, if one did.
    pub fn removal(&self, element: &str, name: &str) -> Option<&str> {
        self.of(element)?.removals.get(&*text::fold(name)).map(String::as_str)
    }

    pub fn find<K: Kind>(&self, name: &str) -> Option<Id<K>> {
        self.index_of(K::ELEMENT, name).map(Id::at)
    }

    fn index_of(&self, element: &str, name: &str) -> Option<usize> {
        let wanted = text::fold(name);
        self.names(element).binary_search_by(|known| text::fold(known).cmp(&wanted)).ok()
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
