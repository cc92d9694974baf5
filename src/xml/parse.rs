//! From text to a tree of located elements, reporting whatever is not well-formed XML.

use std::borrow::Cow;
use std::error::Error;
use std::rc::Rc;

use quick_xml::errors::SyntaxError;
use quick_xml::escape::{EscapeError, unescape};
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};

use super::apparatus::{self, Prefixes};
use super::{Attribute, FileId, MAX_ELEMENTS, Node, Place, Problems};
use crate::base::text;

pub const MAX_DEPTH: usize = 32;
pub const MAX_ATTRIBUTES: usize = 64;
/// Children of one element, the root apart.
pub const MAX_CHILDREN: usize = 10_000;

/// Counts elements and attributes, over all the files that are held in memory together.
#[derive(Debug, Default)]
pub struct Bulk(usize);

impl Bulk {
    pub fn is_past_limit(&self) -> bool {
        self.0 > MAX_ELEMENTS
    }
}

/// The root element, if there is one and `bulk` has room for it. After a mistake it holds what could
/// be made out, and is marked as damaged, as is each element that the mistake was inside.
pub fn parse<'s>(
    file: FileId,
    source: &'s str,
    bulk: &mut Bulk,
    problems: &mut Problems,
) -> Option<Node<'s>> {
    let mut parser = Parser {
        file,
        source,
        bulk,
        problems,
        open: Vec::new(),
        prefixes: Prefixes::default(),
        root: None,
    };
    if let Err((place, message)) = parser.read_all() {
        parser.damage(place, message);
    }
    while !parser.open.is_empty() {
        parser.close();
    }
    parser.root.filter(|_| !parser.bulk.is_past_limit())
}

/// A mistake after which the rest of the file cannot be understood.
type Fatal = (Place, String);

struct Parser<'s, 'p> {
    file: FileId,
    source: &'s str,
    bulk: &'p mut Bulk,
    problems: &'p mut Problems,
    open: Vec<Node<'s>>,
    prefixes: Prefixes<'s>,
    root: Option<Node<'s>>,
}

