//! Facts into sentences. Each is worded here once, for both front ends and for files.

mod abilities;
mod bearing;
mod cards;
mod foresight;
mod monster_card;
mod monster_traits;
mod naming;
mod narrate;
mod obstacles;
mod partners;
mod preview;
mod results;
mod rewards;
mod sentence;
mod tile_card;
mod trace;

pub(super) use abilities::{ability_card, ability_name, ability_row};
pub(super) use bearing::bearing;
pub(super) use cards::{comparison, glossary, item_card, tally};
pub(super) use foresight::{danger, odds_in_brief};
pub(super) use monster_card::states;
pub(super) use naming::the;
pub(super) use narrate::{log, narrate};
pub(super) use obstacles::{no_way, toll};
pub(super) use partners::partners;
pub(super) use preview::aim_preview;
pub(super) use results::{clock, ending, floor_name, glance, share_lines, summary};
pub(super) use rewards::{gains, how_to_unlock, ways_to_unlock};
pub use sentence::sentence;
pub(super) use tile_card::tile_card;
pub use trace::{TraceLine, trace};
