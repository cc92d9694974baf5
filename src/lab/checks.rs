//! The figures by which a summary judges the game's balance, and which of them are wrong.

use super::statistics::Share;
use super::summary::{ItemRow, Summary};
use super::totals::{ENOUGH_SWAPS, Incidents, Totals};

/// In percent of wins.
pub const DOMINANT: f64 = 35.0;
/// In percent of deaths.
pub const SPIKE: f64 = 20.0;

/// One figure of balance.
pub struct Check {
    pub label: &'static str,
    pub figure: String,
    pub detail: String,
    pub is_flagged: bool,
}

impl Check {
    fn new(label: &'static str, figure: impl ToString, detail: String, is_flagged: bool) -> Self {
        Self { label, figure: figure.to_string(), detail, is_flagged }
    }

    fn of_incidents(label: &'static str, Incidents { count, seeds }: &Incidents) -> Self {
        let seeds: Vec<_> = seeds.iter().map(|seed| format!("seed {seed}")).collect();
        Self::new(label, count, seeds.join(", "), *count > 0)
    }

    fn of_list(label: &'static str, faults: impl Iterator<Item = String>) -> Self {
        const SHOWN: usize = 12;
        let mut faults: Vec<_> = faults.collect();
        let count = faults.len();
        if count > SHOWN {
            faults.splice(SHOWN.., [format!("and {} more", count - SHOWN)]);
        }
        Self::new(label, count, faults.join(", "), count > 0)
    }
}

impl Summary {
    pub(super) fn check_runs(&self, totals: &Totals) -> [Check; 7] {
        let (wins, (low, high)) = (totals.wins, totals.wins.interval());
        let deepest = self.floors.iter().filter(|floor| floor.reached.part > 0).count();
        let worst = self.floors.iter().max_by_key(|floor| floor.of_deaths.part);
        let (floor, of_deaths) =
            worst.map(|worst| (worst.floor, worst.of_deaths)).unwrap_or_default();
        let half = self.floors.len() / 2;
        let late = Share {
            part: self.floors[half..].iter().map(|floor| floor.of_deaths.part).sum(),
            ..of_deaths
        };
        let swaps: f64 =
            self.swaps_in_wins.iter().map(|(&swaps, &runs)| f64::from(swaps) * runs as f64).sum();
        let swaps = swaps / wins.part.max(1) as f64;
        let busy = Share {
            part: self.swaps_in_wins.range(ENOUGH_SWAPS..).map(|(_, runs)| runs).sum(),
            whole: wins.part,
        };
        let fewest = self.swaps_in_wins.keys().next();
        [
            Check::new(
                "Won",
                wins,
                format!("95% sure of {low:.1}% to {high:.1}%; deepest floor {deepest}"),
                false,
            ),
            Check::new(
                "Deadliest floor",
                of_deaths,
                format!("of deaths are on floor {floor}; a spike is over {SPIKE}%"),
                of_deaths.percent() > SPIKE,
            ),
            Check::new(
                "Late deaths",
                late,
                format!("come after floor {half}; a third should"),
                late.part * 3 < late.whole,
            ),
            Check::new(
                "Swaps in a win",
                if wins.part == 0 { "-".into() } else { format!("{swaps:.1}") },
                fewest
                    .map(|fewest| {
                        format!("fewest {fewest}; {busy} of wins have {ENOUGH_SWAPS} or more")
                    })
                    .unwrap_or_default(),
                wins.part > 0 && swaps < ENOUGH_SWAPS.into(),
            ),
            Check::new(
                "Turns a run",
                format!("{:.0}", totals.turns.value()),
                format!("the longest floor took {}", totals.longest_floor),
                false,
            ),
            Check::of_incidents("Stalls", &totals.stalls),
            Check::of_incidents("Backstop reached", &totals.backstops),
        ]
    }

    pub(super) fn check_loot(&self, knows_content: bool) -> Vec<Check> {
        let ids = |is_wanted: fn(&ItemRow) -> bool| {
            self.items.iter().filter(move |item| is_wanted(item)).map(|item| item.id.clone())
        };
        let with_share = |item: &ItemRow| format!("{} {}", item.id, item.in_wins);
        let mut dominant = Check::of_list(
            "Dominant items",
            self.items.iter().filter(|item| item.is_dominant()).map(with_share),
        );
        if let Some(top) = self
            .items
            .iter()
            .find(|item| !item.is_given)
            .filter(|top| top.in_wins.part > 0 && !top.is_dominant())
        {
            dominant.detail =
                format!("most worn in wins: {}; the limit is {DOMINANT}%", with_share(top));
        }
        let mut checks = vec![
            dominant,
            Check::of_list("Dead items", ids(ItemRow::is_dead)),
            Check::of_list("Silent skills", self.items.iter().flat_map(ItemRow::silent_skills)),
        ];
        if knows_content {
            let unused = self.consumables.iter().filter(|&(_, &used)| used == 0);
            checks.push(Check::of_list("Never offered", ids(|item| item.worn.whole == 0)));
            checks.push(Check::of_list("Never used", unused.map(|(id, _)| id.clone())));
        }
        checks
    }
}
