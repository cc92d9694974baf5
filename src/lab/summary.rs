//! What many runs add up to.

use std::collections::BTreeMap;
use std::fmt;

use super::{Ending, RunResult};

#[derive(Debug, Default)]
pub struct Summary {
    runs: u64,
    endings: BTreeMap<Ending, u64>,
    turns: u64,
    swaps: u64,
    deaths_by_floor: BTreeMap<i32, u64>,
    killers: BTreeMap<String, u64>,
}

impl Summary {
    pub fn add(&mut self, run: &RunResult) {
        self.runs += 1;
        self.turns += u64::from(run.turns);
        self.swaps += u64::from(run.swaps);
        *self.endings.entry(run.outcome).or_default() += 1;
        if let Some(killer) = &run.cause {
            *self.deaths_by_floor.entry(run.floor).or_default() += 1;
            *self.killers.entry(killer.clone()).or_default() += 1;
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const BAR: u64 = 40;
        const KILLERS: usize = 10;
        let each = |total: u64| total as f64 / self.runs.max(1) as f64;
        writeln!(
            f,
            "{} runs, of {:.0} turns and {:.1} swaps on average",
            self.runs,
            each(self.turns),
            each(self.swaps)
        )?;
        for ending in Ending::ALL {
            let count = self.endings.get(&ending).copied().unwrap_or(0);
            writeln!(f, "  {ending:<8}{count:>7}  {:>5.1}%", each(count * 100))?;
        }
        let Some(most) = self.deaths_by_floor.values().max() else { return Ok(()) };
        writeln!(f, "\nDeaths by floor")?;
        for (floor, deaths) in &self.deaths_by_floor {
            writeln!(
                f,
                "  {floor:>3}{deaths:>7}  {}",
                "#".repeat((deaths * BAR).div_ceil(*most) as usize)
            )?;
        }
        let mut killers: Vec<_> = self.killers.iter().collect();
        killers.sort_by_key(|&(_, kills)| std::cmp::Reverse(kills));
        writeln!(f, "\nKillers")?;
        killers
            .iter()
            .take(KILLERS)
            .try_for_each(|(killer, kills)| writeln!(f, "  {kills:>10}  {killer}"))
    }
}
