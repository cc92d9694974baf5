//! All that a skill can learn of the game, and all that it can do to it.

use super::{Amount, Attribute, Tag, Target};
use crate::base::{Bonus, EventId};

/// What is true of a skill's owner, and of the event that it is answering.
pub trait Facts {
    fn health(&self) -> i32;
    fn maximum_health(&self) -> i32;
    /// The final value; for a modifier, the permanent and worn part only, so that nothing is circular.
    fn attribute(&self, attribute: Attribute) -> i32;
    fn gold(&self) -> i32;
    fn adjacent_enemies(&self) -> i32;
    fn worn_with(&self, tag: &Tag) -> i32;
    fn event_amount(&self) -> Option<i32>;
    fn other_has(&self, tag: &Tag) -> bool;
}

/// How a change of health is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Plain,
    Reflected,
    Drained,
}

/// What a skill can do. A target that is missing or dead is passed over.
pub trait Verbs {
    /// The amount as it stands now, for an effect that takes a quantity.
    fn quantity(&self, amount: &Amount) -> i32;
    /// The amount as it stands now, for an effect that changes an attribute.
    fn bonus(&self, amount: &Amount) -> Bonus;

    fn damage(&mut self, target: Target, amount: i32, manner: Manner);
    fn heal(&mut self, target: Target, amount: i32, manner: Manner);
    fn cripple(&mut self, target: Target);
    fn prime(&mut self, target: Target, attribute: Attribute, bonus: Bonus);
    fn add_gold(&mut self, amount: i32);
    fn cancel(&mut self);
    fn raise(&mut self, event: EventId);
}
