//! An XML Schema made from the declarations, so that editors can complete and explain.
//!
//! Children may stand in any order, and no field is required, since a patch leaves most out.
//! It takes every value that the game takes. Names are given in their usual letter case only, since
//! an editor would offer each spelling.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{Declaration, Field, Form, Glossary, Holds, apparatus};

type Out = Writer<Vec<u8>>;
type Attributes<'a> = &'a [(&'a str, &'a str)];

const TOKEN: Attributes = &[("base", "xs:token")];
/// The type of what holds only white space, as an element does whose end tag is on the next line.
const BLANK: &str = "blank";
/// XML Schema's `\s` leaves out the no-break space and its like.
const SPACE: &str = r"[\s\p{Z}]*";

/// The schema of files whose `root` holds any of `definitions`, each with the fields of `header` too.
pub fn schema(
    root: &str,
    definitions: &'static [&'static Declaration],
    header: &'static Declaration,
) -> io::Result<String> {
    let glossary = Glossary::of(definitions);
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let namespace = [("xmlns:xs", "http://www.w3.org/2001/XMLSchema")];
    parent(&mut writer, "xs:schema", &namespace, |out| {
        explain(out, "Written by `overladen schema`; do not edit.")?;
        parent(out, "xs:element", &[("name", root)], |out| {
            explain(out, "Any mix of definitions, in any order.")?;
            parent(out, "xs:complexType", &[], |out| {
                any_order(out, |out| elements(out, definitions, &glossary))?;
                xml_attributes(out)
            })
        })?;
        parent(out, "xs:simpleType", &[("name", BLANK)], |out| matching(out, ""))?;
        parent(out, "xs:attributeGroup", &[("name", header.name)], |out| attributes(out, header))?;
        glossary.declarations().try_for_each(|declaration| {
            let header = declaration.is_among(definitions).then_some(header.name);
            complex_type(out, declaration, header, &glossary)
        })
    })?;
    String::from_utf8(writer.into_inner()).map(|text| text + "\n").map_err(io::Error::other)
}

fn complex_type(
    out: &mut Out,
    declaration: &Declaration,
    header: Option<&str>,
    glossary: &Glossary,
) -> io::Result<()> {
    let name = type_name(declaration, glossary);
    let all_attributes = |out: &mut Out| {
        header.iter().try_for_each(|group| leaf(out, "xs:attributeGroup", &[("ref", group)]))?;
        attributes(out, declaration)?;
        xml_attributes(out)
    };
    let text = declaration.fields.iter().find(|field| matches!(field.holds, Holds::Text(_)));
    let mut own = vec![("name", &*name)];
    if declaration.child_names().next().is_none() {
        let base = text.map_or(BLANK.into(), |_| format!("{name}.text"));
        if let Some(form) = text.and_then(Field::form) {
            // A patch may leave the text out.
            parent(out, "xs:simpleType", &[("name", &base)], |out| {
                parent(out, "xs:union", &[("memberTypes", BLANK)], |out| {
                    simple_type(out, &[], &form)
                })
            })?;
        }
        return holding_text(out, &own, &base, all_attributes);
    }
    let entry_type = |field: &Field| format!("{name}.{}.value", field.name);
    for field in declaration.fields {
        if let Holds::Entry(form) = field.holds {
            simple_type(out, &[("name", &entry_type(field))], &form())?;
        }
    }
    own.extend(text.map(|_| ("mixed", "true")));
    parent(out, "xs:complexType", &own, |out| {
        any_order(out, |out| {
            declaration.fields.iter().try_for_each(|field| match field.holds {
                Holds::Entry(_) => valued(out, "xs:element", field, |out, _| {
                    holding_text(out, &[], &entry_type(field), xml_attributes)
                }),
                _ => elements(out, field.declarations(), glossary),
            })
        })?;
        all_attributes(out)
    })
}

fn holding_text(
    out: &mut Out,
    own: Attributes,
    base: &str,
    attributes: impl FnOnce(&mut Out) -> io::Result<()>,
) -> io::Result<()> {
    parent(out, "xs:complexType", own, |out| {
        parent(out, "xs:simpleContent", &[], |out| {
            parent(out, "xs:extension", &[("base", base)], attributes)
        })
    })
}

/// `xml:lang`, `xml:space` and their like.
fn xml_attributes(out: &mut Out) -> io::Result<()> {
    leaf(out, "xs:anyAttribute", &[("namespace", apparatus::XML), ("processContents", "skip")])
}