impl<'s> Parser<'s, '_> {
    fn read_all(&mut self) -> Result<(), Fatal> {
        let mut reader = quick_xml::Reader::from_str(self.source);
        // End tags are matched here, in any letter case; so are ampersands, with better advice.
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        loop {
            // Indentation need not become an event, but spaces within a text must.
            let is_in_text = self.open.last().is_some_and(|node| !node.text.is_empty());
            reader.config_mut().trim_text_start = !is_in_text;
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| {
                let at = reader.error_position() as usize;
                (Place::new(self.file, at..at + 1), malformed(&error))
            })?;
            let raw = self.source.get(start..reader.buffer_position() as usize).unwrap_or_default();
            let raw = if is_in_text && matches!(event, Event::Text(_)) {
                raw
            } else {
                raw.trim_ascii_start()
            };
            match event {
                Event::Start(ref tag) | Event::Empty(ref tag) => {
                    let inside = raw.get(1..1 + tag.len());
                    self.start(inside.unwrap_or_default(), tag.name().0.len())?;
                    if matches!(event, Event::Empty(_)) {
                        self.close();
                    }
                }
                Event::End(tag) => self.end(tag.name().0, self.place(raw)),
                Event::Text(_) | Event::GeneralRef(_) => {
                    let unescaped = self.unescaped(raw);
                    self.append(unescaped, raw);
                }
                Event::CData(data) => self.append(data.into_inner(), raw),
                Event::DocType(_) if !self.open.is_empty() || self.root.is_some() => {
                    return Err((
                        self.place(raw),
                        "a `<!DOCTYPE>` stands before every element".into(),
                    ));
                }
                Event::DocType(_) if apparatus::declares_something(raw) => {
                    let message = "what a `<!DOCTYPE>` declares between `[` and `]` is not read; \
                                   take that out, and write any entity in full";
                    return Err((self.place(raw), message.into()));
                }
                Event::DocType(_) | Event::Comment(_) | Event::Decl(_) | Event::PI(_) => {}
                Event::Eof => return self.finish(),
            }
        }
    }

    fn finish(&self) -> Result<(), Fatal> {
        match (self.open.last(), &self.root) {
            (Some(node), _) => Err((node.place, never_closed(node.name))),
            (None, None) => Err((Place::new(self.file, 0..0), "this file holds no XML".into())),
            (None, Some(_)) => Ok(()),
        }
    }

    fn start(&mut self, tag: &'s str, name_length: usize) -> Result<(), Fatal> {
        let name = tag.get(..name_length).unwrap_or(tag);
        let place = self.place(name);
        if let Some(root) = &self.root {
            let advice = "a file is one `<Content>` element around all its definitions";
            return Err((place, format!("`<{name}>` stands after `</{}>`; {advice}", root.name)));
        } else if name.is_empty() {
            return Err((place, "a `<` that opens no tag is written `&lt;`".into()));
        } else if self.open.len() >= MAX_DEPTH {
            return Err((place, format!("elements nest at most {MAX_DEPTH} deep")));
        } else if let [_, .., parent] = &*self.open
            && parent.children.len() >= MAX_CHILDREN
        {
            return Err((place, format!("an element holds at most {MAX_CHILDREN} children")));
        }
        self.refuse_pasted_space(name)?;
        let mut node = Node { name, place, text_place: place, ..Node::default() };
        let mut attributes = Attributes::new(tag, name.len());
        let mut has_prefix = false;
        for (index, attribute) in attributes.with_checks(false).enumerate() {
            let attribute = attribute.map_err(|error| self.malformed_attribute(tag, &error))?;
            let (name, Cow::Borrowed(raw)) = (attribute.key.0, attribute.value) else { continue };
            let place = Place::new(self.file, self.offset(name)..self.offset(raw) + raw.len() + 1);
            self.refuse_pasted_space(name)?;
            if index >= MAX_ATTRIBUTES {
                return Err((place, format!("an element has at most {MAX_ATTRIBUTES} attributes")));
            } else if raw.as_bytes().contains(&b'<') {
                let advice = "is its closing quote missing? If not, write `&lt;`";
                return Err((place, format!("`{name}` holds a `<`; {advice}")));
            } else if node.attribute(name).is_some() {
                self.problems.error(place, format!("`{name}` is given twice"));
            } else if !self.prefixes.declare(self.open.len(), name, raw) {
                has_prefix |= name.as_bytes().contains(&b':');
                let value = self.unescaped(raw);
                node.attributes.push(Attribute { name, value: self.tidied(value, place), place });
            }
        }
        if has_prefix {
            node.attributes.retain(|attribute| !self.prefixes.is_apparatus(attribute.name));
        }
        self.bulk.0 += 1 + node.attributes.len();
        if self.bulk.is_past_limit() {
            let limit = format!("content holds at most {MAX_ELEMENTS} elements and attributes");
            return Err((place, limit));
        }
        self.open.push(node);
        Ok(())
    }

    /// A no-break space, as web pages and word processors give, looks like a plain one.
    fn refuse_pasted_space(&self, name: &str) -> Result<(), Fatal> {
        match (!name.is_ascii()).then(|| name.matches(char::is_whitespace).next()).flatten() {
            Some(space) => {
                Err((self.place(space), "this is a special space; type a plain one".into()))
            }
            None => Ok(()),
        }
    }

    fn malformed_attribute(&self, tag: &str, error: &AttrError) -> Fatal {
        let (AttrError::ExpectedName(at)
        | AttrError::ExpectedEq(at)
        | AttrError::ExpectedValue(at)
        | AttrError::UnquotedValue(at)
        | AttrError::ExpectedQuote(at, _)
        | AttrError::Duplicated(at, _)) = *error;
        let at = self.offset(tag) + at;
        let message = if tag.contains(['“', '”', '„', '‘', '’']) {
            "values stand in straight quotes (\"), not curly ones"
        } else {
            "expected `name=\"value\"`, with both quotes, or the `>` that ends the tag"
        };
        (Place::new(self.file, at..at + 1), message.into())
    }

    fn end(&mut self, name: &str, place: Place) {
        let Some(innermost) = self.open.last() else {
            return self.damage(place, format!("`</{name}>` closes nothing"));
        };
        let (innermost_name, innermost_place) = (innermost.name, innermost.place);
        // What follows one misplaced tag is misplaced too, and would say nothing new.
        let already_reported = innermost.damaged && self.open.len() > 1;
        match self.open.iter().rposition(|node| node.is(name)) {
            Some(depth) => {
                if depth + 1 < self.open.len() && !already_reported {
                    self.damage(innermost_place, never_closed(innermost_name));
                }
                while self.open.len() > depth {
                    self.close();
                }
            }
            None => {
                if !already_reported {
                    self.damage(place, format!("expected `</{innermost_name}>`, not `</{name}>`"));
                }
                if self.open.len() > 1 {
                    self.close();
                }
            }
        }
    }

    fn close(&mut self) {
        let Some(mut node) = self.open.pop() else { return };
        self.prefixes.close(self.open.len());
        node.text = self.tidied(node.text, node.text_place);
        match self.open.last_mut() {
            Some(parent) => parent.children.push(Rc::new(node)),
            None => self.root = Some(node),
        }
    }

    fn append(&mut self, piece: Cow<'s, str>, raw: &str) {
        let is_blank = piece.trim_start().is_empty();
        let place = self.place(raw.trim());
        match self.open.last_mut() {
            Some(node) if !node.text.is_empty() => {
                node.text.to_mut().push_str(&piece);
                if !is_blank {
                    node.text_place =
                        Place::new(self.file, node.text_place.bytes().start..place.bytes().end);
                }
            }
            _ if is_blank => {}
            Some(node) => (node.text, node.text_place) = (piece, place),
            None => self.problems.error(place, "this text stands outside every element"),
        }
    }

    /// After a mistake, the text as it is written.
    fn unescaped(&mut self, raw: &'s str) -> Cow<'s, str> {
        if !raw.as_bytes().contains(&b'&') {
            return Cow::Borrowed(raw);
        }
        let error = match unescape(raw) {
            Ok(unescaped) => return unescaped,
            Err(error) => error,
        };
        let at = self.offset(raw) + raw.find('&').unwrap_or(0);
        let message = match error {
            EscapeError::InvalidCharRef(cause) => format!("this is not a character: {cause}"),
            EscapeError::UnrecognizedEntity(_, name) if !name.contains(' ') => {
                format!(
                    "XML has no `&{name};`; type the character itself, or `&amp;` for a bare `&`"
                )
            }
            _ => "a bare `&` is written `&amp;`".into(),
        };
        self.problems.error(Place::new(self.file, at..at + 1), message);
        Cow::Borrowed(raw)
    }

    fn tidied(&mut self, value: Cow<'s, str>, place: Place) -> Cow<'s, str> {
        if text::is_plain(&value) {
            return value;
        }
        let is_refused = |&found: &char| text::is_command(found) && !"\t\r\n".contains(found);
        if !text::is_safe_ascii(&value)
            && let Some(control) = value.chars().find(is_refused)
        {
            let code = u32::from(control);
            self.problems
                .error(place, format!("the control character U+{code:04X} is not allowed"));
        }
        match value {
            Cow::Borrowed(value) => text::tidy(value),
            Cow::Owned(value) => Cow::Owned(text::tidy(&value).into_owned()),
        }
    }

    fn damage(&mut self, place: Place, message: String) {
        self.problems.error(place, message);
        self.open.iter_mut().chain(&mut self.root).for_each(|node| node.damaged = true);
    }

    /// Where a slice of the source begins.
    fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr()).min(self.source.len())
    }

    fn place(&self, slice: &str) -> Place {
        Place::new(self.file, self.offset(slice)..self.offset(slice) + slice.len())
    }
}

fn malformed(error: &quick_xml::Error) -> String {
    match error {
        quick_xml::Error::Syntax(
            SyntaxError::UnclosedDoubleQuotedAttributeValue
            | SyntaxError::UnclosedSingleQuotedAttributeValue,
        ) => "a value in this tag lacks one of its quotes".into(),
        quick_xml::Error::Syntax(SyntaxError::InvalidBangMarkup) => {
            "a comment is written `<!-- ... -->`".into()
        }
        _ => error.source().map_or_else(|| error.to_string(), ToString::to_string),
    }
}

fn never_closed(name: &str) -> String {
    format!("`<{name}>` is never closed; add `</{name}>`, or end its tag with `/>`")
}
