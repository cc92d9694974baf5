//! Collects each id's definitions from every layer, applies patches, and then resolves parents.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{DEFINITIONS, Sprite, patch, removal};
use crate::base::text;
use crate::xml::{
    Attribute, Bulk, Declaration, Element, FileId, Node, Place, Reader, Sources, Word, element,
};

/// The element around a file's definitions.
pub const ROOT: &str = "Content";

/// In all the content, each patch included.
pub const MAX_DEFINITIONS: usize = 200_000;

element! {
    /// What every definition may say of itself.
    pub struct Header as "definition" {
        /// Its name in other definitions. Using an id from the stock data or an earlier mod patches that definition.
        attribute id: Word,
        /// Another definition of the same kind to start from.
        attribute extends: Option<Word>,
        /// Starts afresh instead of patching an earlier definition of this id.
        attribute replace: bool = false,
        /// Takes an earlier definition of this id out of the game, with the `<Spawn>`s and scenarios
        /// that earlier files have for it. It can still be extended.
        attribute remove: bool = false,
    }
}

/// Each file that is text, with its layer: 0 for the stock data, 1 for the first mod, and so on.
#[derive(Debug, Default)]
pub(super) struct Layers(pub Vec<(FileId, usize)>);

impl Layers {
    pub fn of(&self, place: Place) -> usize {
        let index = self.0.binary_search_by_key(&place.file, |&(file, _)| file);
        index.map_or(0, |index| self.0[index].1)
    }
}

/// One definition as it is written in one file, with its header taken off.
pub(super) struct Part<'s> {
    pub header: Header,
    pub spelling: String,
    /// The header as it is written.
    pub head: Node<'s>,
    pub layer: usize,
    pub body: Node<'s>,
}

/// One id after patching, and then after extending.
pub(super) struct Definition<'s> {
    pub id: Word,
    pub spelling: String,
    pub node: Node<'s>,
    /// The layer that first defined it.
    pub layer: usize,
    /// Its XML or its parent is broken, so a field that it lacks may not be a mistake of its own.
    pub incomplete: bool,
    pub parent: Option<(Word, Place)>,
    pub removed_at: Option<Place>,
}

/// The definitions of one kind, sorted by id.
pub(super) struct Family<'s> {
    pub declaration: &'static Declaration,
    pub members: Vec<Definition<'s>>,
    pub removed: Vec<Definition<'s>>,
    /// What was patched, replaced or set aside. A mistake that is covered up is still a mistake.
    pub fragments: Vec<Node<'s>>,
}

/// In the order of [`DEFINITIONS`]. Ids that a mistake kept out are excused in `reader`.
pub(super) fn gather<'s>(
    layers: &Layers,
    sources: &'s Sources,
    reader: &mut Reader,
) -> Vec<Family<'s>> {
    let family = |&declaration| Family {
        declaration,
        members: Vec::new(),
        removed: Vec::new(),
        fragments: Vec::new(),
    };
    let mut families: Vec<Family> = DEFINITIONS.iter().map(family).collect();
    let mut parts: Vec<BTreeMap<Word, Vec<Part>>> =
        DEFINITIONS.iter().map(|_| BTreeMap::new()).collect();
    for (layer, nodes) in definitions(layers, sources, reader) {
        for node in nodes.into_iter().map(Rc::unwrap_or_clone) {
            let Some(kind) = kind_of(&node, reader) else { continue };
            let Some(part) = families[kind].read_part(node, layer, reader) else { continue };
            let earlier = parts[kind].entry(part.header.id.clone());
            let earlier = earlier.or_insert_with(|| Vec::with_capacity(1));
            match earlier.last().filter(|earlier| earlier.layer == layer) {
                None => earlier.push(part),
                Some(first) => {
                    let (name, first) = (DEFINITIONS[kind].name, sources.line(first.body.place));
                    let id = &part.spelling;
                    let message =
                        format!("`<{name}>` `{id}` is defined twice; the first is at {first}");
                    reader.error(part.body.place, message);
                    families[kind].fragments.push(part.body);
                }
            }
        }
    }
    for (family, parts) in families.iter_mut().zip(parts) {
        patch::apply(family, parts.into_values(), sources, reader);
    }
    let sprites = families.iter().filter(|family| *family.declaration == Sprite::DECLARATION);
    let sprites = sprites.flat_map(|family| &family.members).filter(|one| one.removed_at.is_none());
    let sprites: Vec<Word> = sprites.map(|sprite| sprite.id.clone()).collect();
    for family in &mut families {
        family.adopt_sprites(&sprites);
        family.resolve_parents(reader);
    }
    removal::apply(&mut families, layers);
    families
}

