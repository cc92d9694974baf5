//! An XML Schema made from the declarations, so that editors can complete and explain.
//!
//! Children may stand in any order, and no field is required, since a patch leaves most out.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{Declaration, Field, Form, Glossary, Holds};

type Out = Writer<Vec<u8>>;
type Attributes<'a> = &'a [(&'a str, &'a str)];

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
                any_order(out, |out| elements(out, definitions, &glossary))
            })
        })?;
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
        attributes(out, declaration)
    };
    let has_children = declaration.child_names().next().is_some();
    let text = declaration.fields.iter().find(|field| matches!(field.holds, Holds::Text(_)));
    if let Some(form) = text.and_then(Field::form).filter(|_| !has_children) {
        let base = format!("{name}.text");
        simple_type(out, &[("name", &base)], &form)?;
        return parent(out, "xs:complexType", &[("name", &name)], |out| {
            parent(out, "xs:simpleContent", &[], |out| {
                parent(out, "xs:extension", &[("base", &base)], all_attributes)
            })
        });
    }
    let mut own = vec![("name", &*name)];
    own.extend(text.map(|_| ("mixed", "true")));
    parent(out, "xs:complexType", &own, |out| {
        if has_children {
            any_order(out, |out| {
                declaration.fields.iter().try_for_each(|field| match field.holds {
                    Holds::Entry(_) => valued(out, "xs:element", field),
                    _ => elements(out, field.declarations(), glossary),
                })
            })?;
        }
        all_attributes(out)
    })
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
    fields.try_for_each(|field| valued(out, "xs:attribute", field))
}

fn valued(out: &mut Out, tag: &str, field: &Field) -> io::Result<()> {
    let Some(form) = field.form() else { return Ok(()) };
    parent(out, tag, &[("name", field.name)], |out| {
        let absent = field.if_absent().map(|absent| format!(" If absent: {absent}."));
        let absent = absent.unwrap_or_default();
        explain(out, &format!("{} It takes {form}.{absent}", field.explanation()))?;
        simple_type(out, &[], &form)
    })
}

fn simple_type(out: &mut Out, own: Attributes, form: &Form) -> io::Result<()> {
    const TOKEN: Attributes = &[("base", "xs:token")];
    parent(out, "xs:simpleType", own, |out| match (form, form.known_words()) {
        (Form::Pattern { pattern, .. }, _) => parent(out, "xs:restriction", TOKEN, |out| {
            leaf(out, "xs:pattern", &[("value", pattern)])
        }),
        (Form::Keyword(words), _) => parent(out, "xs:restriction", TOKEN, |out| {
            words.iter().try_for_each(|word| leaf(out, "xs:enumeration", &[("value", word)]))
        }),
        (_, []) => leaf(out, "xs:restriction", TOKEN),
        // An editor offers these words, and still accepts lists and a mod's own ids.
        (_, words) => parent(out, "xs:union", &[("memberTypes", "xs:token")], |out| {
            simple_type(out, &[], &Form::Keyword(words))
        }),
    })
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
