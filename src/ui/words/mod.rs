//! Facts into sentences. Each is worded here once, for both front ends and for files.

mod cards;
mod narrate;
mod results;
mod trace;

pub(super) use cards::{comparison, item_card, tally, tile_card};
pub(super) use narrate::{log, narrate, the};
pub(super) use results::{clock, ending, floor_name, glance, share_lines, summary};
pub use trace::{TraceLine, trace};
