//! What many runs add up to, by floor, by killer and by item.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::checks::{Check, DOMINANT, SPIKE};
use super::statistics::{Estimate, Share};
use super::totals::{FloorTotals, ItemTotals, Totals};
use crate::base::{ConsumableId, ItemId, MonsterId, kind, text};
use crate::content::{Content, Rarity};

pub struct Summary {
    /// Who played what.
    pub title: String,
    pub comparison: Option<String>,
    pub checks: Vec<Check>,
    pub floors: Vec<FloorRow>,
    /// The deadliest first.
    pub killers: Vec<Killer>,
    /// Those worn in most wins first.
    pub items: Vec<ItemRow>,
    /// How many of each were used.
    pub consumables: BTreeMap<String, u64>,
    pub swaps_in_wins: BTreeMap<u32, u64>,
}

pub struct FloorRow {
    pub floor: usize,
    pub reached: Share,
    pub reached_in_baseline: Share,
    pub of_deaths: Share,
    pub totals: FloorTotals,
}

pub struct Killer {
    pub name: String,
    pub of_deaths: Share,
}

pub struct ItemRow {
    pub id: String,
    /// Its id, if the content is not at hand.
    pub name: String,
    pub slot: String,
    /// Runs that wore it, out of those that were offered it.
    pub worn: Share,
    pub in_wins: Share,
    /// By skill.
    pub fired: Vec<u64>,
    /// Points of win rate, against the wearers of whatever else was found on the same floors.
    pub effect: Option<Estimate>,
    /// The hero did not choose it: it was worn from the start, or forced.
    pub is_given: bool,
}

impl FloorRow {
    pub fn is_spike(&self) -> bool {
        self.of_deaths.percent() > SPIKE
    }
}

impl ItemRow {
    pub fn is_dominant(&self) -> bool {
        self.in_wins.percent() > DOMINANT && !self.is_given
    }

    pub fn is_dead(&self) -> bool {
        self.worn.part == 0 && self.worn.whole > 0
    }

    /// Each as `id#2`, counting from 1.
    pub(super) fn silent_skills(&self) -> impl Iterator<Item = String> {
        let silent = self.fired.iter().zip(1..).filter(|&(&times, _)| times == 0);
        silent.map(|(_, skill)| format!("{}#{skill}", self.id))
    }

    pub fn flag(&self) -> &'static str {
        match () {
            () if self.is_dominant() => "dominant",
            () if self.is_dead() => "dead",
            () if self.fired.contains(&0) => "silent skill",
            () => "",
        }
    }

    pub fn firings(&self) -> String {
        self.fired.iter().map(u64::to_string).collect::<Vec<_>>().join(" / ")
    }
}

impl Summary {
    /// `None` if there were no runs. If `content` is what was played, it adds names, and what no run
    /// came upon.
    pub fn of(mut totals: Totals, content: Option<&Content>) -> Option<Self> {
        let (bot, conditions) = totals.kind.take()?;
        let content = content.filter(|content| content.play_hash() == conditions.play_hash);
        if let Some(content) = content {
            list_all_loot(&mut totals, content);
        }
        let (runs, deaths) = (totals.wins.whole, totals.killers.values().sum());
        let floors = totals.floors.iter().zip(1..).map(|(one, floor)| FloorRow {
            floor,
            reached: Share { part: one.deaths.whole, whole: runs },
            reached_in_baseline: Share {
                part: one.reached_in_baseline,
                whole: totals.pairs.baseline_wins.whole,
            },
            of_deaths: Share { part: one.deaths.part, whole: deaths },
            totals: one.clone(),
        });
        let killers = totals.killers.iter().map(|(id, &part)| {
            let name = content
                .and_then(|content| content.find(id).map(|id: MonsterId| &*content[id].name));
            Killer { name: name.unwrap_or(id).to_owned(), of_deaths: Share { part, whole: deaths } }
        });
        let items = totals.items.iter().map(|(id, one)| {
            let item = content.and_then(|content| content.find(id).map(|id: ItemId| &content[id]));
            ItemRow {
                id: id.clone(),
                name: item.map_or(id.clone(), |item| item.name.to_string()),
                slot: content
                    .zip(item)
                    .map_or("", |(content, item)| content.id(item.slot))
                    .to_owned(),
                worn: one.worn,
                in_wins: Share { part: one.in_wins, whole: totals.wins.part },
                fired: one.fired.clone(),
                effect: effect_on_winning(one, &totals.floors),
                is_given: conditions.given.contains_key(id),
            }
        });
        let mut summary = Self {
            title: format!(
                "{} by the {bot} bot as {conditions}",
                text::counted(runs as i64, "run")
            ),
            comparison: compare(&totals, &conditions.given),
            checks: Vec::new(),
            floors: floors.collect(),
            killers: killers.collect(),
            items: items.collect(),
            consumables: totals.used.clone(),
            swaps_in_wins: totals.swaps_in_wins.clone(),
        };
        summary.killers.sort_by_key(|killer| Reverse(killer.of_deaths.part));
        summary.items.sort_by_key(|item| Reverse((item.in_wins.part, item.worn.part)));
        summary.checks.extend(summary.check_runs(&totals));
        summary.checks.extend(summary.check_loot(content.is_some()));
        Some(summary)
    }
}

