//! Lays each definition over the one that it `extends`.

use super::gather::Family;
use crate::base::text;
use crate::xml::{Place, Reader};

/// Ids of a cycle that its message names.
const NAMED_IN_CYCLE: usize = 20;

impl Family<'_> {
    /// Parents first. It loops, since a chain may be very long.
    pub(super) fn resolve_parents(&mut self, reader: &mut Reader) {
        // By member, the first member of the chain that reached it.
        let mut reached_from = vec![usize::MAX; self.members.len()];
        for first in 0..self.members.len() {
            let (mut chain, mut child) = (Vec::new(), first);
            while let Some((parent_id, place)) = self.members[child].parent.take() {
                reached_from[child] = first;
                match self.members.binary_search_by(|member| member.id.cmp(&parent_id)) {
                    Ok(parent) if reached_from[parent] != first => {
                        chain.push((child, parent));
                        child = parent;
                        continue;
                    }
                    Ok(parent) => {
                        let members = chain.iter().map(|&(child, _)| child).chain([child]);
                        let cycle: Vec<_> = members.skip_while(|&one| one != parent).collect();
                        reader.error(place, self.cycle_message(&cycle));
                    }
                    Err(_) => self.report_unknown_parent(child, &parent_id, place, reader),
                }
                self.members[child].incomplete = true;
            }
            chain.into_iter().rev().for_each(|(child, parent)| self.inherit(child, parent, reader));
        }
    }

    fn inherit(&mut self, child: usize, parent: usize, reader: &mut Reader) {
        let (base, own) = (&self.members[parent], &self.members[child]);
        let within_limit = reader.spend(base.node.cost_to_inherit(), own.node.place);
        let is_doubtful = base.incomplete || base.node.has_unknown(self.declaration);
        if within_limit {
            self.members[child].node = own.node.over(&base.node, self.declaration);
        }
        self.members[child].incomplete |= is_doubtful || !within_limit;
    }

    fn cycle_message(&self, cycle: &[usize]) -> String {
        let id = |&member: &usize| self.members[member].spelling.clone();
        let mut ids: Vec<_> = cycle.iter().take(NAMED_IN_CYCLE).map(id).collect();
        let unnamed = cycle.len() - ids.len();
        ids.extend((unnamed > 0).then(|| format!("({unnamed} more)")));
        ids.extend(cycle.first().map(id));
        format!("`extends` goes round in a cycle: {}", ids.join(" -> "))
    }

    fn report_unknown_parent(&self, child: usize, id: &str, place: Place, reader: &mut Reader) {
        if !reader.is_excused(id) {
            let what = format!("{} to extend", text::fold(self.declaration.name));
            let others = self.members[..child].iter().chain(&self.members[child + 1..]);
            reader.error(place, reader.unknown(&what, id, others.map(|other| &*other.spelling)));
        }
    }
}
