//! Makes one definition of all that the layers say of an id, and reports patches that miss or clash.

use std::collections::BTreeMap;

use super::gather::{Definition, Family, Part};
use crate::base::text;
use crate::xml::{Declaration, Holds, Merging, Node, Place, Presence, Reader, Sources};

pub(super) fn apply<'s>(
    family: &mut Family<'s>,
    ids: impl Iterator<Item = Vec<Part<'s>>>,
    sources: &Sources,
    reader: &mut Reader,
) {
    let mut misses = Vec::new();
    for parts in ids {
        warn_of_clashes(&parts[1..], family.declaration, sources, reader);
        let is_patched = parts.len() > 1;
        let mut merged = None;
        for part in parts {
            if part.header.remove {
                check_removal(&part, reader);
            } else if is_patched {
                family.fragments.push(part.body.clone());
            }
            if merged.is_none() && (part.header.remove || part.header.replace) {
                misses.push((part.header.clone(), part.head.clone(), part.layer));
            }
            merged = lay(part, merged, family.declaration, sources, reader);
        }
        family.members.extend(merged);
    }
    for (header, head, layer) in misses {
        if reader.is_excused(&header.id) {
            continue;
        }
        let (kind, verb) =
            (text::fold(family.declaration.name), if header.remove { "remove" } else { "replace" });
        let mut message = format!("there is no earlier {kind} `{}` to {verb}", header.id);
        if let Some(meant) = reader.suggest(&header.id, family.ids_before(layer)) {
            message += &format!("; did you mean `{meant}`?");
        }
        if header.remove {
            reader.error(head.place_of("id"), message);
        } else {
            reader.problems.warning(head.place_of(verb), message);
        }
    }
    (0..family.members.len()).for_each(|member| family.catch_mistyped_patch(member, reader));
}

fn lay<'s>(
    Part { header, spelling, head, layer, body }: Part<'s>,
    earlier: Option<Definition<'s>>,
    declaration: &Declaration,
    sources: &Sources,
    reader: &mut Reader,
) -> Option<Definition<'s>> {
    if header.remove {
        return earlier.map(|earlier| Definition {
            removed_at: earlier.removed_at.or(Some(head.place_of("remove"))),
            ..earlier
        });
    }
    let parent = header.extends.map(|parent| (parent, head.place_of("extends")));
    let (id, incomplete) = (header.id, body.damaged);
    let own = Definition { id, spelling, node: body, layer, incomplete, parent, removed_at: None };
    let Some(earlier) = earlier else { return Some(own) };
    if header.replace {
        return Some(Definition { spelling: earlier.spelling, layer: earlier.layer, ..own });
    }
    if let Some(removal) = earlier.removed_at {
        let (id, removal) = (&own.spelling, sources.line(removal));
        let advice = "`replace=\"true\"` defines it anew";
        let message = format!("`{id}` was removed at {removal}, and stays so; {advice}");
        reader.problems.warning(own.node.place, message);
    }
    Some(Definition {
        incomplete: own.incomplete || earlier.incomplete || earlier.node.has_unknown(declaration),
        node: own.node.over(&earlier.node, declaration),
        parent: own.parent.or(earlier.parent),
        ..earlier
    })
}

fn check_removal(Part { head, body, .. }: &Part, reader: &mut Reader) {
    let in_head = head.attributes.iter().filter(|given| !given.is("id") && !given.is("remove"));
    let mut extras = (in_head.chain(&body.attributes).map(|given| given.place))
        .chain(body.children.iter().map(|child| child.place))
        .chain((!body.text.is_empty()).then_some(body.text_place));
    if let Some(extra) = extras.next() {
        reader.error(extra, "a removal holds nothing but `id` and `remove`");
    }
}

/// One field that a patch sets.
struct Setting<'n> {
    place: Place,
    /// `None` for whole elements.
    value: Option<&'n str>,
}

/// By the field's name in messages.
fn settings<'n>(node: &'n Node, declaration: &Declaration) -> BTreeMap<String, Setting<'n>> {
    let mut all = BTreeMap::new();
    for field in declaration.fields {
        let child = node.children.iter().find(|child| field.takes_child(child.name));
        let (name, place, value) = match (field.holds, node.attribute(field.name), child) {
            (Holds::Attribute(_), Some(given), _) => {
                (field.name.to_owned(), given.place, Some(&*given.value))
            }
            (Holds::Text(_), ..) if !node.text.is_empty() => {
                (field.name.to_owned(), node.text_place, Some(&*node.text))
            }
            (Holds::Entry(_), _, Some(entry)) => {
                (format!("<{}>", field.name), entry.place, Some(&*entry.text))
            }
            (Holds::Child(_), _, Some(child)) => match field.declarations() {
                [inner] if inner.merging == Merging::EntryByEntry => {
                    all.extend(settings(child, inner));
                    continue;
                }
                [inner] => (format!("<{}>", inner.name), child.place, None),
                _ => (field.name.to_owned(), child.place, None),
            },
            _ => continue,
        };
        all.insert(name, Setting { place, value });
    }
    all
}

/// The later mod wins, which the author of neither may expect.
fn warn_of_clashes(
    patches: &[Part],
    declaration: &Declaration,
    sources: &Sources,
    reader: &mut Reader,
) {
    let mut so_far: BTreeMap<String, Setting> = BTreeMap::new();
    for patch in patches.iter().filter(|_| patches.len() > 1) {
        let id = &patch.spelling;
        if patch.header.replace
            && let Some((_, lost)) = std::mem::take(&mut so_far).pop_first()
        {
            let lost = sources.line(lost.place);
            let message = format!("replacing `{id}` undoes another mod's patch of it, at {lost}");
            reader.problems.warning(patch.head.place_of("replace"), message);
        }
        for (name, setting) in settings(&patch.body, declaration) {
            let differs = |old: &&Setting| old.value.is_none() || old.value != setting.value;
            if let Some(lost) = so_far.get(&name).filter(differs) {
                let lost = sources.line(lost.place);
                let message = format!(
                    "two mods patch `{name}` of `{id}`; this one comes later, so it wins over {lost}"
                );
                reader.problems.warning(setting.place, message);
            }
            so_far.insert(name, setting);
        }
    }
}

impl Family<'_> {
    fn ids_before(&self, layer: usize) -> impl Iterator<Item = &str> + Clone {
        let earlier = self.members.iter().filter(move |member| member.layer < layer);
        earlier.map(|member| &*member.spelling)
    }

    /// A patch with a slip in its id looks like a new definition that lacks most of its fields.
    fn catch_mistyped_patch(&mut self, index: usize, reader: &mut Reader) {
        let Definition { node, spelling, layer, parent, incomplete, .. } = &self.members[index];
        if *layer == 0 || parent.is_some() || *incomplete {
            return;
        }
        let lacking = self.declaration.fields.iter().filter(|field| {
            field.presence == Presence::Required
                && matches!(field.holds, Holds::Attribute(_))
                && node.attribute(field.name).is_none()
        });
        let lacking: Vec<_> = lacking.map(|field| format!("`{}`", field.name)).collect();
        if !lacking.is_empty()
            && !node.has_unknown(self.declaration)
            && let Some(meant) = reader.suggest(spelling, self.ids_before(*layer))
        {
            let lacking = text::series(lacking, "and");
            let message = format!(
                "`{spelling}` is a new id, so it needs {lacking}; or did you mean to patch `{meant}`?"
            );
            reader.error(node.place, message);
            self.members[index].incomplete = true;
        }
    }
}
