//! A run as its beginning and its commands: one small JSON file that can be sent to a friend.

use std::fmt;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::disk::{self, Durability, Files, RealDisk};
use super::envelope::to_json_line;
use super::error::{Fault, Result};
use super::{Commands, commands};
use crate::base::{Fingerprint, Id, Kind, Seed, text};
use crate::content::Content;
use crate::engine::{Command, Game, Outcome, RULES_VERSION, Report, Setup};
use crate::xml::keywords;

const VERSION: u32 = 1;
pub const MAX_REPLAY_BYTES: u64 = 16 << 20;

/// Text of a sensible length that no terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub const MAX: usize = 32;
}

impl Default for PlayerName {
    fn default() -> Self {
        Self("Anonymous".into())
    }
}

impl From<String> for PlayerName {
    fn from(typed: String) -> Self {
        let name: String = text::printable(&text::tidy(&typed)).chars().take(Self::MAX).collect();
        if name.is_empty() { Self::default() } else { Self(name.trim_end().to_owned()) }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyClaim {
    /// The UTC date of the challenge, which a run keeps however long it takes.
    pub date: Date,
    /// It was the first attempt, begun on that date; any other is practice.
    pub ranked: bool,
}

/// All that is fixed when a run begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub rules: u32,
    pub play_hash: Fingerprint,
    pub seed: Seed,
    pub character: String,
    pub mode: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mutators: Vec<String>,
    /// Those in force; absent from a run that neither uses nor earns any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub legacies: Option<Vec<String>>,
    pub name: PlayerName,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyClaim>,
    /// A bot's run has none, so that its file is the same each time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<Timestamp>,
}

fn names<K: Kind>(content: &Content, ids: &[Id<K>]) -> Vec<String> {
    ids.iter().map(|&id| content.id(id).to_owned()).collect()
}

fn ids<K: Kind>(content: &Content, names: &[String]) -> std::result::Result<Vec<Id<K>>, String> {
    names.iter().map(|name| content.require(name)).collect()
}

impl Header {
    pub fn new(content: &Content, setup: &Setup, name: PlayerName) -> Self {
        Self {
            rules: RULES_VERSION,
            play_hash: content.play_hash(),
            seed: setup.seed,
            character: content.id(setup.character).to_owned(),
            mode: content.id(setup.mode).to_owned(),
            mutators: names(content, &setup.mutators),
            legacies: setup.legacies.as_ref().map(|legacies| names(content, legacies)),
            name,
            daily: None,
            started: None,
        }
    }

    pub fn setup(&self, content: &Content) -> std::result::Result<Setup, String> {
        Ok(Setup {
            character: content.require(&self.character)?,
            mode: content.require(&self.mode)?,
            mutators: ids(content, &self.mutators)?,
            legacies: self.legacies.as_ref().map(|legacies| ids(content, legacies)).transpose()?,
            ..Setup::new(content, self.seed)
        })
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(to_json_line(self))
    }
}

keywords! {
    pub enum Finish as "outcome" {
        Won = "won",
        Died = "died",
        Abandoned = "abandoned",
    }
}

/// How a run says that it ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub outcome: Finish,
    pub floor: i32,
    pub turns: u32,
    pub score: u64,
}

impl Claim {
    /// `None` while the game goes on.
    pub fn of(game: &Game) -> Option<Self> {
        let view = game.view();
        let outcome = match view.outcome()? {
            Outcome::Won => Finish::Won,
            Outcome::Died(_) => Finish::Died,
            Outcome::Abandoned => Finish::Abandoned,
        };
        Some(Self { outcome, floor: view.floor(), turns: view.turn(), score: view.score().total() })
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { outcome, floor, turns, score } = self;
        write!(
            f,
            "{outcome} on floor {floor} after {}, score {score}",
            text::counted(*turns, "turn")
        )
    }
}

