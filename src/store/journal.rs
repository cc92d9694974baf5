//! The commands accepted since the last snapshot, a line each, with a running checksum.

use std::path::{Path, PathBuf};

use super::disk::{self, Durability, Files};
use super::envelope::{Format, is_within_a_bit};
use super::error::{Fault, Result};
use super::{Recorder, commands};
use crate::base::Fingerprint;
use crate::engine::Command;

const FORMAT: Format = Format { kind: "journal", version: 1 };
const MAX_BYTES: u64 = 16 << 20;

pub(super) struct Journal {
    path: PathBuf,
    /// All that the file should hold.
    written: Vec<u8>,
    /// Of the snapshot that it follows, and every command since.
    checksum: Fingerprint,
}

/// The heading, and a line that names the snapshot which the records follow.
fn opening(follows: Fingerprint) -> Vec<u8> {
    FORMAT.seal(format!("{follows}\n").as_bytes())
}

fn record(command: Command, checksum: Fingerprint) -> (String, Fingerprint) {
    let mut line = String::new();
    commands::spell(command, &mut line);
    let checksum = checksum.then(&line);
    (format!("{line} {:06x}\n", checksum.bits() >> 40), checksum)
}

impl Journal {
    pub fn start(files: &Files, path: &Path, follows: Fingerprint) -> Result<Self> {
        let written = opening(follows);
        files.replace(path, &written, Durability::Written)?;
        Ok(Self { path: path.to_owned(), written, checksum: follows })
    }

    /// Whether nothing else has changed or removed the file.
    pub fn is_as_written(&self) -> bool {
        disk::read(&self.path, MAX_BYTES).is_ok_and(|bytes| bytes.as_ref() == Some(&self.written))
    }

    pub fn append(&mut self, files: &Files, command: Command) -> Result<()> {
        let (line, checksum) = record(command, self.checksum);
        files.append(&self.path, Durability::Written, |_| line.clone().into())?;
        self.written.extend(line.bytes());
        self.checksum = checksum;
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    /// With the number of records that cannot be followed, if that can be told.
    Damaged { lost: Option<u32> },
    /// It is sound, but of another run, or of a moment that this copy of the run has not had.
    Elsewhere { is_empty: bool },
}

/// What a journal adds to a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sequel {
    pub commands: Vec<Command>,
    pub flaw: Option<Flaw>,
}

impl Sequel {
    /// A journal that is absent, or that the run has gone beyond, adds nothing.
    pub fn read(path: &Path, run: &Recorder) -> Result<Self> {
        let flawed = |flaw| Self { commands: Vec::new(), flaw: Some(flaw) };
        let bytes = match disk::read(path, MAX_BYTES) {
            Ok(None) => return Ok(Self::default()),
            Err(huge) if huge.is_damage() => return Ok(flawed(Flaw::Damaged { lost: None })),
            read => read?.unwrap_or_default(),
        };
        // It was never synced, so a power cut can leave it empty or full of zeros.
        let bytes = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
        let expected = opening(run.trail);
        let Some((first, records)) = bytes.split_at_checked(expected.len()) else {
            return Ok(flawed(Flaw::Damaged { lost: None }));
        };
        if let Err(newer @ Fault::Newer(_)) = FORMAT.split(bytes)
            && !is_within_a_bit(first, &expected)
        {
            return Err(newer.at(path));
        }
        let Some(follows) = named_in(first) else {
            // The records' own checksums show whether they follow this snapshot.
            let Self { commands, flaw } = Self::of_records(records, run.trail);
            let is_known = !commands.is_empty() || is_within_a_bit(first, &expected);
            let damaged = Flaw::Damaged { lost: is_known.then_some(0) };
            return Ok(Self { commands, flaw: flaw.or(Some(damaged)) });
        };
        let Self { commands, flaw } = Self::of_records(records, follows);
        Ok(match run.commands_since(follows) {
            Some(since) if commands.starts_with(since) => {
                Self { commands: commands[since.len()..].to_vec(), flaw }
            }
            Some(since) if since.starts_with(&commands) => Self { commands: Vec::new(), flaw },
            _ => flawed(Flaw::Elsewhere { is_empty: records.is_empty() }),
        })
    }

    fn of_records(records: &[u8], mut checksum: Fingerprint) -> Self {
        let (mut commands, mut rest) = (Vec::new(), records);
        for line in records.split_inclusive(|&byte| byte == b'\n') {
            let command = str::from_utf8(line).ok().and_then(|mut line| commands::read(&mut line));
            match command.map(|command| (command, record(command, checksum))) {
                Some((command, (expected, next))) if expected.as_bytes() == line => {
                    commands.push(command);
                    (checksum, rest) = (next, &rest[line.len()..]);
                }
                _ => {
                    let ends = rest.iter().filter(|&&byte| byte == b'\n').count() as u32;
                    let lost = rest.ends_with(b"\n").then_some(ends);
                    return Self { commands, flaw: Some(Flaw::Damaged { lost }) };
                }
            }
        }
        Self { commands, flaw: None }
    }
}

/// `None` unless the opening is sound.
fn named_in(first: &[u8]) -> Option<Fingerprint> {
    let named = str::from_utf8(first).ok()?.lines().nth(1)?;
    Fingerprint::try_from(named.to_owned()).ok().filter(|&follows| opening(follows) == first)
}
