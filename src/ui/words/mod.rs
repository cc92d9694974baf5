//! Facts into sentences. Each is worded here once, for both front ends and for files.

mod abilities;
mod cards;
mod narrate;
mod results;
mod rewards;
mod trace;

pub(super) use abilities::{ability_card, ability_name, ability_row};
pub(super) use cards::{BULLET, comparison, glossary, item_card, states, tally, tile_card};
pub(super) use narrate::{log, narrate, the};
pub(super) use results::{clock, ending, floor_name, glance, share_lines, summary};
pub(super) use rewards::{gains, how_to_unlock, ways_to_unlock};
pub use trace::{TraceLine, trace};