fn list_all_loot(totals: &mut Totals, content: &Content) {
    for (id, _) in content.all::<kind::Item>().filter(|(_, item)| item.rarity != Rarity::Never) {
        totals.items.entry(content.id(id).to_owned()).or_default();
    }
    let drops = |&id: &ConsumableId| content[id].rarity != Rarity::Never;
    for id in content.all::<kind::Consumable>().map(|(id, _)| id).filter(drops) {
        totals.used.entry(content.id(id).to_owned()).or_default();
    }
}

/// Whoever finds an item deep down was likely to win anyway, so each wearer is set against the
/// wearers of all that was found on the same floor.
fn effect_on_winning(item: &ItemTotals, floors: &[FloorTotals]) -> Option<Estimate> {
    let (mut surplus, mut variance) = (0.0, 0.0);
    for (&floor, own) in &item.wins_by_floor {
        let all = floors[floor as usize - 1].wins_of_wearers;
        surplus += own.part as f64 - own.whole as f64 * all.fraction();
        // Drawn toward a half, so that a floor whose few visitors all won is not taken as certain.
        let chance = (all.part as f64 + 1.0) / (all.whole as f64 + 2.0);
        variance += own.whole as f64 * chance * (1.0 - chance);
    }
    let points_each = 100.0 / item.worn.part as f64;
    (item.worn.part > 0)
        .then(|| Estimate::new(surplus * points_each, variance * points_each.powi(2)))
}

fn compare(Totals { pairs, wins, .. }: &Totals, given: &BTreeMap<String, i32>) -> Option<String> {
    /// In points of win rate. One slot of ten should not decide more runs than this.
    const TOO_MUCH: f64 = 15.0;
    let (points, floors) = (pairs.points_gained.estimate(100.0), pairs.floors_gained.estimate(1.0));
    let (least, most) = (points.value - points.margin, points.value + points.margin);
    let verdict = match (given.is_empty(), points.is_clear(), points.value > 0.0) {
        (false, ..) if least > TOO_MUCH => "is too strong",
        (false, true, true) if most > TOO_MUCH => "is strong, and perhaps too strong",
        (false, true, true) => "helps, and is not too strong",
        (false, true, false) => "does harm",
        (false, ..) if most > TOO_MUCH => "needs more runs to be judged",
        (false, ..) => "is not too strong",
        (true, true, true) => "makes the game easier",
        (true, true, false) => "makes the game harder",
        (true, false, _) => "makes no clear difference to winning",
    };
    let subject =
        if given.is_empty() { "The change".into() } else { text::series(given.keys(), "with") };
    (pairs.baseline_wins.whole > 0).then(|| {
        format!(
            "{subject} {verdict}: {wins} of runs are won, against {} of the stock game's on the same seeds ({points} points, {floors} floors).",
            pairs.baseline_wins
        )
    })
}
