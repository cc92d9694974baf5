//! A walk over all that a read element holds, for tools that must not know each kind of element.

use std::any::Any;

use super::{Children, Optional, Place, Value};
use crate::base::{Id, Kind};

/// A definition of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub element: &'static str,
    pub index: usize,
}

impl Key {
    pub fn id<K: Kind>(self) -> Option<Id<K>> {
        (self.element == K::ELEMENT).then_some(Id::at(self.index))
    }
}

impl<K: Kind> From<Id<K>> for Key {
    fn from(id: Id<K>) -> Self {
        Self { element: K::ELEMENT, index: id.index() }
    }
}

/// An element, or one value of an element.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    it: &'a dyn Any,
    /// Where the element is written.
    pub place: Place,
    /// The field that holds a value.
    pub field: Option<&'static str>,
    /// The definition that a value names.
    pub refers_to: Option<Key>,
}

pub type Visit<'a, 'v> = &'v mut dyn FnMut(Piece<'a>);

impl<'a> Piece<'a> {
    pub fn new(it: &'a dyn Any, place: Place) -> Self {
        Self { it, place, field: None, refers_to: None }
    }

    pub fn get<T: Any>(&self) -> Option<&'a T> {
        self.it.downcast_ref()
    }
}

pub trait Walk {
    /// Visits the element, and then its fields in declared order, depth first.
    fn walk<'a>(&'a self, visit: Visit<'a, '_>);
}

pub fn walk_values<'a, T: Optional>(
    name: &'static str,
    field: &'a T,
    place: Place,
    visit: Visit<'a, '_>,
) {
    if let Some(value) = field.given() {
        value.each(&mut |it, refers_to| visit(Piece { it, place, field: Some(name), refers_to }));
    }
}

pub fn walk_children<'a, T: Children>(field: &'a T, visit: Visit<'a, '_>) {
    for child in field.each() {
        child.walk(visit);
    }
}
