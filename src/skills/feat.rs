//! A feat: something to do in a run, told by events and conditions as a skill is.

use serde::{Deserialize, Serialize};

use super::{Event, If};
use crate::xml::{Int, Node, Prose, Reader, Set, element, keywords};

keywords! {
    pub enum Stretch as "stretch" {
        Run = "run",
        Floor = "floor",
    }
}

element! {
    /// Something to do in one run. It hears the hero's events before any skill does, rolls nothing
    /// and changes nothing in that run.
    pub struct Feat {
        /// What the player is asked to do, such as `Open 5 chests`.
        attribute text: Prose<200>,
        /// The events that count toward it.
        attribute on: Set<Event>,
        /// How many of them it takes.
        attribute count: Int<1> = Int(1),
        /// After one of these events nothing more counts.
        attribute without: Set<Event> = Set::<Event>::default(),
        /// With `floor`, both `count` and `without` start afresh on each floor.
        attribute within: Stretch = Stretch::Run,
        /// What must be true for an event to count.
        child conditions: If = If::ALWAYS,
    }
    check Feat::check;
}

/// How far a run has come with a feat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub count: u16,
    pub is_spoiled: bool,
    /// The highest that the count has been.
    pub best: u16,
}

impl Feat {
    fn check(&self, node: &Node, reader: &mut Reader) {
        if self.on.is_empty() {
            reader.error(node.place_of("on"), "`on` lists the events that count, such as `Killed`");
        }
        for condition in &self.conditions.all {
            let (needs, name) = (condition.needs(), condition.declaration().name);
            let _met =
                self.on.iter().all(|&event| needs.check(name, event, condition.place(), reader));
        }
    }

    pub fn is_done(&self, attempt: Attempt) -> bool {
        i32::from(attempt.best) >= self.count.0
    }

    /// The attempt after an event that the feat listens for.
    pub fn hear(&self, attempt: Attempt, event: Event, holds: impl FnOnce(&If) -> bool) -> Attempt {
        if self.is_done(attempt) || attempt.is_spoiled {
            attempt
        } else if self.without.contains(&event) {
            Attempt { is_spoiled: true, ..attempt }
        } else if holds(&self.conditions) {
            let count = attempt.count.saturating_add(1);
            Attempt { count, best: attempt.best.max(count), ..attempt }
        } else {
            attempt
        }
    }

    pub fn on_a_new_floor(&self, attempt: Attempt) -> Attempt {
        match self.within {
            Stretch::Run => attempt,
            Stretch::Floor => Attempt { best: attempt.best, ..Attempt::default() },
        }
    }
}
