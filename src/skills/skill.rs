//! A skill: the events that it hears, its chance and conditions, and its effects.

use super::{Effect, Event, If, Lexicon, Modifier, Wording};
use crate::base::{Odds, text};
use crate::xml::{Chance, Int, Node, Place, Reader, Set, element};

element! {
    /// The skills and standing modifiers of an item or a creature.
    pub struct Skills {
        /// Heard in the order written.
        child skills: Vec<Skill>,
        /// In force all the time, or while their conditions hold.
        child modifiers: Vec<Modifier>,
    }
}

impl Skills {
    pub const NONE: Self =
        Self { skills: Vec::new(), modifiers: Vec::new(), place: Place::NOWHERE };
}

element! {
    /// Answers events that are raised on its owner. It fires when it is not already running, has
    /// uses left, its conditions hold and its chance comes up; then its effects run in order.
    pub struct Skill {
        /// The events that it listens for.
        attribute on: Set<Event>,
        /// How often it fires, before Luck.
        attribute chance: Chance = Chance::CERTAIN,
        /// How many times it can fire in a run; a dropped item keeps its count. Unlimited if absent.
        attribute uses: Option<Int<0>>,
        /// What must be true for it to fire.
        child conditions: If = If::ALWAYS,
        /// What it does.
        child effects: Vec<Effect>,
    }
    check Skill::check;
}

impl Skill {
    fn check(&self, node: &Node, reader: &mut Reader) {
        if self.on.is_empty() {
            reader.error(
                node.place_of("on"),
                "`on` lists the events that the skill hears, such as `Hit`",
            );
        }
        let effects = self.effects.iter().map(|one| (one.needs(), one.declaration(), one.place()));
        let conditions =
            self.conditions.all.iter().map(|one| (one.needs(), one.declaration(), one.place()));
        for (needs, declaration, place) in effects.chain(conditions) {
            let _met =
                self.on.iter().all(|&event| needs.check(declaration.name, event, place, reader));
        }
    }

    pub fn hears(&self, event: Event) -> bool {
        self.on.contains(&event)
    }

    /// "25% on hit: heal 50% of the damage dealt", with `odds` as the chance stands after Luck.
    pub fn describe(&self, odds: Odds, spent: u16, lexicon: &dyn Lexicon) -> String {
        let wording = Wording { lexicon, events: &self.on };
        let phrases = self.on.iter().map(|event| match event.outline() {
            Some(outline) => outline.phrase.to_owned(),
            None => format!("on {}", event.name(lexicon)),
        });
        let mut trigger = text::series(phrases, "or");
        if self.chance != Chance::CERTAIN {
            trigger = format!("{odds} {trigger}");
        }
        if let Some(conditions) = self.conditions.describe(&wording) {
            trigger = format!("{trigger}, if {conditions}");
        }
        let uses = match self.uses {
            None => String::new(),
            Some(Int(uses)) if i32::from(spent) >= uses => " (used up)".to_owned(),
            Some(Int(1)) => " (once)".to_owned(),
            Some(Int(uses)) if spent == 0 => format!(" ({uses} uses)"),
            Some(Int(uses)) => format!(" ({} of {uses} uses left)", uses - i32::from(spent)),
        };
        format!("{trigger}: {}{uses}", Effect::describe_all(&self.effects, &wording))
    }
}
