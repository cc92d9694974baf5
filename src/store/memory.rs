//! What the interface remembers between launches, that is no setting of the player's.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::disk::{self, Durability};
use super::envelope::Format;
use super::error::Result;
use super::{Saves, SlotNumber};

const FORMAT: Format = Format { kind: "memory", version: 1 };
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// The slot last chosen on the title screen.
    pub slot: SlotNumber,
    pub hints_shown: BTreeSet<String>,
}

impl Saves {
    /// A damaged file is set aside, and the error says so; the next read finds none.
    pub fn read_memory(&self) -> Result<Memory> {
        let path = self.root.join("memory");
        let unseal = |bytes: Vec<u8>| FORMAT.unseal_json(&bytes).map_err(|fault| fault.at(&path));
        match disk::read(&path, MAX_BYTES).and_then(|bytes| bytes.map(unseal).transpose()) {
            Err(damage) if damage.is_damage() => Err(self.files.set_aside(&path, damage)),
            read => read.map(Option::unwrap_or_default),
        }
    }

    /// Changes the file as it is now, since another game may be open. One that cannot be read is
    /// not written over.
    pub fn change_memory(&self, change: impl FnOnce(&mut Memory)) -> Result<()> {
        let mut memory = self.read_memory()?;
        change(&mut memory);
        let bytes = FORMAT.seal_json(&memory);
        self.files.replace(&self.root.join("memory"), &bytes, Durability::Written)
    }
}
