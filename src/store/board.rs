//! Ranks a folder of replays by day and edition.

use std::cmp::Reverse;
use std::collections::{BTreeMap, btree_map};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;
use rayon::prelude::*;
use walkdir::WalkDir;

use super::error::{Fault, Result};
use super::{Claim, Daily, Header, Library, PlayerId, PlayerName, Rejection, Replay, RunId};
use crate::base::Fingerprint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub date: Date,
    /// Among the runs of its day and edition.
    pub rank: usize,
    pub header: Header,
    pub result: Claim,
    /// Why the result is only what the replay claims.
    pub unchecked: Option<Rejection>,
    pub file: String,
    last_hash: Option<Fingerprint>,
}

/// Who has had the try.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Entrant {
    Player(PlayerId),
    /// Bots and release 0.1.0 give only a name.
    Name(PlayerName),
    Nameless(RunId),
    /// With no name and no time, runs differ only in their play.
    Play(Option<Fingerprint>),
}

impl Standing {
    fn entrant(&self) -> Entrant {
        let header = &self.header;
        match header.player {
            Some(player) => Entrant::Player(player),
            None if header.name != PlayerName::default() => Entrant::Name(header.name.clone()),
            None if header.started.is_some() => Entrant::Nameless(header.id()),
            None => Entrant::Play(self.last_hash),
        }
    }

    /// A claim never displaces or outranks a result that was checked.
    fn merit(&self) -> impl Ord + use<> {
        (self.unchecked.is_none(), self.result.merit())
    }
}

/// Why a file is not on the board.
#[derive(Debug, thiserror::Error)]
pub enum Dropped {
    #[error("{0}")]
    Unreadable(Fault),
    #[error("holds no replay")]
    NoReplay,
    #[error("is hidden")]
    Hidden,
    #[error("leads back to a folder that it is in")]
    Loop,
    #[error("{0}")]
    Rejected(Rejection),
    #[error("is not a daily")]
    NotDaily,
    #[error("is a practice run")]
    Practice,
    #[error("was played with mods, and a daily uses the built-in content")]
    Modded,
    #[error("is a copy of the run in {0}, and went no further")]
    Copy(String),
    #[error("is another try by the player of {0}")]
    AnotherTry(String),
}

impl Dropped {
    /// Whether something is wrong with the file, rather than it having no place here.
    pub fn is_invalid(&self) -> bool {
        match self {
            Self::Unreadable(fault) => !matches!(fault, Fault::Newer(_)),
            Self::Rejected(_) => true,
            _ => false,
        }
    }
}

#[derive(Debug, Default)]
pub struct Board {
    /// The latest day first, then by edition, and then by rank.
    standings: Vec<Standing>,
    pub dropped: Vec<(String, Dropped)>,
}

impl Board {
    pub fn of_folder(folder: &Path, library: &Library) -> Result<Self> {
        std::fs::read_dir(folder).map_err(|error| Fault::Unreadable(error).at(folder))?;
        let mut board = Self::default();
        let files = board.list(folder);
        let judged: Vec<_> = files.par_iter().map(|path| judge_file(path, library)).collect();
        for (path, verdicts) in files.iter().zip(judged) {
            for verdict in verdicts {
                match verdict {
                    Ok(standing) => board.standings.push(standing),
                    Err(why) => board.dropped.push((path.display().to_string(), why)),
                }
            }
        }
        board.drop_duplicates();
        board.rank();
        Ok(board)
    }

    /// The runs of each day and edition, in order. None is empty.
    pub fn tables(&self) -> impl Iterator<Item = &[Standing]> {
        self.standings.chunk_by(share_a_table)
    }

