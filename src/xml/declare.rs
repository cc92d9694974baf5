//! What a declared element is made of. The macros fill these in; the reader and the schema read them.

use super::tree::same_name;
use super::{Digest, Form, Node, Reader, Value, Walk};

#[derive(Debug)]
pub struct Declaration {
    pub name: &'static str,
    /// The path of its type, since two declarations may have one name.
    pub path: &'static str,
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

impl PartialEq for Declaration {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

fn sentences(doc: &[&str]) -> String {
    doc.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
}

impl Declaration {
    pub fn explanation(&self) -> String {
        sentences(self.doc)
    }

    pub fn is_among(&self, declarations: &[&Self]) -> bool {
        declarations.contains(&self)
    }

    /// The index of the field that takes a child of this name.
    pub fn field_of_child(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.takes_child(name))
    }

    pub fn of_child(&self, name: &str) -> Option<&'static Self> {
        self.fields.iter().find_map(|field| field.declaration_of(name))
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.fields
            .iter()
            .any(|field| matches!(field.holds, Holds::Attribute(_)) && same_name(field.name, name))
    }

    pub fn takes_text(&self) -> bool {
        self.fields.iter().any(|field| matches!(field.holds, Holds::Text(_)))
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
    pub fn explanation(&self) -> String {
        sentences(self.doc)
    }

    /// What its value may be, unless it holds elements.
    pub fn form(&self) -> Option<Form> {
        match self.holds {
            Holds::Attribute(form) | Holds::Entry(form) | Holds::Text(form) => Some(form()),
            Holds::Child(_) => None,
        }
    }

    /// What leaving it out means, in words, where there is something to say.
    pub fn if_absent(&self) -> Option<String> {
        if self.presence == Presence::Required {
            return Some("an error".into());
        }
        let default = self.default.map(|default| default()).filter(|default| !default.is_empty());
        default.map(|default| format!("`{default}`"))
    }

    pub fn takes_child(&self, name: &str) -> bool {
        match self.holds {
            Holds::Entry(_) => same_name(self.name, name),
            _ => self.declaration_of(name).is_some(),
        }
    }

    /// The declared elements that this field may hold.
    pub fn declarations(&self) -> &'static [&'static Declaration] {
        match self.holds {
            Holds::Child(declarations) => declarations(),
            _ => &[],
        }
    }

    pub fn declaration_of(&self, child: &str) -> Option<&'static Declaration> {
        self.declarations().iter().copied().find(|own| same_name(own.name, child))
    }

    pub fn child_names(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let entry = matches!(self.holds, Holds::Entry(_)).then_some(self.name);
        self.declarations().iter().map(|declaration| declaration.name).chain(entry)
    }
}

/// A type that is read from an element: one declared element, or a choice of several.
pub trait Element: Sized + Walk {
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
