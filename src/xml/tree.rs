//! Elements with their places, and the one rule by which they are merged.

use std::borrow::Cow;
use std::rc::Rc;

use super::{Declaration, Merging, Place};

/// A value of this many bytes is as much work as one element.
pub(super) const BYTES_AN_ELEMENT: usize = 64;

/// Names match in any letter case. Most that differ do so in length, and most that match do so exactly.
#[inline]
pub(super) fn same_name(one: &str, other: &str) -> bool {
    one.len() == other.len() && (one == other || one.eq_ignore_ascii_case(other))
}

#[derive(Clone, Debug)]
pub struct Attribute<'s> {
    pub name: &'s str,
    /// Unescaped and tidied.
    pub value: Cow<'s, str>,
    /// The whole of `name="value"`.
    pub place: Place,
}

impl Attribute<'_> {
    pub fn is(&self, name: &str) -> bool {
        same_name(self.name, name)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Node<'s> {
    pub name: &'s str,
    /// The name in the opening tag.
    pub place: Place,
    pub attributes: Vec<Attribute<'s>>,
    /// Shared, so that extending a definition copies none of them.
    pub children: Vec<Rc<Node<'s>>>,
    /// Unescaped and tidied.
    pub text: Cow<'s, str>,
    pub text_place: Place,
    /// Its XML was reported as malformed, so what it holds cannot be trusted.
    pub damaged: bool,
}

impl<'s> Node<'s> {
    pub fn is(&self, name: &str) -> bool {
        same_name(self.name, name)
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute<'s>> {
        self.attributes.iter().find(|attribute| attribute.is(name))
    }

    /// Where an attribute is written, or else where the element is.
    pub fn place_of(&self, attribute: &str) -> Place {
        self.attribute(attribute).map_or(self.place, |attribute| attribute.place)
    }

    pub fn child(&self, name: &str) -> Option<&Node<'s>> {
        self.children.iter().map(|child| &**child).find(|child| child.is(name))
    }

    /// Whether it has an attribute or a child that is not declared, perhaps a slip for one that is.
    pub fn has_unknown(&self, declaration: &Declaration) -> bool {
        self.attributes.iter().any(|given| !declaration.has_attribute(given.name))
            || self.children.iter().any(|given| declaration.field_of_child(given.name).is_none())
    }

    /// In elements, for [`super::Reader::spend`].
    pub fn cost_to_inherit(&self) -> usize {
        let values = self.attributes.iter().map(|given| given.value.len()).sum::<usize>();
        self.children.len() + (values + self.text.len()) / BYTES_AN_ELEMENT
    }

    /// This element laid over `base`: given attributes win, and a given kind of child replaces that
    /// kind whole, unless it is declared to merge entry by entry. What is not declared is not inherited.
    pub fn over(&self, base: &Self, declaration: &Declaration) -> Self {
        /// What these say of one name is not true of another.
        const OF_THE_NAME: [&str; 2] = ["grammar", "plural"];
        let is_renamed = self.attribute("name").is_some();
        let mut merged = self.clone();
        let inherited = base.attributes.iter().filter(|old| {
            declaration.has_attribute(old.name)
                && self.attribute(old.name).is_none()
                && !(is_renamed && OF_THE_NAME.iter().any(|one| same_name(one, old.name)))
        });
        merged.attributes.extend(inherited.cloned());
        if self.text.is_empty() && declaration.takes_text() {
            (merged.text, merged.text_place) = (base.text.clone(), base.text_place);
        }
        let kind = |child: &Node| declaration.field_of_child(child.name);
        let mut given = vec![false; declaration.fields.len()];
        self.children.iter().filter_map(|child| kind(child)).for_each(|field| given[field] = true);
        for old in &base.children {
            let Some(field) = kind(old) else { continue };
            if !given[field] {
                merged.children.push(Rc::clone(old));
            } else if let Some(inner) = declaration.fields[field].declaration_of(old.name)
                && inner.merging == Merging::EntryByEntry
                && let Some(new) = merged.children.iter_mut().find(|new| new.is(old.name))
            {
                *new = Rc::new(new.over(old, inner));
            }
        }
        merged
    }
}
