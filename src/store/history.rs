//! A slot's past: a file that only grows, with a line for each daily begun and each run finished.
//!
//! All progress is worked out from these lines, and a run's line is written once, so a crash can
//! neither lose a run's rewards nor grant them twice. A line is a checksum, an entry and, after a
//! tab, a run's deeds, which a list of runs need not parse.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::deeds::Deeds;
use super::disk::{Appender, Durability, Files};
use super::envelope::{Format, to_json_line};
use super::error::{Fault, Result};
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
    /// It sets no personal best: it was a custom run, practice, or had a way back from death.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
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
    /// Oldest first.
    pub runs: Vec<PastRun>,
}

impl History {
    /// Also how many lines failed their checksum. They stay in the file.
    pub(super) fn read(path: &Path) -> Result<(Self, usize)> {
        let mut history = Self::default();
        let damaged = Bookmark::default().read_on(path, |entry, _| history.note(entry))?;
        Ok((history, damaged))
    }

    pub(super) fn note(&mut self, entry: Entry) {
        if let Entry::Run(run) = entry {
            self.runs.push(*run);
        }
    }
}

/// How much of a history has been read: up to the end of a whole line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    length: u64,
    /// The size and fingerprint of the line before it, which tell one history from another.
    last_line: Option<(u64, Fingerprint)>,
}

impl Bookmark {
    fn pass(&mut self, line: &[u8]) {
        self.length += line.len() as u64;
        self.last_line = Some((line.len() as u64, Fingerprint::of(line)));
    }

    pub fn fits(&self, path: &Path) -> bool {
        let check = |(size, fingerprint): (u64, Fingerprint)| {
            let (mut file, mut line) = (File::open(path).ok()?, Vec::new());
            file.seek(SeekFrom::Start(self.length.checked_sub(size)?)).ok()?;
            file.take(size.min(MAX_BYTES)).read_to_end(&mut line).ok()?;
            Some(Fingerprint::of(line) == fingerprint)
        };
        self.last_line.and_then(check) == Some(true)
    }

    /// Shows `each` every later entry with its unparsed deeds, and returns how many lines are damaged.
    pub fn read_on(&mut self, path: &Path, mut each: impl FnMut(Entry, &[u8])) -> Result<usize> {
        let unreadable = |error| Fault::Unreadable(error).at(path);
        let file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
            file => file.map_err(unreadable)?,
        };
        if file.metadata().map_err(unreadable)?.len() > MAX_BYTES {
            return Err(Fault::TooLarge(MAX_BYTES).at(path));
        }
        let (mut file, mut line) = (BufReader::with_capacity(64 << 10, file), Vec::new());
        (&mut file).take(MAX_BYTES).read_until(b'\n', &mut line).map_err(unreadable)?;
        if FORMAT.seal(b"").starts_with(&line) && !line.ends_with(b"\n") {
            return Ok(0);
        }
        FORMAT.split(&line).map_err(|fault| fault.at(path))?;
        if self.length == 0 {
            self.pass(&line);
        }
        file.seek(SeekFrom::Start(self.length)).map_err(unreadable)?;
        let mut damaged = 0;
        loop {
            line.clear();
            file.read_until(b'\n', &mut line).map_err(unreadable)?;
            if !line.ends_with(b"\n") {
                return Ok(damaged);
            }
            self.pass(&line);
            match parse(&line) {
                Some((entry, deeds)) => each(entry, deeds),
                None => damaged += 1,
            }
        }
    }

    /// The bookmark must be at the end. A line that was torn after it is cut off.
    pub fn append(
        &mut self,
        files: &Files,
        path: &Path,
        entry: &Entry,
        deeds: &Deeds,
    ) -> Result<()> {
        let heading = if self.length == 0 { FORMAT.seal(b"") } else { Vec::new() };
        let json = [to_json_line(entry).trim_ascii_end(), b"\t", &to_json_line(deeds)].concat();
        let line = [format!("{} ", Fingerprint::of(&json)).as_bytes(), &json].concat();
        let mut file = Appender::open(path, self.length as usize)?;
        file.append(files, &[&heading[..], &line].concat(), Durability::Synced)?;
        self.length += heading.len() as u64;
        self.pass(&line);
        Ok(())
    }
}

fn parse(line: &[u8]) -> Option<(Entry, &[u8])> {
    let (checksum, json) = str::from_utf8(line).ok()?.split_once(' ')?;
    let is_whole = u64::from_str_radix(checksum, 16) == Ok(Fingerprint::of(json).bits());
    let (entry, deeds) = json.split_once('\t').unwrap_or((json, ""));
    Some((serde_json::from_str(entry).ok().filter(|_| is_whole)?, deeds.as_bytes()))
}
