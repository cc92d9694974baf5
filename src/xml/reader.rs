//! Reads a located element by its declaration, and reports all that does not fit.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use super::tree::BYTES_AN_ELEMENT;
use super::{
    Children, Declaration, Element, Holds, Invalid, Node, Optional, Place, Presence, Problems,
    Symbols, Value,
};
use crate::base::{Id, Kind, text};

/// Elements in all the content, counting each that is inherited once more.
pub const MAX_ELEMENTS: usize = 2_000_000;
/// Looking for a near name among more than this many takes time, and so is rationed.
const FEW_CHOICES: usize = 100;
/// The ration, in pairs of letters compared.
const SUGGESTION_WORK: usize = 40_000_000;

pub struct Reader<'a> {
    pub problems: &'a mut Problems,
    symbols: &'a Symbols,
    /// Folded ids whose absence is explained by a problem that has been reported.
    pub excused: HashSet<String>,
    /// A file could not be read to its end, so any id might be defined there.
    pub excuse_all: bool,
    /// The element is one part of a definition, and required fields may be in another part.
    pub partial: bool,
    /// The element may have been patched over, so what it names may since have been removed.
    pub superseded: bool,
    suggestion_work: Cell<usize>,
    depth: usize,
    elements: usize,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a Symbols, problems: &'a mut Problems) -> Self {
        let excused = HashSet::new();
        Self {
            problems,
            symbols,
            excused,
            excuse_all: false,
            partial: false,
            superseded: false,
            suggestion_work: Cell::new(0),
            depth: 0,
            elements: 0,
        }
    }

    pub fn symbols(&self) -> &'a Symbols {
        self.symbols
    }

    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        self.problems.error(place, message);
    }

    pub fn resolve<K: Kind>(&self, name: &str) -> Result<Id<K>, Invalid> {
        self.symbols.find(name).ok_or_else(|| self.undefined(K::ELEMENT, name, &[]))
    }

    pub fn is_excused(&self, id: &str) -> bool {
        self.excuse_all || self.excused.contains(&*text::fold(id))
    }

    /// The complaint about an id that no definition has, and that is none of `built_in`.
    pub fn undefined(&self, element: &str, name: &str, built_in: &[&str]) -> Invalid {
        let removal = self.symbols.removal(element, name);
        if self.is_excused(name) || self.superseded && removal.is_some() {
            return Invalid::default();
        }
        if let Some(removal) = removal {
            let (kind, advice) = (text::fold(element), "keep it, or patch or remove what needs it");
            return format!(
                "the {kind} `{name}` is needed here, but was removed at {removal}; {advice}"
            )
            .into();
        }
        let defined = self.symbols.names(element).iter().map(String::as_str);
        self.unknown(&element.to_lowercase(), name, built_in.iter().copied().chain(defined)).into()
    }

    /// "unknown slot `wepon`; did you mean `weapon`?"
    pub fn unknown<'c>(
        &self,
        what: &str,
        given: &str,
        choices: impl Iterator<Item = &'c str> + Clone,
    ) -> String {
        text::unknown(what, given, self.rationed(given, choices))
    }

    pub fn suggest<'c>(
        &self,
        given: &str,
        choices: impl Iterator<Item = &'c str>,
    ) -> Option<&'c str> {
        text::nearest(given, self.rationed(given, choices))
    }

    /// All the choices, or none if comparing with them is not worth the time.
    fn rationed<I: Iterator>(&self, given: &str, choices: I) -> std::iter::Take<I> {
        let count = choices.size_hint().1.unwrap_or(0);
        let is_few = count <= FEW_CHOICES;
        let is_affordable = is_few || {
            let work = count.saturating_mul(given.len().max(10).saturating_pow(2));
            self.suggestion_work.update(|done| done.saturating_add(work));
            self.suggestion_work.get() <= SUGGESTION_WORK
        };
        let is_wanted = !self.problems.is_full() && given.len() <= 4 * super::Word::MAX;
        choices.take(if is_affordable && is_wanted { usize::MAX } else { 0 })
    }

    /// Reads a value, and reports it at `place` if it is not valid. One that is known to be wrong,
    /// for its XML or from the definition that it is inherited from, is not reported again.
    pub fn parse<T: Value>(&mut self, written: &str, place: Place) -> Option<T> {
        if self.problems.has_error_in(place) || !self.spend(written.len() / BYTES_AN_ELEMENT, place)
        {
            return None;
        }
        T::parse(written, self)
            .map_err(|Invalid(complaints)| {
                complaints.into_iter().for_each(|one| self.error(place, one))
            })
            .ok()
    }

    /// Counts work done on elements, and says whether it is still within the limit.
    pub fn spend(&mut self, elements: usize, place: Place) -> bool {
        let was_within = self.elements <= MAX_ELEMENTS;
        self.elements += elements;
        if was_within && self.elements > MAX_ELEMENTS {
            self.error(
                place,
                format!("content holds at most {MAX_ELEMENTS} elements, inherited ones included"),
            );
        }
        self.elements <= MAX_ELEMENTS
    }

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
