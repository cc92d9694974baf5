//! Takes removed definitions out, with what earlier layers have that only serves them.

use std::collections::HashMap;
use std::rc::Rc;

use super::Scenario;
use super::gather::{Family, Layers};
use crate::base::text;
use crate::xml::{Declaration, Field, Form, Holds, List, Node, Word};

/// An entry of a group that is drawn from, which the group can do without.
const SPAWN: &str = "Spawn";

struct Removals<'l> {
    /// The layer that removed each element and id.
    removed_in: HashMap<(&'static str, String), usize>,
    layers: &'l Layers,
}

pub(super) fn apply(families: &mut [Family], layers: &Layers) {
    let mut removals = Removals { removed_in: HashMap::new(), layers };
    for Family { declaration, members, removed, .. } in &mut *families {
        removed.extend(members.extract_if(.., |member| member.removed_at.is_some()));
        removals.removed_in.extend(removed.iter().filter_map(|member| {
            Some(((declaration.name, member.id.to_string()), layers.of(member.removed_at?)))
        }));
    }
    if removals.removed_in.is_empty() {
        return;
    }
    for Family { declaration, members, .. } in families {
        if **declaration == Scenario::DECLARATION {
            members.retain(|member| !removals.are_needed_by(&member.node, declaration));
        }
        for member in members.iter_mut() {
            removals.prune(&mut member.node, declaration);
        }
    }
}

impl Removals<'_> {
    /// Whether the element, at any depth, names something that a later layer removed.
    fn are_needed_by(&self, node: &Node, declaration: &Declaration) -> bool {
        let in_attribute = |field: &Field| {
            let given = node.attribute(field.name);
            let (Holds::Attribute(form), Some(given)) = (field.holds, given) else { return false };
            let Form::Reference { element, .. } = *form().each() else { return false };
            List::<Word>::words(&given.value).any(|id| {
                let layer = self.removed_in.get(&(element, text::fold(id).into_owned()));
                layer.is_some_and(|&layer| self.layers.of(given.place) < layer)
            })
        };
        declaration.fields.iter().any(in_attribute)
            || node.children.iter().any(|child| {
                declaration.of_child(child.name).is_some_and(|own| self.are_needed_by(child, own))
            })
    }

    /// Drops spawns of what was removed, and any group that this leaves with none.
    fn prune(&self, node: &mut Node, declaration: &Declaration) {
        node.children.retain_mut(|child| {
            let Some(own) = declaration.of_child(child.name) else { return true };
            if !self.are_needed_by(child, own) {
                return true;
            }
            let was_group = child.child(SPAWN).is_some();
            self.prune(Rc::make_mut(child), own);
            own.name != SPAWN && (!was_group || child.child(SPAWN).is_some())
        });
    }
}