fn type_name(declaration: &Declaration, glossary: &Glossary) -> String {
    match glossary.distinguishing_parent(declaration) {
        Some(parent) => format!("{}.{}", type_name(parent, glossary), declaration.name),
        None => declaration.name.to_owned(),
    }
}

fn elements(out: &mut Out, declarations: &[&Declaration], glossary: &Glossary) -> io::Result<()> {
    declarations.iter().try_for_each(|declaration| {
        let own = [("name", declaration.name), ("type", &type_name(declaration, glossary))];
        parent(out, "xs:element", &own, |out| explain(out, &declaration.explanation()))
    })
}

fn attributes(out: &mut Out, declaration: &Declaration) -> io::Result<()> {
    let mut fields =
        declaration.fields.iter().filter(|field| matches!(field.holds, Holds::Attribute(_)));
    fields.try_for_each(|field| {
        valued(out, "xs:attribute", field, |out, form| simple_type(out, &[], form))
    })
}

fn valued(
    out: &mut Out,
    tag: &str,
    field: &Field,
    its_type: impl FnOnce(&mut Out, &Form) -> io::Result<()>,
) -> io::Result<()> {
    let Some(form) = field.form() else { return Ok(()) };
    parent(out, tag, &[("name", field.name)], |out| {
        let absent = field.if_absent().map(|absent| format!(" If absent: {absent}."));
        let absent = absent.unwrap_or_default();
        explain(out, &format!("{} It takes {form}.{absent}", field.explanation()))?;
        its_type(out, &form)
    })
}

fn simple_type(out: &mut Out, own: Attributes, form: &Form) -> io::Result<()> {
    parent(out, "xs:simpleType", own, |out| match (form, form.known_words()) {
        (Form::Pattern { pattern, .. }, _) => matching(out, pattern),
        (Form::Keyword(words), _) => parent(out, "xs:union", &[], |out| {
            offer(out, words)?;
            parent(out, "xs:simpleType", &[], |out| matching(out, &in_any_case(words)))
        }),
        (_, []) => leaf(out, "xs:restriction", TOKEN),
        // Lists and a mod's own ids are accepted too.
        (_, words) => {
            parent(out, "xs:union", &[("memberTypes", "xs:token")], |out| offer(out, words))
        }
    })
}

/// The words that an editor offers.
fn offer(out: &mut Out, words: &[&str]) -> io::Result<()> {
    parent(out, "xs:simpleType", &[], |out| {
        parent(out, "xs:restriction", TOKEN, |out| {
            words.iter().try_for_each(|word| leaf(out, "xs:enumeration", &[("value", word)]))
        })
    })
}

/// Spells out the short forms that [`Form::Pattern`] allows.
fn matching(out: &mut Out, pattern: &str) -> io::Result<()> {
    let trimmed = if pattern.is_empty() { " ".into() } else { format!(" ({pattern}) ") };
    let spelled = trimmed.replace('±', r"([+\-−–] )?").replace(' ', SPACE);
    parent(out, "xs:restriction", TOKEN, |out| leaf(out, "xs:pattern", &[("value", &spelled)]))
}

/// XML Schema has no flag for this.
fn in_any_case(words: &[&str]) -> String {
    let spelled = |letter: char| match letter.is_ascii_alphabetic() {
        true => format!("[{}{}]", letter.to_ascii_lowercase(), letter.to_ascii_uppercase()),
        false => letter.to_string(),
    };
    let words: Vec<String> = words.iter().map(|word| word.chars().map(spelled).collect()).collect();
    words.join("|")
}

fn any_order(out: &mut Out, inside: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<()> {
    parent(out, "xs:choice", &[("minOccurs", "0"), ("maxOccurs", "unbounded")], inside)
}

fn explain(out: &mut Out, text: &str) -> io::Result<()> {
    parent(out, "xs:annotation", &[], |out| {
        out.create_element("xs:documentation").write_text_content(BytesText::new(text)).map(drop)
    })
}

fn parent(
    out: &mut Out,
    name: &str,
    own: Attributes,
    inside: impl FnOnce(&mut Out) -> io::Result<()>,
) -> io::Result<()> {
    let element = out.create_element(name).with_attributes(own.iter().copied());
    element.write_inner_content(inside).map(drop)
}

fn leaf(out: &mut Out, name: &str, own: Attributes) -> io::Result<()> {
    out.create_element(name).with_attributes(own.iter().copied()).write_empty().map(drop)
}
