//! Ranks a folder of replays by day.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use rayon::prelude::*;
use serde::Serialize;
use walkdir::WalkDir;

use super::error::{Fault, Result};
use super::{Finish, Library, PlayerName, Rejection, Replay, StoreError};
use crate::base::Fingerprint;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub date: Date,
    pub rank: usize,
    pub name: PlayerName,
    pub score: u64,
    pub outcome: Finish,
    pub floor: i32,
    pub turns: u32,
    pub file: String,
    #[serde(skip)]
    started: Option<Timestamp>,
    #[serde(skip)]
    last_hash: Option<Fingerprint>,
}

/// Why a file is not on the board.
#[derive(Debug, thiserror::Error)]
pub enum Dropped {
    #[error("{}", .0.fault)]
    Unreadable(StoreError),
    #[error("{0}")]
    Rejected(Rejection),
    #[error("is not a daily")]
    NotDaily,
    #[error("is a practice run")]
    Practice,
    #[error("was not played on this release's built-in content")]
    OtherContent,
    #[error("is a duplicate, or a later attempt by the same player, of {0}")]
    Duplicate(String),
}

impl Dropped {
    /// Whether something is wrong with the file, rather than it having no place here.
    pub fn is_invalid(&self) -> bool {
        match self {
            Self::Unreadable(error) => !matches!(error.fault, Fault::Newer(_)),
            Self::Rejected(rejection) => !rejection.is_unchecked(),
            _ => false,
        }
    }
}

#[derive(Debug, Default)]
pub struct Board {
    /// The latest day first, and then by rank.
    pub standings: Vec<Standing>,
    pub dropped: Vec<(String, Dropped)>,
}

impl Board {
    pub fn of_folder(folder: &Path, library: &Library) -> Result<Self> {
        std::fs::read_dir(folder).map_err(|error| Fault::Unreadable(error).at(folder))?;
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let visible =
            walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let files: Vec<PathBuf> = visible
            .flatten()
            .map(walkdir::DirEntry::into_path)
            .filter(|path| path.is_file())
            .collect();
        let judged: Vec<_> = files.par_iter().map(|path| (path, judge(path, library))).collect();
        let mut board = Self::default();
        for (path, verdict) in judged {
            let is_named_as_replay =
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"));
            match verdict {
                Ok(standing) => board.standings.push(standing),
                // A shared folder holds other things too.
                Err(Dropped::Unreadable(_)) if !is_named_as_replay => {}
                Err(why) => board.dropped.push((path.display().to_string(), why)),
            }
        }
        board.drop_duplicates();
        board.rank();
        Ok(board)
    }

    /// A player has one ranked run a day: the one begun first. Nameless runs are told apart by their play.
    fn drop_duplicates(&mut self) {
        self.standings.sort_by_key(|standing| standing.started);
        let mut firsts = BTreeMap::new();
        self.standings.retain(|standing| {
            let play = standing.last_hash.filter(|_| standing.name == PlayerName::default());
            let first = firsts
                .entry((standing.date, standing.name.clone(), play))
                .or_insert_with(|| standing.file.clone());
            let is_first = *first == standing.file;
            self.dropped.extend(
                (!is_first).then(|| (standing.file.clone(), Dropped::Duplicate(first.clone()))),
            );
            is_first
        });
    }

    /// Ties go to fewer turns; runs that are level in both share a rank.
    fn rank(&mut self) {
        let merit = |standing: &Standing| (Reverse(standing.score), standing.turns);
        self.standings.sort_by_key(|standing| (Reverse(standing.date), merit(standing)));
        for day in self.standings.chunk_by_mut(|one, other| one.date == other.date) {
            for index in 0..day.len() {
                let level =
                    index.checked_sub(1).filter(|&above| merit(&day[above]) == merit(&day[index]));
                day[index].rank = level.map_or(index + 1, |above| day[above].rank);
            }
        }
    }
}

fn judge(path: &Path, library: &Library) -> std::result::Result<Standing, Dropped> {
    let replay = Arc::new(Replay::read(path).map_err(Dropped::Unreadable)?);
    let (header, result) = (&replay.header, &replay.result);
    let daily = header.daily.ok_or(Dropped::NotDaily)?;
    if !daily.ranked {
        return Err(Dropped::Practice);
    }
    replay.verify(library).map_err(Dropped::Rejected)?;
    if library.built_in().is_none_or(|built_in| built_in.play_hash() != header.play_hash) {
        return Err(Dropped::OtherContent);
    }
    Ok(Standing {
        date: daily.date,
        rank: 0,
        name: header.name.clone(),
        score: result.score,
        outcome: result.outcome,
        floor: result.floor,
        turns: result.turns,
        file: path.display().to_string(),
        started: header.started,
        last_hash: replay.hashes.last().copied(),
    })
}
