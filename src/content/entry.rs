//! Definitions of every kind behind one type, as read and as written.

use std::any::Any;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Content;
use super::gather::gather;
use crate::xml::{
    Attribute, Declaration, Key, Merging, Node, Piece, Place, Problems, Reader, Sources, Symbols,
    Walk,
};

#[derive(Clone, Copy)]
pub struct Entry<'c> {
    pub key: Key,
    pub id: &'c str,
    pub place: Place,
    pub(super) definition: &'c dyn Walk,
}

impl<'c> Entry<'c> {
    pub fn walk(&self, mut visit: impl FnMut(Piece<'c>)) {
        self.definition.walk(&mut visit);
    }

    /// Each element or value of one type that it holds, at any depth.
    pub fn all<T: Any>(&self) -> Vec<&'c T> {
        let mut found = Vec::new();
        self.walk(|piece| found.extend(piece.get::<T>()));
        found
    }

    /// The definitions that it names, each once.
    pub fn references(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        self.walk(|piece| keys.extend(piece.refers_to));
        keys.sort();
        keys.dedup();
        keys
    }
}

/// A definition's XML after patching and extending.
pub struct Written<'c> {
    node: Node<'c>,
    declaration: &'static Declaration,
    sources: &'c Sources,
}

/// The parts of a definition that are written on one line of one file.
#[derive(Debug, Serialize)]
pub struct Origin {
    /// `file:line`.
    pub at: String,
    pub parts: Vec<String>,
}

impl Content {
    /// In the order of [`Self::entries`]. The files are parsed again, since play keeps no XML trees.
    pub fn written(&self) -> Vec<Written<'_>> {
        let (symbols, mut problems) = (Symbols::default(), Problems::default());
        let (sources, layers) = self.decoded();
        let families = gather(layers, sources, &mut Reader::new(&symbols, &mut problems));
        let written = families.into_iter().flat_map(|family| {
            family.members.into_iter().map(move |member| {
                let mut node = member.node;
                let id = Attribute { name: "id", value: member.spelling.into(), place: node.place };
                node.attributes.insert(0, id);
                Written { node, declaration: family.declaration, sources }
            })
        });
        written.collect()
    }
}

impl Written<'_> {
    pub fn xml(&self) -> String {
        self.node.to_xml(self.sources)
    }

    /// The value of each attribute and each child that holds only a value, defaults included.
    pub fn fields(&self) -> BTreeMap<&'static str, String> {
        let values = self.declaration.fields.iter().filter(|field| field.form().is_some());
        let values = values.filter_map(|field| {
            let given = (self.node.attribute(field.name).map(|given| given.value.to_string()))
                .or_else(|| self.node.child(field.name).map(|given| given.text.to_string()));
            Some((field.name, given.or_else(|| field.default.map(|default| default()))?))
        });
        values.filter(|(_, value)| !value.is_empty()).collect()
    }

    pub fn origins(&self) -> Vec<Origin> {
        let attributes = self.node.attributes.iter().skip(1);
        let mut parts: Vec<_> = attributes.map(|one| (one.place, one.name.to_owned())).collect();
        parts.extend((!self.node.text.is_empty()).then(|| (self.node.text_place, "text".into())));
        for child in &self.node.children {
            let own = self.declaration.of_child(child.name);
            let by_entry = own.is_some_and(|own| own.merging == Merging::EntryByEntry);
            let merged = if by_entry { &child.children[..] } else { std::slice::from_ref(child) };
            parts.extend(merged.iter().map(|part| (part.place, format!("<{}>", part.name))));
        }
        if parts.is_empty() {
            parts.push((self.node.place, "id".into()));
        }
        parts.sort();
        let mut origins: Vec<Origin> = Vec::new();
        for (place, part) in parts {
            let at = self.sources.line(place);
            match origins.last_mut().filter(|last| last.at == at) {
                Some(last) => last.parts.push(part),
                None => origins.push(Origin { at, parts: vec![part] }),
            }
        }
        origins
    }
}
