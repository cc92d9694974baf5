//! What a declared element is made of. The macros fill these in; the reader and the schema read them.

use super::{Digest, Form, Node, Reader, Value};

#[derive(Debug)]
pub struct Declaration {
    pub name: &'static str,
    /// The doc comment, a line an entry.
    pub doc: &'static [&'static str],
    pub fields: &'static [Field],
    pub merging: Merging,
}

/// What becomes of this element when a patch, or a definition that extends its parent, gives it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merging {
    Replaced,
    EntryByEntry,
}

#[derive(Debug)]
pub struct Field {
    /// The attribute's name, or the child's for [`Holds::Entry`]; otherwise only a label.
    pub name: &'static str,
    pub doc: &'static [&'static str],
    pub holds: Holds,
    pub presence: Presence,
    /// The value of an absent field, as it would be written.
    pub default: Option<fn() -> String>,
}

#[derive(Clone, Copy, Debug)]
pub enum Holds {
    /// `name="value"`.
    Attribute(fn() -> Form),
    /// `<Name>value</Name>`.
    Entry(fn() -> Form),
    /// The element's own text.
    Text(fn() -> Form),
    /// Child elements, each one of these.
    Child(fn() -> &'static [&'static Declaration]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Required,
    Optional,
    Repeated,
}

impl Declaration {
    /// The index of the field that takes a child of this name.
    pub fn field_of_child(&self, name: &str) -> Option<usize> {
        self.fields
            .iter()
            .position(|field| field.child_names().any(|own| own.eq_ignore_ascii_case(name)))
    }

    pub fn attribute_names(&self) -> impl Iterator<Item = &'static str> + Clone {
        let attributes =
            self.fields.iter().filter(|field| matches!(field.holds, Holds::Attribute(_)));
        attributes.map(|field| field.name)
    }

    pub fn child_names(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.fields.iter().flat_map(Field::child_names)
    }
}

impl Field {
    /// The declared elements that this field may hold.
    pub fn declarations(&self) -> &'static [&'static Declaration] {
        match self.holds {
            Holds::Child(declarations) => declarations(),
            _ => &[],
        }
    }

    pub fn declaration_of(&self, child: &str) -> Option<&'static Declaration> {
        self.declarations().iter().copied().find(|own| own.name.eq_ignore_ascii_case(child))
    }

    pub fn child_names(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let entry = matches!(self.holds, Holds::Entry(_)).then_some(self.name);
        self.declarations().iter().map(|declaration| declaration.name).chain(entry)
    }
}

/// A type that is read from an element: one declared element, or a choice of several.
pub trait Element: Sized {
    const DECLARATIONS: &'static [&'static Declaration];

    /// `None` when a problem was reported that leaves too little to go on with.
    fn read(node: &Node, reader: &mut Reader) -> Option<Self>;

    fn digest(&self, digest: &mut Digest);

    fn declarations() -> &'static [&'static Declaration] {
        Self::DECLARATIONS
    }
}

/// The type of a field that holds a value: `T`, or `Option<T>` for one that may be left out.
pub trait Optional: Sized + PartialEq {
    type Value: Value;
    const PRESENCE: Presence;

    fn from_given(given: Option<Self::Value>) -> Option<Self>;
    fn given(&self) -> Option<&Self::Value>;
}

impl<T: Value> Optional for T {
    type Value = T;
    const PRESENCE: Presence = Presence::Required;

    fn from_given(given: Option<T>) -> Option<Self> {
        given
    }

    fn given(&self) -> Option<&T> {
        Some(self)
    }
}

impl<T: Value> Optional for Option<T> {
    type Value = T;
    const PRESENCE: Presence = Presence::Optional;

    fn from_given(given: Option<T>) -> Option<Self> {
        Some(given)
    }

    fn given(&self) -> Option<&T> {
        self.as_ref()
    }
}

/// The type of a field that holds children: `T`, `Option<T>` or `Vec<T>`.
pub trait Children: Sized {
    type Child: Element;
    const PRESENCE: Presence;

    fn gather(children: impl Iterator<Item = Self::Child>) -> Option<Self>;
    fn each(&self) -> &[Self::Child];
}

impl<T: Element> Children for T {
    type Child = T;
    const PRESENCE: Presence = Presence::Required;

    fn gather(children: impl Iterator<Item = T>) -> Option<Self> {
        children.last()
    }

    fn each(&self) -> &[T] {
        std::slice::from_ref(self)
    }
}

impl<T: Element> Children for Option<T> {
    type Child = T;
    const PRESENCE: Presence = Presence::Optional;

    fn gather(children: impl Iterator<Item = T>) -> Option<Self> {
        Some(children.last())
    }

    fn each(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T: Element> Children for Vec<T> {
    type Child = T;
    const PRESENCE: Presence = Presence::Repeated;

    fn gather(children: impl Iterator<Item = T>) -> Option<Self> {
        let mut children: Self = children.collect();
        children.shrink_to_fit();
        Some(children)
    }

    fn each(&self) -> &[T] {
        self
    }
}
