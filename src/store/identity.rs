//! What tells one run from another, and one player from another of the same name.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::disk::{self, Durability};
use super::envelope::Format;
use super::error::{Fault, Result, Writing};
use super::{Header, Saves};
use crate::base::Fingerprint;

const PLAYER: Format = Format { kind: "player", version: 1 };

/// The same in every copy of a run, from its first turn, however each copy goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunId(u64);

impl Header {
    /// A header holds the moment at which its run began, and never changes.
    pub fn id(&self) -> RunId {
        RunId(self.fingerprint().bits())
    }
}

/// A set of them. It is stored as one text, which is quick to read when there are thousands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct RunIds(Vec<RunId>);

impl RunIds {
    pub fn push(&mut self, id: RunId) {
        self.0.push(id);
    }

    pub fn contains(&self, id: RunId) -> bool {
        self.0.contains(&id)
    }
}

impl From<RunIds> for String {
    fn from(ids: RunIds) -> Self {
        ids.0.iter().map(|RunId(bits)| format!("{bits:x} ")).collect()
    }
}

impl TryFrom<String> for RunIds {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        let id = |hex| u64::from_str_radix(hex, 16).map(RunId);
        text.split_ascii_whitespace().map(id).collect::<std::result::Result<_, _>>().map(Self)
    }
}

/// Drawn once for a saves folder. It says nothing about the person or the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub Fingerprint);

/// Enough of it to tell two namesakes apart.
impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:04x}", self.0.bits() >> 48)
    }
}

impl Saves {
    /// Made when it is first needed. One that is damaged is set aside, and the player gets another.
    pub fn player(&self) -> Result<PlayerId> {
        let path = self.root.join("player");
        let unseal =
            |bytes: Vec<u8>| PLAYER.unseal_json(&bytes).map_err(|why: Fault| why.at(&path));
        match disk::read(&path, 1 << 20).and_then(|bytes| bytes.map(unseal).transpose()) {
            Ok(Some(player)) => return Ok(player),
            Ok(None) => {}
            Err(damage) if damage.is_damage() => _ = self.files.set_aside(&path, damage),
            Err(error) => return Err(error),
        }
        let drawn = getrandom::u64().map_err(std::io::Error::other).writing(&path)?;
        let player = PlayerId(Fingerprint::of(drawn.to_le_bytes()));
        self.files.replace(&path, &PLAYER.seal_json(&player), Durability::Synced)?;
        Ok(player)
    }
}
