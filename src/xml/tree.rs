//! Elements with their places, and the one rule by which they are merged.

use std::borrow::Cow;
use std::collections::HashSet;
use std::rc::Rc;

use super::{Declaration, Merging, Place};

#[derive(Clone, Debug)]
pub struct Attribute<'s> {
    pub name: &'s str,
    /// Unescaped and tidied.
    pub value: Cow<'s, str>,
    /// The whole of `name="value"`.
    pub place: Place,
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
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute<'s>> {
        self.attributes.iter().find(|attribute| attribute.name.eq_ignore_ascii_case(name))
    }

    /// Where an attribute is written, or else where the element is.
    pub fn place_of(&self, attribute: &str) -> Place {
        self.attribute(attribute).map_or(self.place, |attribute| attribute.place)
    }

    pub fn child(&self, name: &str) -> Option<&Node<'s>> {
        self.children.iter().map(|child| &**child).find(|child| child.is(name))
    }

    /// This element laid over `base`: given attributes win, and a given kind of child replaces that
    /// kind whole, unless it is declared to merge entry by entry.
    pub fn over(&self, base: &Self, declaration: &Declaration) -> Self {
        let mut merged = self.clone();
        let inherited = base.attributes.iter().filter(|old| self.attribute(old.name).is_none());
        merged.attributes.extend(inherited.cloned());
        if self.text.is_empty() {
            (merged.text, merged.text_place) = (base.text.clone(), base.text_place);
        }
        let kind = |child: &Node| declaration.field_of_child(child.name);
        let given: HashSet<_> = self.children.iter().filter_map(|child| kind(child)).collect();
        for old in &base.children {
            let Some(field) = kind(old) else { continue };
            if !given.contains(&field) {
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
