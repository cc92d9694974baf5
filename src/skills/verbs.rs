//! All that a skill can learn of the game, and all that it can do to it.

use super::{Amount, Attribute, Tag, Target};
use crate::base::{Bonus, ElementId, EventId, MonsterId, StatusId, TerrainId};
use crate::xml::keywords;

keywords! {
    /// Whom a condition asks about.
    pub enum Party as "creature" {
        Owner = "self",
        Other = "other",
    }
}

/// A question with a number for its answer. One that does not apply is answered with 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query<'a> {
    Health(Party),
    MaximumHealth(Party),
    /// The owner's final value; for a modifier, the permanent and worn part only, so that nothing is circular.
    Attribute(Attribute),
    Gold,
    AdjacentEnemies,
    EnemiesInSight,
    /// On the whole floor; with a tag, only those that have it.
    EnemiesLeft(Option<&'a Tag>),
    /// Worn items with the tag, wild ones included.
    Worn(&'a Tag),
    /// The charges of whatever the skill belongs to. Those of a status are its stacks.
    Charges,
    Stacks(Party, StatusId),
    /// 1 if so.
    StandsOn(Party, TerrainId),
    /// 1 if so.
    OtherHas(&'a Tag),
    /// 1 if so.
    OtherIsUnaware,
    /// 1 if the event is about damage of this element.
    ElementIs(ElementId),
    Floor,
}

/// What is true of a skill's owner, and of the event that it is answering.
pub trait Facts {
    fn ask(&self, query: Query) -> i32;
    fn event_amount(&self) -> Option<i32>;

    fn is(&self, query: Query) -> bool {
        self.ask(query) > 0
    }
}

/// How a change of health is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Plain,
    Reflected,
    Drained,
}

/// The verbs. Those that concern only the owner or the event ignore their target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Damage {
        amount: i32,
        element: Option<ElementId>,
        manner: Manner,
    },
    Heal {
        amount: i32,
        manner: Manner,
    },
    Strike,
    Cripple,
    Prime(Attribute, Bonus),
    Grow(Attribute, i32),
    Afflict {
        status: StatusId,
        stacks: i32,
        turns: Option<i32>,
    },
    /// One status, or every harmful one.
    Cure(Option<StatusId>),
    Alarm,
    Become(MonsterId),

    Push(i32),
    Pull(i32),
    Blink(i32),
    Swap,
    Leap,
    Summon {
        monster: MonsterId,
        count: i32,
        most: i32,
        turns: Option<i32>,
    },
    ChangeTerrain {
        from: Option<TerrainId>,
        to: Option<TerrainId>,
        radius: i32,
    },

    Gold(i32),
    Key,
    Reveal,
    /// A negative change spends.
    Charge {
        change: i32,
        most: i32,
    },
    Destroy,

    Cancel,
    Adjust(i32),
    Absorb,
    Repeat,
    Raise(EventId),
}

/// What a skill acts through. The engine does each deed; a dry run only adds up what it is worth.
pub trait Verbs {
    /// The amount as it stands now, for an effect that takes a quantity.
    fn quantity(&self, amount: &Amount) -> i32;
    /// The amount as it stands now, for an effect that changes an attribute.
    fn bonus(&self, amount: &Amount) -> Bonus;
    /// A target that is missing or dead is passed over.
    fn act(&mut self, target: Target, deed: Deed);
}
