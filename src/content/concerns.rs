//! What a source has any bearing on, so that a turn can pass over most of what is worn at a glance.

use super::Traits;
use crate::skills::{Attribute, BuiltIn, Event};

/// A bit for each attribute, one for each built-in event, and one for all declared events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Concerns(u64);

const FIRST_EVENT: usize = Attribute::ALL.len();
const DECLARED: u64 = 1 << (FIRST_EVENT + BuiltIn::ALL.len());

fn of_attribute(attribute: Attribute) -> u64 {
    1 << attribute as usize
}

fn of_event(event: Event) -> u64 {
    match event {
        Event::BuiltIn(event) => 1 << (FIRST_EVENT + event as usize),
        Event::Declared(_) => DECLARED,
    }
}

impl Concerns {
    pub fn of(Traits { attributes, skills }: Traits) -> Self {
        let given = Attribute::ALL.into_iter().filter(|&one| attributes.get(one) != 0);
        let modified = skills.modifiers.iter().map(|modifier| modifier.attribute);
        let heard = skills.skills.iter().flat_map(|skill| skill.on.iter().copied());
        let bits = given.chain(modified).map(of_attribute).chain(heard.map(of_event));
        Self(bits.fold(0, |all, bit| all | bit))
    }

    pub fn may_change(self, attribute: Attribute) -> bool {
        self.0 & of_attribute(attribute) != 0
    }

    pub fn may_hear(self, event: Event) -> bool {
        self.0 & of_event(event) != 0
    }
}
