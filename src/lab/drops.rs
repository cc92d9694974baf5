//! How often each item is dealt on each floor, measured by dealing many seeds.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::base::{ItemId, Seed, kind};
use crate::content::Content;
use crate::dungeon::Dungeon;

pub struct Drops {
    /// Seeds 1 to this were dealt, with no mutators.
    pub seeds: usize,
    /// How many of them dealt an item on a floor.
    counts: BTreeMap<(ItemId, i32), usize>,
}

impl Drops {
    /// Each floor dealt looks at every item, so very large content is given fewer seeds.
    const LOOKS: usize = 60_000_000;

    pub fn measure(content: &Content) -> Self {
        let floors = content.last_floor();
        let looks_a_seed = content.all::<kind::Item>().len().max(1) * floors as usize;
        let seeds = (Self::LOOKS / looks_a_seed).clamp(10, 1000);
        let deal = |seed| {
            let mut dungeon = Dungeon::new(content, Seed(seed as u64), &[]);
            (1..=floors).flat_map(move |floor| dungeon.items(floor).map(move |item| (item, floor)))
        };
        let mut dealt: Vec<_> = (1..=seeds).into_par_iter().flat_map_iter(deal).collect();
        dealt.sort_unstable();
        let counts = dealt.chunk_by(PartialEq::eq).map(|same| (same[0], same.len())).collect();
        Self { seeds, counts }
    }

    /// Each floor that dealt the item, with the number of seeds in which it did.
    pub fn of(&self, item: ItemId) -> impl Iterator<Item = (i32, usize)> {
        self.counts.range((item, 0)..(item, i32::MAX)).map(|(&(_, floor), &count)| (floor, count))
    }
}
