//! Adds up records, in memory that does not grow with their number.

use std::collections::BTreeMap;

use super::record::{Conditions, Record};
use super::statistics::{Mean, Share};
use super::{BotKind, Ending};
use crate::base::Seed;

/// A winning run should swap at least this many items.
pub const ENOUGH_SWAPS: u32 = 15;

#[derive(Debug, thiserror::Error)]
pub enum Misfit {
    #[error("seed {0} has been counted already; the ranges of seeds overlap")]
    Duplicate(Seed),
    #[error("this run is of {this}, but the earlier ones are of {earlier}")]
    Mixed { this: String, earlier: String },
    #[error("the floors of this run do not add up")]
    Floors,
}

#[derive(Clone, Debug, Default)]
pub struct FloorTotals {
    /// Deaths, out of those who came.
    pub deaths: Share,
    pub turns: Mean,
    pub health: Mean,
    pub gold: Mean,
    pub attributes: [Mean; 5],
    /// Of all the times that an item was found here and worn, those in runs that were won.
    pub wins_of_wearers: Share,
    pub reached_in_baseline: u64,
}

#[derive(Clone, Debug, Default)]
pub struct ItemTotals {
    /// Runs that wore it, out of those that came upon it.
    pub worn: Share,
    /// Wins that ended with it on.
    pub in_wins: u64,
    pub fired: Vec<u64>,
    /// Wins among its wearers, by the floor where they found it.
    pub wins_by_floor: BTreeMap<i32, Share>,
}

/// Seed by seed, against the baseline.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairs {
    pub baseline_wins: Share,
    pub points_gained: Mean,
    pub floors_gained: Mean,
}

#[derive(Debug, Default)]
pub struct Totals {
    pub kind: Option<(BotKind, Conditions)>,
    /// The first and last seed of each unbroken range.
    seeds: BTreeMap<u64, u64>,
    pub wins: Share,
    pub stalls: Incidents,
    pub backstops: Incidents,
    pub turns: Mean,
    pub longest_floor: u32,
    /// How many wins had each number of swaps.
    pub swaps_in_wins: BTreeMap<u32, u64>,
    pub floors: Vec<FloorTotals>,
    pub killers: BTreeMap<String, u64>,
    pub items: BTreeMap<String, ItemTotals>,
    pub used: BTreeMap<String, u64>,
    pub pairs: Pairs,
}

/// Runs in which something went wrong.
#[derive(Debug, Default)]
pub struct Incidents {
    pub count: u64,
    /// The lowest few.
    pub seeds: Vec<Seed>,
}

impl Incidents {
    fn add(&mut self, seed: Seed) {
        self.count += 1;
        self.seeds.push(seed);
        self.seeds.sort();
        self.seeds.truncate(5);
    }
}

impl Totals {
    pub fn add(&mut self, record: &Record) -> Result<(), Misfit> {
        self.admit(record)?;
        let Record { result, log, .. } = record;
        let is_won = result.outcome == Ending::Won;
        self.wins.count(is_won);
        self.turns.add(result.turns);
        match result.outcome {
            Ending::Won => *self.swaps_in_wins.entry(result.swaps).or_default() += 1,
            Ending::Died => {
                *self.killers.entry(result.cause.clone().unwrap_or_default()).or_default() += 1
            }
            Ending::Stalled => self.stalls.add(result.seed),
        }
        if log.backstops > 0 {
            self.backstops.add(result.seed);
        }
        for (consumable, &count) in &log.used {
            *self.used.entry(consumable.clone()).or_default() += u64::from(count);
        }
        self.add_floors(record);
        self.add_loot(record, is_won);
        if let Some(baseline) = record.baseline {
            let was_won = baseline.outcome == Ending::Won;
            self.pairs.baseline_wins.count(was_won);
            self.pairs.points_gained.add(100 * (i32::from(is_won) - i32::from(was_won)));
            self.pairs.floors_gained.add(f64::from(result.floor) - f64::from(baseline.floor));
            let reached = self.floors.iter_mut().take(baseline.floor.max(0) as usize);
            reached.for_each(|floor| floor.reached_in_baseline += 1);
        }
        Ok(())
    }

    fn admit(&mut self, Record { result, conditions, log, .. }: &Record) -> Result<(), Misfit> {
        let (bot, earlier) = self.kind.get_or_insert_with(|| (result.bot, conditions.clone()));
        if (*bot, &*earlier) != (result.bot, conditions) {
            let this = format!("the {} bot as {conditions}", result.bot);
            return Err(Misfit::Mixed { this, earlier: format!("the {bot} bot as {earlier}") });
        }
        if !(1..=conditions.last_floor.into()).contains(&result.floor)
            || log.floors.len() != result.floor as usize
            || log.loot.values().any(|find| !(1..=result.floor).contains(&find.floor))
        {
            return Err(Misfit::Floors);
        }
        self.floors.resize_with(conditions.last_floor.into(), FloorTotals::default);
        let Seed(seed) = result.seed;
        match self.seeds.range_mut(..=seed).next_back() {
            Some((_, last)) if *last >= seed => return Err(Misfit::Duplicate(result.seed)),
            Some((_, last)) if *last + 1 == seed => *last = seed,
            _ => _ = self.seeds.insert(seed, seed),
        }
        Ok(())
    }

    fn add_floors(&mut self, Record { result, log, .. }: &Record) {
        for (index, (arrival, floor)) in log.floors.iter().zip(&mut self.floors).enumerate() {
            let next = log.floors.get(index + 1);
            let turns = next.map_or(result.turns, |next| next.turn).saturating_sub(arrival.turn);
            self.longest_floor = self.longest_floor.max(turns);
            floor.deaths.count(next.is_none() && result.outcome == Ending::Died);
            floor.turns.add(turns);
            floor.health.add(arrival.health);
            floor.gold.add(arrival.gold);
            let scores = arrival.attributes.iter().zip(&mut floor.attributes);
            scores.for_each(|((_, score), mean)| mean.add(score));
        }
    }

    fn add_loot(&mut self, Record { result, log, .. }: &Record, is_won: bool) {
        for (id, find) in &log.loot {
            let item = self.items.entry(id.clone()).or_default();
            item.worn.count(find.fired.is_some());
            let Some(fired) = &find.fired else { continue };
            item.in_wins += u64::from(is_won && result.items.contains(id));
            item.fired.resize(item.fired.len().max(fired.len()), 0);
            item.fired.iter_mut().zip(fired).for_each(|(total, &times)| *total += u64::from(times));
            item.wins_by_floor.entry(find.floor).or_default().count(is_won);
            self.floors[find.floor as usize - 1].wins_of_wearers.count(is_won);
        }
    }
}