    fn list(&mut self, folder: &Path) -> Vec<PathBuf> {
        let walk = WalkDir::new(folder).follow_links(true).min_depth(1).sort_by_file_name();
        let (mut walk, mut files) = (walk.into_iter(), Vec::new());
        while let Some(entry) = walk.next() {
            let (path, why) = match entry {
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    let fault = error.into_io_error().map(Fault::Unreadable);
                    (path, fault.map_or(Dropped::Loop, Dropped::Unreadable))
                }
                Ok(entry) if entry.file_name().as_encoded_bytes().starts_with(b".") => {
                    if entry.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                    (entry.into_path(), Dropped::Hidden)
                }
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) if entry.file_type().is_file() => {
                    files.push(entry.into_path());
                    continue;
                }
                Ok(entry) => (entry.into_path(), Dropped::NoReplay),
            };
            self.dropped.push((path.display().to_string(), why));
        }
        files
    }

    /// A player has one run in a table: the one begun first, as far as any copy of it went.
    fn drop_duplicates(&mut self) {
        self.standings.sort_by_key(|one| {
            (one.unchecked.is_some(), one.header.started, Reverse(one.result.extent()))
        });
        let mut firsts = BTreeMap::new();
        self.standings.retain(|one| {
            match firsts.entry((one.date, one.header.edition(), one.entrant())) {
                btree_map::Entry::Vacant(place) => {
                    place.insert((one.header.id(), one.file.clone()));
                    true
                }
                btree_map::Entry::Occupied(first) => {
                    let (run, file) = first.get().clone();
                    let is_copy = run == one.header.id();
                    let why = if is_copy { Dropped::Copy } else { Dropped::AnotherTry };
                    self.dropped.push((one.file.clone(), why(file)));
                    false
                }
            }
        });
    }

    /// Ties go to fewer turns; runs that are level in both share a rank.
    fn rank(&mut self) {
        let checked = self.standings.iter().filter(|one| one.unchecked.is_none());
        let checked: std::collections::BTreeSet<_> =
            checked.map(|one| (one.date, one.header.edition())).collect();
        self.standings.sort_by_key(|one| {
            let (date, edition) = (one.date, one.header.edition());
            Reverse((date, checked.contains(&(date, edition)), edition, one.merit()))
        });
        for table in self.standings.chunk_by_mut(share_a_table) {
            for index in 0..table.len() {
                let above = index.checked_sub(1);
                let level = above.filter(|&above| table[above].merit() == table[index].merit());
                table[index].rank = level.map_or(index + 1, |above| table[above].rank);
            }
        }
    }
}

fn share_a_table(one: &Standing, other: &Standing) -> bool {
    (one.date, one.header.edition()) == (other.date, other.header.edition())
}

type Verdict = std::result::Result<Standing, Dropped>;

fn judge_file(path: &Path, library: &Library) -> Vec<Verdict> {
    let is_named_as_replay =
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"));
    let judge = |replay: Result<Replay>| match replay.map_err(|error| error.fault) {
        Ok(replay) => judge(Arc::new(replay), path, library),
        // A shared folder holds other things too.
        Err(Fault::NoReplay | Fault::TooLarge(_)) if !is_named_as_replay => Err(Dropped::NoReplay),
        Err(fault) => Err(Dropped::Unreadable(fault)),
    };
    let is_summary = |verdict: &Verdict| {
        matches!(verdict, Err(Dropped::NoReplay))
            && path.extension().is_some_and(|extension| extension == "txt")
            && path.with_extension("replay").is_file()
    };
    // The game's own summary of a replay that is here leaves nothing out.
    Replay::read_all(path).map(judge).filter(|verdict| !is_summary(verdict)).collect()
}

fn judge(replay: Arc<Replay>, path: &Path, library: &Library) -> Verdict {
    let header = &replay.header;
    let daily = header.daily.ok_or(Dropped::NotDaily)?;
    let has_mods = |content: Arc<crate::content::Content>| {
        content.bundle().0.len() > 1 && !content.plays_as_stock()
    };
    if !daily.ranked {
        return Err(Dropped::Practice);
    } else if header.modded || library.find(header.play_hash).is_some_and(has_mods) {
        return Err(Dropped::Modded);
    }
    let unchecked = match replay.verify(library).err() {
        Some(why) if !why.is_unchecked() => return Err(Dropped::Rejected(why)),
        Some(_) if !Daily::could_be(daily.date, header) => {
            return Err(Dropped::Rejected(Rejection::NotThatDaily(daily.date)));
        }
        unchecked => unchecked,
    };
    Ok(Standing {
        date: daily.date,
        rank: 0,
        header: header.clone(),
        result: replay.result.clone(),
        unchecked,
        file: path.display().to_string(),
        last_hash: replay.hashes.last().copied(),
    })
}
