//! A run as its beginning and its commands: one small JSON file that can be sent to a friend.

use std::fmt;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::disk::{self, Durability, Files, RealDisk};
use super::envelope::to_json_line;
use super::error::{Fault, Result};
use super::{Commands, Edition, PlayerId, clipping};
use crate::base::{Fingerprint, Id, Kind, Seed, text};
use crate::content::Content;
use crate::engine::{Game, Outcome, RULES_VERSION, Setup};
use crate::xml::keywords;

pub(super) const VERSION: u32 = 1;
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
    /// Tells it from earlier runs that began just alike, as they do when a clock stands still.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeat: u32,
    /// Who had the try, in a daily.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// Its content played otherwise than the stock data of its release. See [`Self::is_modded`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub modded: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
            repeat: 0,
            player: None,
            modded: !content.plays_as_stock(),
        }
    }

    pub fn edition(&self) -> Edition {
        Edition { rules: self.rules, play_hash: self.play_hash }
    }

    pub fn is_modded(&self) -> bool {
        self.modded || self.edition().is_first_release_with_mods()
    }

    /// How the names of its files begin.
    pub(super) fn file_stem(&self) -> String {
        let day = self.started.map(|started| format!("{}-", started.strftime("%Y-%m-%d")));
        match self.daily {
            Some(daily) => format!("daily-{}", daily.date),
            None => format!("{}seed-{}", day.unwrap_or_default(), self.seed),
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

    /// The better result is the greater: by score, and then by fewer turns.
    pub fn merit(&self) -> impl Ord + use<> {
        (self.score, std::cmp::Reverse(self.turns))
    }

    /// Of two ends to copies of one run, the greater is the one that was played out.
    pub(super) fn extent(&self) -> impl Ord + use<> {
        (self.score, self.outcome != Finish::Abandoned, self.turns)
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub(super) overladen_replay: u32,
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
        let json = to_json_line(self);
        (clipping::hardened(String::from_utf8_lossy(&json).trim_end()) + "\n").into_bytes()
    }

    /// The first that they hold.
    pub fn from_bytes(bytes: &[u8]) -> std::result::Result<Self, Fault> {
        Self::parse(clipping::clippings(bytes)?.first().ok_or(Fault::NoReplay)?.as_bytes())
    }

    fn parse(bytes: &[u8]) -> std::result::Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Version {
            overladen_replay: u32,
        }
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

    /// Other rules may have commands that these cannot spell, but the rest can still be shown.
    fn under_other_rules(bytes: &[u8]) -> Option<Self> {
        let mut fields: serde_json::Map<_, _> = serde_json::from_slice(bytes).ok()?;
        fields.insert("commands".into(), "".into());
        let replay: Self = serde_json::from_value(fields.into()).ok()?;
        (replay.header.rules != RULES_VERSION).then_some(replay)
    }

    /// The first in the file.
    pub fn read(path: &Path) -> Result<Self> {
        Self::read_all(path).next().unwrap_or_else(|| Err(Fault::NoReplay.at(path)))
    }

    /// A saved chat may hold several. A file that holds none gives one error.
    pub fn read_all(path: &Path) -> impl Iterator<Item = Result<Self>> {
        let clippings = || {
            let missing = || Fault::Unreadable(std::io::ErrorKind::NotFound.into());
            let bytes = disk::read(path, MAX_REPLAY_BYTES).map_err(|error| error.fault)?;
            let found = clipping::clippings(&bytes.ok_or_else(missing)?)?;
            if found.is_empty() { Err(Fault::NoReplay) } else { Ok(found) }
        };
        let (found, fault) = clippings().map_or_else(|why| (vec![], Some(why)), |all| (all, None));
        let replays = found.into_iter().map(|json| Self::parse(json.as_bytes()));
        replays.chain(fault.map(Err)).map(|replay| replay.map_err(|fault| fault.at(path)))
    }

    /// A name that holds none of the player's text, and that no other run or ending has.
    pub fn file_name(&self) -> String {
        let mark = Fingerprint::of(self.to_bytes()).bits() >> 24;
        format!("{}-{mark:010x}.replay", self.header.file_stem())
    }

    pub fn write_into(&self, folder: &Path) -> Result<()> {
        let files = Files(std::sync::Arc::new(RealDisk));
        files.replace(&folder.join(self.file_name()), &self.to_bytes(), Durability::Written)
    }
}
