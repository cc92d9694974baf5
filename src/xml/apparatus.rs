//! XML's own apparatus, which editors and serialisers add and which means nothing to the game.

use super::tree::same_name;

pub const XML: &str = "http://www.w3.org/XML/1998/namespace";
const SCHEMA_INSTANCE: &str = "http://www.w3.org/2001/XMLSchema-instance";

struct Prefix<'s> {
    name: &'s str,
    namespace: &'s str,
    /// Of the element that declares it.
    depth: usize,
}

/// The namespace prefixes that the open elements declare.
#[derive(Default)]
pub struct Prefixes<'s>(Vec<Prefix<'s>>);

impl<'s> Prefixes<'s> {
    /// Returns whether the attribute is a namespace declaration.
    pub fn declare(&mut self, depth: usize, attribute: &'s str, namespace: &'s str) -> bool {
        match attribute.split_at_checked("xmlns".len()) {
            Some((start, rest)) if same_name(start, "xmlns") => {
                let name = rest.strip_prefix(':');
                self.0.extend(name.map(|name| Prefix { name, namespace, depth }));
                name.is_some() || rest.is_empty()
            }
            _ => false,
        }
    }

    pub fn close(&mut self, depth: usize) {
        while self.0.pop_if(|prefix| prefix.depth >= depth).is_some() {}
    }

    /// Whether the attribute is an `xml:` or `xsi:` one, by whatever prefix the file gives the latter.
    pub fn is_apparatus(&self, attribute: &str) -> bool {
        let Some((prefix, _)) = attribute.split_once(':') else { return false };
        let declared = || self.0.iter().rfind(|own| same_name(own.name, prefix));
        same_name(prefix, "xml")
            || same_name(prefix, "xsi")
            || declared().is_some_and(|own| own.namespace.trim() == SCHEMA_INSTANCE)
    }
}

/// Whether a whole `<!DOCTYPE ...>` has a subset with anything in it. A DTD that it names is never opened.
pub fn declares_something(doctype: &str) -> bool {
    let mut quote = None;
    let opens_subset = |character| {
        match (quote, character) {
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
        quote.is_none() && character == '['
    };
    doctype
        .split_once(opens_subset)
        .is_some_and(|(_, subset)| !subset.trim_start().starts_with(']'))
}