/// A replay in the making.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recorder {
    pub header: Header,
    pub(super) commands: Commands,
    /// One as each floor is left, and one at the end.
    pub(super) hashes: Vec<Fingerprint>,
    /// Of the header and every command, so that changing either shows in each later hash, even if
    /// the game would not have noticed.
    pub(super) trail: Fingerprint,
    /// It was continued under other rules than it began with.
    pub(super) upgraded: bool,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        Self {
            trail: header.fingerprint(),
            header,
            commands: Commands::default(),
            hashes: Vec::new(),
            upgraded: false,
        }
    }

    /// Notes a command that `game` has just accepted. Returns whether that was the last of a floor.
    pub fn record(&mut self, game: &Game, command: Command) -> bool {
        let mut spelling = String::new();
        commands::spell(command, &mut spelling);
        self.trail = self.trail.then(spelling);
        self.commands.0.push(command);
        let ends_floor = game
            .reports()
            .iter()
            .any(|report| matches!(report, Report::Arrived { .. } | Report::Ended(_)));
        if ends_floor {
            self.hashes.push(self.trail.then(game.snapshot().fingerprint().bits().to_le_bytes()));
        }
        ends_floor
    }

    /// `None` while the game goes on.
    pub fn finish(&self, game: &Game) -> Option<Replay> {
        let Self { header, commands, hashes, upgraded, .. } = self.clone();
        Some(Replay {
            overladen_replay: VERSION,
            header,
            result: Claim::of(game)?,
            upgraded,
            hashes,
            commands,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    overladen_replay: u32,
    #[serde(flatten)]
    pub header: Header,
    pub result: Claim,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub upgraded: bool,
    pub hashes: Vec<Fingerprint>,
    pub commands: Commands,
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        to_json_line(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> std::result::Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Version {
            overladen_replay: u32,
        }
        // An editor or a mail program on the way may have added one.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(bytes)
            .map_err(|error| Fault::damaged(format!("it is not a whole replay ({error})")))?
        {
            Version { overladen_replay: version } if version > VERSION => {
                Err(Fault::newer_format(version))
            }
            Version { overladen_replay: 0 } => Err(Fault::damaged("it has no format version")),
            _ => serde_json::from_slice(bytes)
                .or_else(|error| Self::under_other_rules(bytes).ok_or(Fault::damaged(error))),
        }
    }

    /// Other rules may have commands that these cannot spell, but the result can still be shown.
    fn under_other_rules(bytes: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Outline {
            #[serde(flatten)]
            header: Header,
            result: Claim,
        }
        let Outline { header, result } = serde_json::from_slice(bytes).ok()?;
        (header.rules != RULES_VERSION).then(|| Self {
            overladen_replay: VERSION,
            header,
            result,
            upgraded: false,
            hashes: Vec::new(),
            commands: Commands::default(),
        })
    }

    pub fn read(path: &Path) -> Result<Self> {
        let missing = || Fault::Unreadable(std::io::ErrorKind::NotFound.into()).at(path);
        Self::from_bytes(&disk::read(path, MAX_REPLAY_BYTES)?.ok_or_else(missing)?)
            .map_err(|fault| fault.at(path))
    }

    /// A name that holds none of the player's text, and that no other run has.
    pub fn file_name(&self) -> String {
        let Header { seed, daily, started, .. } = &self.header;
        let day =
            started.map(|started| format!("{}-", started.strftime("%Y-%m-%d"))).unwrap_or_default();
        let what = daily
            .map_or_else(|| format!("{day}seed-{seed}"), |daily| format!("daily-{}", daily.date));
        format!("{what}-{:010x}.replay", Fingerprint::of(self.to_bytes()).bits() >> 24)
    }

    pub fn write_into(&self, folder: &Path) -> Result<()> {
        let files = Files(std::sync::Arc::new(RealDisk));
        files.replace(&folder.join(self.file_name()), &self.to_bytes(), Durability::Written)
    }
}
