//! The game itself, in a specs world: commands, time, combat, attributes and events.
//!
//! From outside there are only a [`Setup`], [`Command`]s in, [`Report`]s out, a read-only [`View`]
//! and a [`Snapshot`]. Nothing here touches a file, a clock, a colour or a sentence.

mod abilities;
mod actions;
mod ai;
mod arrival;
mod attributes;
mod casting;
mod chance;
mod cheats;
mod combat;
mod command;
mod components;
mod creature_view;
mod doer;
mod events;
mod feats;
mod floor;
mod foresight;
mod game;
mod hazards;
mod hindrance;
mod kit;
mod limits;
mod memory;
mod mercy;
mod movement;
mod navigate;
mod perception;
mod props;
mod report;
mod run;
mod setup;
mod sides;
mod sight;
mod snapshot;
mod statuses;
mod summoning;
mod tables;
mod terrain;
mod time;
mod tolls;
mod view;

pub use abilities::Ability;
pub use ai::{Change, Sparring, Taste, Worth};
pub use attributes::{Contribution, Tenure};
pub use command::{Cheat, Command, Mercy, Refusal};
pub use components::{CreatureKind, Prop, Trial};
pub use creature_view::CreatureView;
pub use foresight::{Danger, Ending, Fight, Forecast, Intent, Intention, Prospect, Sequel, Stance};
pub use game::Game;
pub use hindrance::Hindrance;
pub use kit::Piece;
pub use navigate::{Goal, Navigator};
pub use report::{Cause, Report, Trace, Verdict, Who};
pub use run::{Outcome, Pouch, Score, Tally};
pub use setup::{Setup, Start};
pub use snapshot::{BadSnapshot, Restored, Snapshot};
pub use tolls::Toll;
pub use view::View;

/// Raised whenever the same seed, content and commands would play out differently.
pub const RULES_VERSION: u32 = 2;
