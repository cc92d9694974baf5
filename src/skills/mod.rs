//! The skill language: events, conditions, amounts and effects, and how each reads to the player.
//!
//! Nothing here knows the engine. Conditions ask [`Facts`] and effects call [`Verbs`].

mod aim;
mod amount;
mod amount_text;
mod attribute;
mod conditions;
mod effects;
mod event;
mod feat;
mod modifier;
mod needs;
mod rehearsal;
mod resist;
mod sketch;
mod skill;
mod skill_text;
mod tag;
mod target;
mod terms;
mod verbs;
mod wear;
mod wording;

pub use aim::{Aim, Shape};
pub use amount::{Amount, Counter, Measure};
pub use attribute::{Attribute, Attributes, Scores};
pub use conditions::{Condition, If};
pub use effects::Effect;
pub use event::{BuiltIn, Event};
pub use feat::{Attempt, Feat};
pub use modifier::Modifier;
pub use needs::Needs;
pub use rehearsal::{Lull, Rehearsal};
pub use resist::Resist;
pub use skill::{Limit, Skill, Skills};
pub use tag::Tag;
pub use target::Target;
pub use terms::{Mentions, Term};
pub use verbs::{Deed, Facts, Manner, Party, Query, Verbs};
pub use wear::{SkillWear, Wear};
pub use wording::{Holder, Lexicon, Wording};
