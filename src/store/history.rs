//! The `history` file, which only grows: a line for each daily begun and each run finished.
//!
//! A line is a checksum, an entry and, after a tab, a run's deeds, which a list of runs need not
//! parse. Each vouches for itself, so histories may be joined, cut or shuffled in any way.

use std::collections::HashMap;
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::deeds::Deeds;
use super::disk::{self, Durability, Files};
use super::envelope::{Format, is_within_a_bit, to_json_line};
use super::error::{Fault, Result};
use super::{Claim, Header, RunId};
use crate::base::Fingerprint;

const FORMAT: Format = Format { kind: "history", version: 1 };
const MAX_BYTES: u64 = 512 << 20;
const CHECKSUM_DIGITS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRun {
    pub header: Header,
    pub result: Claim,
    /// The name of what killed the hero.
    pub killer: Option<String>,
    /// The replay's file name; the summary's differs only in its extension.
    pub replay: String,
    /// It sets no personal best: it was a custom run, practice, or had a way back from death.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
    /// What it earned counts only in modded games. Release 0.1.0 kept nothing apart, and what it
    /// unlocked stays so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub apart: bool,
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
    /// Oldest first, and each once.
    pub runs: Vec<PastRun>,
}

impl History {
    pub(super) fn of(records: Vec<Record>) -> Self {
        let run = |record: Record| match record.entry {
            Entry::Run(run) => Some(*run),
            Entry::Daily(_) => None,
        };
        Self { runs: records.into_iter().filter_map(run).collect() }
    }
}

/// A sound line.
pub(super) struct Record<'b> {
    pub entry: Entry,
    deeds: &'b str,
    /// As it was written, without its end.
    pub line: &'b [u8],
    /// Which of several files it is from.
    pub file: usize,
}

impl<'b> Record<'b> {
    fn parse(line: &'b [u8], file: usize) -> Option<Self> {
        let (checksum, json) = str::from_utf8(line).ok()?.split_once(' ')?;
        let vouched = Fingerprint::of([json, "\n"].concat()).bits();
        let (entry, deeds) = json.split_once('\t').unwrap_or((json, ""));
        (u64::from_str_radix(checksum, 16) == Ok(vouched)).then_some(())?;
        Some(Self { entry: serde_json::from_str(entry).ok()?, deeds, line, file })
    }

    pub fn deeds(&self) -> Deeds {
        serde_json::from_str(self.deeds).unwrap_or_default()
    }
}

/// Empty if there is no such file.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = disk::read(path, MAX_BYTES)?.unwrap_or_default();
    let ours = FORMAT.seal(b"");
    match FORMAT.split(&bytes) {
        Err(newer @ Fault::Newer(_))
            if !bytes.get(..ours.len()).is_some_and(|first| is_within_a_bit(first, &ours)) =>
        {
            Err(newer.at(path))
        }
        _ => Ok(bytes),
    }
}

/// The sound records, and how many lines are damaged.
pub(super) fn records(bytes: &[u8], file: usize) -> (Vec<Record<'_>>, u32) {
    let (mut records, mut damaged, heading) = (Vec::new(), 0, FORMAT.seal(b""));
    for line in bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii) {
        if let Some(record) = Record::parse(line, file) {
            records.push(record);
        } else if !line.is_empty() && line != heading.trim_ascii() {
            let (parts, before) = (parts(line), records.len());
            records.extend(parts.iter().filter_map(|part| Record::parse(part, file)));
            damaged += u32::from(records.len() - before < parts.len().max(1));
        }
    }
    (records, damaged)
}

/// What may be records in a line that has run into another, since a line's end was lost.
fn parts(line: &[u8]) -> Vec<&[u8]> {
    // Compact JSON has spaces only within strings, where a quotation mark would be escaped.
    let opens_entry = |bytes: &[u8]| matches!(bytes, [b' ', b'{', b'"', b'a'..=b'z']);
    let after_checksum = line.get(CHECKSUM_DIGITS..).unwrap_or_default().windows(4).enumerate();
    let starts = after_checksum.filter(|(_, bytes)| opens_entry(bytes)).map(|(at, _)| at);
    let bounds: Vec<usize> = starts.chain([line.len()]).collect();
    let part = |bounds: &[usize]| {
        let part = &line[bounds[0]..bounds[1]];
        &part[..part.iter().rposition(|&byte| byte == b'}').map_or(0, |last| last + 1)]
    };
    bounds.windows(2).map(part).collect()
}

/// Each day and each run once, where it first stands. Copies of one run may have been played to
/// different ends; the one that went furthest counts, in whatever order they were joined.
pub(super) fn once_each(records: Vec<Record>) -> Vec<Record> {
    #[derive(PartialEq, Eq, Hash)]
    enum Subject {
        Day(Date),
        Run(RunId),
    }
    let (mut counted, mut places) = (Vec::<Record>::new(), HashMap::new());
    for record in records {
        let subject = match &record.entry {
            Entry::Daily(date) => Subject::Day(*date),
            Entry::Run(run) => Subject::Run(run.header.id()),
        };
        let place = *places.entry(subject).or_insert(counted.len());
        match (counted.get(place).map(|first| &first.entry), &record.entry) {
            (None, _) => counted.push(record),
            (Some(Entry::Run(first)), Entry::Run(run))
                if first.result.extent() < run.result.extent() =>
            {
                counted[place] = record
            }
            _ => {}
        }
    }
    counted
}

pub(super) fn line(entry: &Entry, deeds: &Deeds) -> Vec<u8> {
    let json = [to_json_line(entry).trim_ascii_end(), b"\t", &to_json_line(deeds)].concat();
    [format!("{} ", Fingerprint::of(&json)).as_bytes(), json.trim_ascii_end()].concat()
}

/// Adds lines after whatever the file holds by now, and returns how many bytes that took.
pub(super) fn append(files: &Files, path: &Path, lines: &[&[u8]]) -> Result<u64> {
    files.append(path, Durability::Synced, |last_byte| {
        let mut bytes = match last_byte {
            None => FORMAT.seal(b""),
            Some(b'\n') => Vec::new(),
            Some(_) => vec![b'\n'],
        };
        lines.iter().for_each(|line| bytes.extend(line.iter().chain(b"\n")));
        bytes
    })
}
