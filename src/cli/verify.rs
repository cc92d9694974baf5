use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::options::Options;
use super::output::{Failure, Outcome, Output};
use crate::base::text;
use crate::store::{Claim, Finish, Header, Library, Rejection, Replay, StoreError};

/// Play replays through, and check what they claim
#[derive(Debug, Args)]
pub struct Verify {
    /// The replays
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// The result is the recorded one, which is shown whether or not it could be confirmed.
#[derive(Default, Serialize)]
struct Verdict {
    file: String,
    valid: bool,
    /// Whether this program was able to judge it at all.
    checked: bool,
    reason: Option<String>,
    edition: Option<String>,
    /// The release that can re-run one that this cannot.
    release: Option<&'static str>,
    outcome: Option<Finish>,
    floor: Option<i32>,
    turns: Option<u32>,
    score: Option<u64>,
    #[serde(flatten)]
    header: Option<Header>,
    #[serde(skip)]
    claim: Option<Claim>,
}

impl Verify {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let library = options.library();
        let verdicts: Vec<Verdict> =
            self.files.par_iter().flat_map_iter(|file| judge_all(file, &library)).collect();
        verdicts.iter().try_for_each(|verdict| out.record(verdict, Verdict::text))?;
        if verdicts.iter().all(|verdict| verdict.valid) { Ok(()) } else { Err(Failure::Reported) }
    }
}

fn judge_all(path: &Path, library: &Library) -> Vec<Verdict> {
    Replay::read_all(path).map(|replay| judge(path, replay, library)).collect()
}

fn judge(path: &Path, replay: Result<Replay, StoreError>, library: &Library) -> Verdict {
    let file = path.display().to_string();
    let replay = match replay {
        Ok(replay) => Arc::new(replay),
        Err(error) => {
            return Verdict {
                file,
                checked: error.is_damage(),
                reason: Some(format!("the file {}", error.fault)),
                ..Verdict::default()
            };
        }
    };
    let (rejection, claim) = (replay.verify(library).err(), &replay.result);
    Verdict {
        file,
        valid: rejection.is_none(),
        checked: rejection.as_ref().is_none_or(|rejection| !rejection.is_unchecked()),
        edition: Some(replay.header.edition().to_string()),
        release: rejection.as_ref().and_then(Rejection::release),
        reason: rejection.map(|rejection| format!("the replay {rejection}")),
        outcome: Some(claim.outcome),
        floor: Some(claim.floor),
        turns: Some(claim.turns),
        score: Some(claim.score),
        header: Some(replay.header.clone()),
        claim: Some(claim.clone()),
    }
}

impl Verdict {
    fn text(&self) -> String {
        let word = match (self.valid, self.checked) {
            (true, _) => "valid",
            (false, true) => "INVALID",
            (false, false) => "unchecked",
        };
        let story = self.header.as_ref().zip(self.claim.as_ref()).map(|(header, claim)| {
            let run = header.daily.map_or_else(
                || format!("seed {}", header.seed),
                |daily| {
                    format!(
                        "{} daily of {}",
                        if daily.ranked { "ranked" } else { "practice" },
                        daily.date
                    )
                },
            );
            format!(
                "{}{} {claim} ({}, {}, {run}, edition {}{})",
                if self.valid { "" } else { "it records that " },
                header.name,
                header.character,
                header.mode,
                header.edition(),
                if header.is_modded() { ", with mods" } else { "" }
            )
        });
        let lines = [Some(format!("{}: {word}", self.file)), self.reason.clone(), story];
        lines.iter().flatten().map(|line| text::printable(line)).collect::<Vec<_>>().join("\n  ")
    }
}
