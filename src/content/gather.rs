//! Collects each id's definitions from every layer, applies patches, and then resolves parents.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::{DEFINITIONS, Sprite};
use crate::base::text;
use crate::xml::{Attribute, Declaration, Element, Node, Place, Reader, Sources, Word, element};

element! {
    /// What every definition may say of itself.
    pub struct Header as "definition" {
        /// Its name in other definitions. Using an id from the stock data or an earlier mod patches that definition.
        attribute id: Word,
        /// Another definition of the same kind to start from.
        attribute extends: Option<Word>,
        /// Starts afresh instead of patching an earlier definition of this id.
        attribute replace: bool = false,
    }
}

/// One definition as it is written in one file, with its header taken off.
struct Part<'s> {
    header: Header,
    spelling: String,
    extends_place: Place,
    layer: usize,
    body: Node<'s>,
}

/// One id after patching, and then after extending.
pub(super) struct Definition<'s> {
    pub spelling: String,
    pub node: Node<'s>,
    /// The parts that were merged into it or replaced, if there was more than one.
    pub parts: Vec<Node<'s>>,
    /// Its XML or its parent is broken, so a field that it lacks may not be a mistake of its own.
    pub incomplete: bool,
    parent: Option<(Word, Place)>,
}

/// The definitions of one kind, sorted by id.
pub(super) struct Family<'s> {
    pub declaration: &'static Declaration,
    pub members: Vec<Definition<'s>>,
}

pub(super) struct Root<'s> {
    pub layer: usize,
    pub node: Node<'s>,
}

/// In the order of [`DEFINITIONS`]. Ids that a mistake kept out are excused in `reader`.
pub(super) fn gather<'s>(
    roots: Vec<Root<'s>>,
    sources: &Sources,
    reader: &mut Reader,
) -> Vec<Family<'s>> {
    let mut parts: Vec<BTreeMap<Word, Vec<Part>>> =
        DEFINITIONS.iter().map(|_| BTreeMap::new()).collect();
    for Root { layer, node } in roots {
        for node in definitions_in(node, reader) {
            let Some((kind, part)) = read_part(node, layer, reader) else { continue };
            let earlier = parts[kind].entry(part.header.id.clone()).or_default();
            match earlier.last().filter(|earlier| earlier.layer == layer) {
                None => earlier.push(part),
                Some(first) => {
                    let (kind, first) = (DEFINITIONS[kind].name, sources.locate(first.body.place));
                    let message = format!(
                        "`<{kind}>` `{}` is defined twice; the first is at {first}",
                        part.spelling
                    );
                    reader.error(part.body.place, message);
                }
            }
        }
    }
    let sprites = DEFINITIONS.iter().position(|kind| kind.name == Sprite::DECLARATION.name);
    let sprites: Vec<Word> = sprites.iter().flat_map(|&kind| parts[kind].keys().cloned()).collect();
    let family = |(parts, &declaration): (BTreeMap<_, _>, &&'static Declaration)| {
        let (ids, members): (Vec<Word>, _) = parts
            .into_iter()
            .filter_map(|(id, parts)| Some((id, patched(parts, declaration)?)))
            .unzip();
        let mut family = Family { declaration, members };
        family.adopt_sprites(&ids, &sprites);
        family.resolve_parents(&ids, reader);
        family
    };
    parts.into_iter().zip(DEFINITIONS).map(family).collect()
}

fn definitions_in<'s>(
    root: Node<'s>,
    reader: &mut Reader,
) -> impl Iterator<Item = Node<'s>> + use<'s> {
    let mut children = Vec::new();
    reader.excuse_all |= root.damaged || !root.is("Content");
    if root.is("Content") {
        for attribute in &root.attributes {
            reader.error(
                attribute.place,
                format!("`<Content>` has no attribute `{}`", attribute.name),
            );
        }
        if !root.text.is_empty() {
            reader.error(
                root.text_place,
                "`<Content>` holds definitions, not text; a comment is `<!-- ... -->`",
            );
        }
        children = root.children;
    } else {
        let message = format!(
            "a file is one `<Content>` element around its definitions, not `<{}>`",
            root.name
        );
        reader.error(root.place, message);
    }
    children.into_iter().map(Rc::unwrap_or_clone)
}

