//! A run's snapshot on disk.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Notes;
use super::deeds::Met;
use super::disk;
use super::envelope::Format;
use super::error::{Fault, Result};
use super::{Glance, Recorder};
use crate::base::Fingerprint;
use crate::content::Content;
use crate::engine::{Game, RULES_VERSION, Snapshot};

const FORMAT: Format = Format { kind: "snapshot", version: 1 };
const MAX_BYTES: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    /// The rules version that wrote it.
    pub rules: u32,
    pub content_hash: Fingerprint,
    pub character_name: String,
    pub recorder: Recorder,
    pub notes: Notes,
    #[serde(default)]
    pub met: Met,
    pub game: Snapshot,
}

impl SaveFile {
    /// `None` if there is no such file.
    pub fn bytes(path: &Path) -> Result<Option<Vec<u8>>> {
        disk::read(path, MAX_BYTES)
    }

    pub fn read(path: &Path) -> Result<Option<Self>> {
        let parse = |bytes: Vec<u8>| Self::from_bytes(&bytes).map_err(|fault| fault.at(path));
        Self::bytes(path)?.map(parse).transpose()
    }

    pub fn from_bytes(bytes: &[u8]) -> std::result::Result<Self, Fault> {
        FORMAT.unseal(bytes).and_then(Self::parse)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal_json(self)
    }

    /// One from later rules is refused whether or not it parses: saving it again would drop what they added.
    fn parse(json: &[u8]) -> std::result::Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Version {
            rules: u32,
        }
        let parsed = serde_json::from_slice::<Self>(json).map_err(Fault::damaged);
        let rules = match &parsed {
            Ok(saved) => saved.rules,
            Err(_) => serde_json::from_slice(json).map_or(0, |Version { rules }| rules),
        };
        if rules > RULES_VERSION { Err(Fault::Newer(format!("rules {rules}"))) } else { parsed }
    }

    pub fn glance(self) -> Glance {
        Glance {
            header: self.recorder.header,
            floor: self.game.floor(),
            character_name: self.character_name,
        }
    }

    pub fn restore(&self, content: Arc<Content>) -> std::result::Result<Game, Fault> {
        let restored = self.game.restore(content).map_err(Fault::damaged)?;
        match restored.missing.first() {
            Some(id) => Err(Fault::damaged(format!("its content has no `{id}`"))),
            None => Ok(restored.game),
        }
    }
}
