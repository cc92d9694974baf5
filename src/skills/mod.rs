//! The skill language: events, conditions, amounts and effects, and how each reads to the player.
//!
//! Nothing here knows the engine. Conditions ask [`Facts`] and effects call [`Verbs`].

mod amount;
mod attribute;
mod conditions;
mod effects;
mod event;
mod modifier;
mod needs;
mod rehearsal;
mod skill;
mod tag;
mod target;
mod verbs;
mod wording;

pub use amount::{Amount, Measure};
pub use attribute::{Attribute, Attributes, Scores};
pub use conditions::{Condition, If};
pub use effects::Effect;
pub use event::{BuiltIn, Event};
pub use modifier::Modifier;
pub use needs::Needs;
pub use rehearsal::{Lull, Rehearsal};
pub use skill::{Skill, Skills};
pub use tag::Tag;
pub use target::Target;
pub use verbs::{Facts, Manner, Verbs};
pub use wording::{Lexicon, Wording};