fn read_part<'s>(
    mut body: Node<'s>,
    layer: usize,
    reader: &mut Reader,
) -> Option<(usize, Part<'s>)> {
    let is_header = |name: &str| {
        Header::DECLARATION.attribute_names().any(|own| own.eq_ignore_ascii_case(name))
    };
    let attributes =
        body.attributes.extract_if(.., |attribute| is_header(attribute.name)).collect();
    let head = Node { name: body.name, place: body.place, attributes, ..Node::default() };
    let spelling = head.attribute("id").map(|id| id.value.to_string());
    let kind = DEFINITIONS.iter().position(|declaration| body.is(declaration.name));
    let header = match kind {
        Some(_) => Header::read(&head, reader),
        None => {
            let kinds = DEFINITIONS.iter().map(|declaration| declaration.name);
            reader.error(body.place, reader.unknown("kind of definition", body.name, kinds));
            None
        }
    };
    let (Some(kind), Some(header)) = (kind, header) else {
        reader.excused.extend(spelling.map(|id| text::fold(&id).into_owned()));
        return None;
    };
    Some((
        kind,
        Part { header, spelling: spelling?, extends_place: head.place_of("extends"), layer, body },
    ))
}

fn patched<'s>(parts: Vec<Part<'s>>, declaration: &Declaration) -> Option<Definition<'s>> {
    let is_patched = parts.len() > 1;
    let mut merged: Option<Definition> = None;
    for Part { header, spelling, extends_place, body, .. } in parts {
        let parent = header.extends.map(|parent| (parent, extends_place));
        let mut parts = if is_patched { vec![body.clone()] } else { Vec::new() };
        let mut next = Definition {
            spelling,
            incomplete: body.damaged,
            node: body,
            parts: Vec::new(),
            parent,
        };
        if let Some(mut earlier) = merged {
            parts.append(&mut earlier.parts);
            next.spelling = earlier.spelling;
            if !header.replace {
                next.node = next.node.over(&earlier.node, declaration);
                next.parent = next.parent.or(earlier.parent);
                next.incomplete |= earlier.incomplete;
            }
        }
        merged = Some(Definition { parts, ..next });
    }
    merged
}

impl Family<'_> {
    /// A member that names no sprite takes the one of its own id, and so hands it to its heirs.
    fn adopt_sprites(&mut self, ids: &[Word], sprites: &[Word]) {
        let name = "sprite";
        if !self.declaration.attribute_names().any(|own| own == name) {
            return;
        }
        for (Definition { node, .. }, id) in self.members.iter_mut().zip(ids) {
            if node.attribute(name).is_none() && sprites.binary_search(id).is_ok() {
                let value = id.to_string().into();
                node.attributes.push(Attribute { name, value, place: node.place });
            }
        }
    }

    /// Lays each member over its parent, parents first. It loops, since a chain may be very long.
    fn resolve_parents(&mut self, ids: &[Word], reader: &mut Reader) {
        for first in 0..self.members.len() {
            let (mut chain, mut on_chain) = (Vec::new(), HashSet::new());
            let mut child = first;
            while let Some((parent_id, place)) = self.members[child].parent.take() {
                on_chain.insert(child);
                match ids.binary_search(&parent_id) {
                    Ok(parent) if !on_chain.contains(&parent) => {
                        chain.push((child, parent));
                        child = parent;
                        continue;
                    }
                    Ok(parent) => {
                        let members = chain.iter().map(|&(child, _)| child).chain([child, parent]);
                        let circle = members.skip_while(|&member| member != parent).take(20);
                        let circle: Vec<&str> =
                            circle.map(|member| &*self.members[member].spelling).collect();
                        reader.error(
                            place,
                            format!("`extends` goes round in a cycle: {}", circle.join(" -> ")),
                        );
                    }
                    Err(_) if reader.excuse_all || reader.excused.contains(&*parent_id) => {}
                    Err(_) => {
                        let what = format!("{} to extend", self.declaration.name.to_lowercase());
                        let others =
                            self.members.iter().enumerate().filter(|&(other, _)| other != child);
                        reader.error(
                            place,
                            reader.unknown(
                                &what,
                                &parent_id,
                                others.map(|(_, other)| &*other.spelling),
                            ),
                        );
                    }
                }
                self.members[child].incomplete = true;
            }
            for (child, parent) in chain.into_iter().rev() {
                let (base, own) = (&self.members[parent], &self.members[child]);
                let within_limit = reader.spend(base.node.children.len(), own.node.place);
                let incomplete = own.incomplete || base.incomplete || !within_limit;
                if within_limit {
                    self.members[child].node = own.node.over(&base.node, self.declaration);
                }
                self.members[child].incomplete = incomplete;
            }
        }
    }
}
