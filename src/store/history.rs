//! A slot's past: a file that only grows, with a line for each daily begun and each run finished.
//!
//! All progress is worked out from these lines, and a run's line is written once, so a crash can
//! neither lose a run's rewards nor grant them twice.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::disk::{self, Appender, Durability, Files};
use super::envelope::{Format, to_json_line};
use super::error::Result;
use super::{Claim, Header};
use crate::base::Fingerprint;

const FORMAT: Format = Format { kind: "history", version: 1 };
const MAX_BYTES: u64 = 512 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRun {
    pub header: Header,
    pub result: Claim,
    /// The name of what killed the hero.
    pub killer: Option<String>,
    /// The replay's file name; the summary's differs only in its extension.
    pub replay: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    /// The ranked attempt of this date is spent.
    Daily(Date),
    Run(Box<PastRun>),
}

#[derive(Debug, Default)]
pub struct History {
    path: PathBuf,
    /// Where the last whole line ends.
    length: usize,
    /// Oldest first.
    pub runs: Vec<PastRun>,
    /// Each date has its own record, so a clock that was once wrong locks no other day.
    pub ranked_days: BTreeSet<Date>,
    /// Lines that failed their checksum. They stay in the file.
    pub damaged_lines: usize,
}

impl History {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let bytes = disk::read(path, MAX_BYTES)?.unwrap_or_default();
        let mut history = Self { path: path.to_owned(), ..Self::default() };
        if FORMAT.seal(b"").starts_with(&bytes) {
            return Ok(history);
        }
        let (_, body) = FORMAT.split(&bytes).map_err(|fault| fault.at(path))?;
        history.length = bytes.len() - body.len();
        for line in body.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"))
        {
            history.length += line.len();
            match parse(line) {
                Some(entry) => history.note(entry),
                None => history.damaged_lines += 1,
            }
        }
        Ok(history)
    }

    pub(super) fn append(&mut self, files: &Files, entry: Entry) -> Result<()> {
        let mut bytes = if self.length == 0 { FORMAT.seal(b"") } else { Vec::new() };
        let json = to_json_line(&entry);
        bytes.extend(format!("{} ", Fingerprint::of(&json)).bytes().chain(json));
        Appender::open(&self.path, self.length)?.append(files, &bytes, Durability::Synced)?;
        self.length += bytes.len();
        self.note(entry);
        Ok(())
    }

    fn note(&mut self, entry: Entry) {
        match entry {
            Entry::Daily(date) => _ = self.ranked_days.insert(date),
            Entry::Run(run) => self.runs.push(*run),
        }
    }

    /// The ranked run of a date, once it is finished.
    pub fn ranked_run(&self, date: Date) -> Option<&PastRun> {
        self.runs
            .iter()
            .rev()
            .find(|run| run.header.daily.is_some_and(|daily| daily.ranked && daily.date == date))
    }

    /// Days in a row with a ranked attempt. Today's still to come does not break it.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip((!self.ranked_days.contains(&today)).into())
            .take_while(|day| self.ranked_days.contains(day))
            .count()
    }
}

fn parse(line: &[u8]) -> Option<Entry> {
    let (checksum, json) = str::from_utf8(line).ok()?.split_once(' ')?;
    let is_whole = u64::from_str_radix(checksum, 16) == Ok(Fingerprint::of(json).bits());
    serde_json::from_str(json).ok().filter(|_| is_whole)
}
