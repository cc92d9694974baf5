//! Reads one element field by field, and reports all that does not fit its declaration.

use std::rc::Rc;

use super::Reader;
use super::{Children, Declaration, Element, Holds, Node, Optional, Place, Presence};
use crate::base::text;

impl<'a> Reader<'a> {
    /// Starts on an element by reporting whatever its declaration does not know.
    pub fn fields<'r, 'n>(
        &'r mut self,
        node: &'r Node<'n>,
        declaration: &'static Declaration,
    ) -> Option<Fields<'r, 'n, 'a>> {
        if !self.spend(1, node.place) {
            return None;
        }
        self.depth += 1;
        let mut fields =
            Fields { reader: self, node, declaration, next: 0, meant: Vec::new(), sound: true };
        fields.report_unknown();
        Some(fields)
    }
}

/// One element being read, field by field in declared order.
pub struct Fields<'r, 'n, 'a> {
    reader: &'r mut Reader<'a>,
    node: &'r Node<'n>,
    declaration: &'static Declaration,
    next: usize,
    /// Names that were suggested for a slip, and so are not also reported as missing.
    meant: Vec<&'static str>,
    sound: bool,
}

impl Fields<'_, '_, '_> {
    fn report_unknown(&mut self) {
        let (node, declaration) = (self.node, self.declaration);
        // The declaration of a header has no name that is ever written.
        let element = if node.is(declaration.name) { declaration.name } else { node.name };
        let (attributes, children) = (declaration.attribute_names(), declaration.child_names());
        for given in &node.attributes {
            if declaration.has_attribute(given.name) {
                continue;
            }
            self.sound = false;
            self.meant.extend(self.reader.suggest(given.name, attributes.clone()));
            let message = match among(children.clone(), given.name) {
                Some(child) => {
                    format!("in `<{element}>`, `{child}` is a child element: `<{child}>`")
                }
                None => self.reader.unknown(
                    &format!("`<{element}>` attribute"),
                    given.name,
                    attributes.clone(),
                ),
            };
            self.reader.error(given.place, message);
        }
        for given in &node.children {
            if declaration.field_of_child(given.name).is_some() {
                continue;
            }
            self.meant.extend(self.reader.suggest(given.name, children.clone()));
            let holds_it = |inner: &&&Declaration| inner.field_of_child(given.name).is_some();
            let mut inner = declaration.fields.iter().flat_map(|field| field.declarations());
            let message = if let Some(name) = among(attributes.clone(), given.name) {
                self.meant.push(name);
                format!("in `<{element}>`, `{name}` is an attribute: `{name}=\"...\"`")
            } else if let Some(inner) = inner.find(holds_it) {
                format!("`<{}>` belongs inside `<{}>`", given.name, inner.name)
            } else {
                self.reader.unknown(&format!("`<{element}>` child"), given.name, children.clone())
            };
            self.reader.error(given.place, message);
        }
        if !node.text.is_empty() && !declaration.takes_text() {
            let text = text::shortened(&node.text);
            self.reader.error(
                node.text_place,
                format!("`<{element}>` holds no text, but here is `{text}`"),
            );
        }
    }

    pub fn attribute<T: Optional>(&mut self, default: Option<T>) -> Option<T> {
        let given = self.node.attribute(self.next_field().name);
        self.value(given.map(|given| (&*given.value, given.place)), default)
    }

    pub fn text<T: Optional>(&mut self, default: Option<T>) -> Option<T> {
        self.next_field();
        let given = (&*self.node.text, self.node.text_place);
        self.value(Some(given).filter(|(text, _)| !text.is_empty()), default)
    }

    pub fn entry<T: Optional>(&mut self, default: Option<T>) -> Option<T> {
        let (node, name) = (self.node, self.next_field().name);
        let mut entries = node.children.iter().filter(|child| child.is(name));
        let given = entries.next();
        entries.for_each(|again| self.given_twice(again));
        if let Some(entry) = given {
            let extras = entry.attributes.iter().map(|attribute| attribute.place);
            if let Some(extra) = extras.chain(entry.children.iter().map(|child| child.place)).next()
            {
                self.reader.error(
                    extra,
                    format!("`<{name}>` holds only its value: `<{name}>...</{name}>`"),
                );
                self.sound = false;
                return default;
            }
        }
        self.value(given.map(|entry| (&*entry.text, entry.text_place)), default)
    }

    pub fn child<T: Children>(&mut self, default: Option<T>) -> Option<T> {
        let (node, field) = (self.node, self.next_field());
        let is_own =
            |child: &&Rc<Node>| T::Child::DECLARATIONS.iter().any(|own| child.is(own.name));
        let Some(first) = node.children.iter().position(|child| is_own(&child)) else {
            return default.or_else(|| T::gather(std::iter::empty())).or_else(|| self.missing());
        };
        let given = node.children[first..].iter().filter(is_own);
        if field.presence != Presence::Repeated {
            given.clone().skip(1).for_each(|again| self.given_twice(again));
        }
        T::gather(given.filter_map(|child| T::Child::read(child, self.reader))).or(default)
    }

    /// Whether the element's own values were all valid.
    pub fn finish(&mut self) -> bool {
        self.reader.depth -= 1;
        self.sound
    }

    fn next_field(&mut self) -> &'static super::Field {
        self.next += 1;
        &self.declaration.fields[self.next - 1]
    }

    fn value<T: Optional>(
        &mut self,
        given: Option<(&str, Place)>,
        default: Option<T>,
    ) -> Option<T> {
        let parsed = given.and_then(|(written, place)| self.reader.parse(written, place));
        self.sound &= parsed.is_some() || given.is_none();
        match parsed {
            Some(value) => T::from_given(Some(value)),
            None if given.is_some() => default.or_else(|| T::from_given(None)),
            None => default.or_else(|| T::from_given(None)).or_else(|| self.missing()),
        }
    }

    fn given_twice(&mut self, again: &Node) {
        let message = format!("`<{}>` holds only one `<{}>`", self.declaration.name, again.name);
        self.reader.error(again.place, message);
    }

    fn missing<T>(&mut self) -> Option<T> {
        let field = &self.declaration.fields[self.next - 1];
        let name = field.child_names().next().unwrap_or(field.name);
        let may_be_elsewhere = self.reader.partial && self.reader.depth == 1;
        if !may_be_elsewhere && !self.meant.contains(&name) {
            let needed = match field.holds {
                Holds::Attribute(form) => format!("`{name}=\"...\"`: {}", form()),
                Holds::Text(form) => format!("text: {}", form()),
                Holds::Entry(_) | Holds::Child(_) => format!("a `<{name}>`"),
            };
            self.reader.error(self.node.place, format!("`<{}>` needs {needed}", self.node.name));
        }
        None
    }
}

fn among(mut names: impl Iterator<Item = &'static str>, given: &str) -> Option<&'static str> {
    names.find(|name| name.eq_ignore_ascii_case(given))
}
