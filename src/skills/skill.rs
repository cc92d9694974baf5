//! A skill: the events that it hears, its limits, chance and conditions, and its effects.

use super::{Aim, BuiltIn, Effect, Event, If, Modifier, Resist, Shape, SkillWear};
use crate::base::text;
use crate::xml::{Chance, Int, Node, Place, Prose, Reader, Set, element};

element! {
    /// The skills, standing modifiers and resistances of an item, a creature, a status or a terrain.
    pub struct Skills {
        /// Heard in the order written.
        child skills: Vec<Skill>,
        /// In force all the time, or while their conditions hold.
        child modifiers: Vec<Modifier>,
        /// Resistances and weaknesses.
        child resists: Vec<Resist>,
    }
}

impl Skills {
    pub const NONE: Self = Self {
        skills: Vec::new(),
        modifiers: Vec::new(),
        resists: Vec::new(),
        place: Place::NOWHERE,
    };
}

element! {
    /// Answers events that are raised on its owner. It fires when it is not already running, is within
    /// its limits, its conditions hold and its chance comes up; then its effects run in order. A skill
    /// on `Used` is an ability, which its owner spends a turn on.
    pub struct Skill {
        /// The events that it listens for.
        attribute on: Set<Event>,
        /// What an ability is called.
        attribute name: Option<Prose<60>>,
        /// How often it fires, before Luck.
        attribute chance: Chance = Chance::CERTAIN,
        /// How many times it can fire in a run; a dropped item keeps its count. Unlimited if absent.
        attribute uses: Option<Int<0>>,
        /// How many times it can fire on each floor.
        attribute per_floor as "per-floor": Option<Int<0>>,
        /// After firing, it is ready again this many of its owner's turns later, or on a new floor.
        attribute cooldown: Int<0> = Int(0),
        /// It fires only each time that its conditions have held this often.
        attribute every: Int<1> = Int(1),
        /// What must be true for it to fire.
        child conditions: If = If::ALWAYS,
        /// Where an ability strikes.
        child aim: Aim = Aim::NONE,
        /// What it does.
        child effects: Vec<Effect>,
    }
    check Skill::check;
}

/// Why a skill cannot fire, whatever the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("it has no uses left")]
    UsedUp,
    #[error("it has no uses left on this floor")]
    UsedUpHere,
    #[error("it is ready in {}", text::counted(*.0, "turn"))]
    Cooling(u16),
}

impl Skill {
    fn check(&self, node: &Node, reader: &mut Reader) {
        if self.on.is_empty() {
            reader.error(
                node.place_of("on"),
                "`on` lists the events that the skill hears, such as `Hit`",
            );
        } else if self.is_ability() && self.on.len() > 1 {
            return reader.error(
                node.place_of("on"),
                "an ability hears only `Used`; put other events in a skill of their own",
            );
        } else if let Some(aim) = node.child("Aim").filter(|_| !self.is_ability()) {
            return reader
                .error(aim.place, "only an ability is aimed; give the skill `on=\"Used\"`");
        }
        let strikes_nobody = self.is_ability()
            && self.aim.shape == Shape::Owner
            && node.child("Aim").is_none_or(|aim| aim.place == self.aim.place);
        let effects = self.effects.iter().map(|one| (one.needs(), one.declaration(), one.place()));
        let conditions =
            self.conditions.all.iter().map(|one| (one.needs(), one.declaration(), one.place()));
        for (needs, declaration, place) in effects.chain(conditions) {
            if needs.other && strikes_nobody {
                let advice = "add an `<Aim shape=\"bolt\"/>`, or choose another target";
                reader.error(place, format!("`<{}>` needs an `other` creature, but this ability strikes nobody; {advice}", declaration.name));
            }
            let _met =
                self.on.iter().all(|&event| needs.check(declaration.name, event, place, reader));
        }
    }

    pub fn hears(&self, event: Event) -> bool {
        self.on.contains(&event)
    }

    pub fn is_ability(&self) -> bool {
        self.hears(BuiltIn::Used.into())
    }

    pub fn limit(&self, wear: SkillWear) -> Option<Limit> {
        let is_spent =
            |most: Option<Int<0>>, spent: u16| most.is_some_and(|most| i32::from(spent) >= most.0);
        (is_spent(self.uses, wear.spent).then_some(Limit::UsedUp))
            .or(is_spent(self.per_floor, wear.spent_here).then_some(Limit::UsedUpHere))
            .or((wear.cooling > 0).then_some(Limit::Cooling(wear.cooling)))
    }

    /// Whether firing leaves any wear.
    pub fn is_limited(&self) -> bool {
        self.uses.is_some() || self.per_floor.is_some() || self.cooldown.0 > 0
    }

    pub fn spend(&self, wear: &mut SkillWear) {
        wear.spent = wear.spent.saturating_add(self.uses.is_some().into());
        wear.spent_here = wear.spent_here.saturating_add(self.per_floor.is_some().into());
        wear.cooling = self.cooldown.0 as u16;
    }
}
