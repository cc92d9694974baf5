//! The commands accepted since the last snapshot, a line each, with a running checksum.

use std::path::Path;

use super::commands;
use super::disk::{self, Appender, Durability, Files};
use super::envelope::{Format, Opened};
use super::error::{Fault, Result};
use crate::base::Fingerprint;
use crate::engine::Command;

const FORMAT: Format = Format { kind: "journal", version: 1 };
const MAX_BYTES: u64 = 16 << 20;

pub(super) struct Journal {
    file: Appender,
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
        let opening = opening(follows);
        files.replace(path, &opening, Durability::Written)?;
        Ok(Self { file: Appender::open(path, opening.len())?, checksum: follows })
    }

    pub fn append(&mut self, files: &Files, command: Command) -> Result<()> {
        let (line, checksum) = record(command, self.checksum);
        self.file.append(files, line.as_bytes(), Durability::Written)?;
        self.checksum = checksum;
        Ok(())
    }

    /// The commands that follow a snapshot. A journal that is absent, or was left from the snapshot
    /// before, has none. A torn last record costs that record alone; any other damage is an error.
    pub fn read(path: &Path, follows: Fingerprint) -> Result<Vec<Command>> {
        let bytes = disk::read(path, MAX_BYTES)?.unwrap_or_default();
        // It was never synced, so a power cut can leave it empty or full of zeros.
        let bytes = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
        if opening(follows).starts_with(bytes) {
            return Ok(Vec::new());
        }
        let Opened { checksum: vouched, body, .. } =
            FORMAT.split(bytes).map_err(|fault| fault.at(path))?;
        let mut lines = body.split_inclusive(|&byte| byte == b'\n');
        let named = lines.next().unwrap_or_default();
        if Fingerprint::of(named) != vouched {
            return Err(Fault::damaged("its opening does not match its checksum").at(path));
        }
        let (mut commands, mut checksum) = (Vec::new(), follows);
        let mut lines = lines.filter(|_| named == format!("{follows}\n").as_bytes()).peekable();
        while let Some(line) = lines.next() {
            let command = str::from_utf8(line).ok().and_then(|mut line| commands::read(&mut line));
            match command.map(|command| (command, record(command, checksum))) {
                Some((command, (expected, next))) if expected.as_bytes() == line => {
                    commands.push(command);
                    checksum = next;
                }
                _ if lines.peek().is_none() => break,
                _ => {
                    return Err(Fault::damaged(format!(
                        "record {} does not match its checksum",
                        commands.len() + 1
                    ))
                    .at(path));
                }
            }
        }
        Ok(commands)
    }
}