/// Those of each file, with its layer. Past a limit there are none, so that the refusal is quick.
fn definitions<'s>(
    layers: &Layers,
    sources: &'s Sources,
    reader: &mut Reader,
) -> Vec<(usize, Vec<Rc<Node<'s>>>)> {
    let (mut files, mut bulk, mut room) = (Vec::new(), Bulk::default(), MAX_DEFINITIONS);
    for &(file, layer) in &layers.0 {
        let root = crate::xml::parse(file, sources.text(file), &mut bulk, reader.problems);
        let nodes = definitions_in(root, reader);
        if let Some(extra) = nodes.get(room) {
            reader
                .error(extra.place, format!("content holds at most {MAX_DEFINITIONS} definitions"));
        }
        if nodes.len() > room || bulk.is_past_limit() {
            reader.excuse_all = true;
            return Vec::new();
        }
        room -= nodes.len();
        files.push((layer, nodes));
    }
    files
}

fn definitions_in<'s>(root: Option<Node<'s>>, reader: &mut Reader) -> Vec<Rc<Node<'s>>> {
    reader.excuse_all |= root.as_ref().is_none_or(|root| root.damaged || !root.is(ROOT));
    match root {
        Some(root) if root.is(ROOT) => {
            for attribute in &root.attributes {
                let message = format!("`<{ROOT}>` has no attribute `{}`", attribute.name);
                reader.error(attribute.place, message);
            }
            if !root.text.is_empty() {
                let message =
                    format!("`<{ROOT}>` holds definitions, not text; a comment is `<!-- ... -->`");
                reader.error(root.text_place, message);
            }
            root.children
        }
        // Definitions with nothing around them have been reported, at the second.
        Some(root) if !root.damaged => {
            let name = text::shortened(root.name);
            let message =
                format!("a file is one `<{ROOT}>` element around its definitions, not `<{name}>`");
            reader.error(root.place, message);
            Vec::new()
        }
        _ => Vec::new(),
    }
}

fn kind_of(node: &Node, reader: &mut Reader) -> Option<usize> {
    let kind = DEFINITIONS.iter().position(|declaration| node.is(declaration.name));
    if kind.is_none() {
        let kinds = DEFINITIONS.iter().map(|declaration| declaration.name);
        reader.error(node.place, reader.unknown("kind of definition", node.name, kinds));
        reader.excused.extend(node.attribute("id").map(|id| text::fold(&id.value).into_owned()));
    }
    kind
}

impl<'s> Family<'s> {
    /// A member that names no sprite takes the one of its own id, and so hands it to its heirs.
    fn adopt_sprites(&mut self, sprites: &[Word]) {
        let name = "sprite";
        if !self.declaration.has_attribute(name) {
            return;
        }
        for Definition { id, node, .. } in &mut self.members {
            if node.attribute(name).is_none() && sprites.binary_search(id).is_ok() {
                let value = id.to_string().into();
                node.attributes.push(Attribute { name, value, place: node.place });
            }
        }
    }

    fn read_part(
        &mut self,
        mut body: Node<'s>,
        layer: usize,
        reader: &mut Reader,
    ) -> Option<Part<'s>> {
        let (declaration, has_id) = (self.declaration, body.attribute("id").is_some());
        // A slip such as `extend` goes with the header, which can say what was meant.
        let is_header = |name: &str| {
            let header_names = Header::DECLARATION.attribute_names();
            let is_slip = || {
                let names = header_names.clone().chain(declaration.attribute_names());
                text::nearest(name, names).is_some_and(|meant| {
                    Header::DECLARATION.has_attribute(meant) && !(has_id && meant == "id")
                })
            };
            Header::DECLARATION.has_attribute(name) || !declaration.has_attribute(name) && is_slip()
        };
        let attributes = body.attributes.extract_if(.., |given| is_header(given.name)).collect();
        let head = Node { name: body.name, place: body.place, attributes, ..Node::default() };
        let Some(header) = Header::read(&head, reader) else {
            let ids = head.attributes.iter().filter(|given| !has_id || given.is("id"));
            reader.excused.extend(ids.map(|id| text::fold(&id.value).into_owned()));
            self.fragments.push(body);
            return None;
        };
        let spelling = head.attribute("id")?.value.to_string();
        Some(Part { header, spelling, head, layer, body })
    }
}
