//! The days whose ranked try is spent.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Claim;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RankedRun {
    started: Option<Timestamp>,
    result: Claim,
}

/// Each date has its own record, so a clock that was once wrong locks no other day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedDays(BTreeMap<Date, Option<RankedRun>>);

impl RankedDays {
    pub(super) fn spend(&mut self, date: Date) {
        self.0.entry(date).or_default();
    }

    /// Two machines that were apart may each have had a try. As on a board, the one begun first counts.
    pub(super) fn note(&mut self, date: Date, started: Option<Timestamp>, result: Claim) {
        let order = |run: &RankedRun| (run.started, std::cmp::Reverse(run.result.extent()));
        let (day, run) = (self.0.entry(date).or_default(), RankedRun { started, result });
        *day = day.take().into_iter().chain([run]).min_by_key(order);
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (&date, run) in &other.0 {
            match run {
                Some(run) => self.note(date, run.started, run.result.clone()),
                None => self.spend(date),
            }
        }
    }

    pub fn is_spent(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }

    /// Once that day's run is finished.
    pub fn result(&self, date: Date) -> Option<&Claim> {
        Some(&self.0.get(&date)?.as_ref()?.result)
    }

    pub fn best(&self) -> Option<(Date, &Claim)> {
        let results = self.0.keys().filter_map(|&date| Some((date, self.result(date)?)));
        results.max_by_key(|(_, result)| result.merit())
    }

    /// Days in a row with a ranked try. Today's still to come does not break it.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip((!self.is_spent(today)).into()).take_while(|&day| self.is_spent(day)).count()
    }
}
