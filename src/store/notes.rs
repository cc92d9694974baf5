//! What the interface keeps with a run: its message log, its clock and its number keys.

use serde::{Deserialize, Serialize};

/// What kind of news a line of the message log is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Skill,
    Gold,
    Story,
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogLine {
    pub turn: u32,
    pub tone: Tone,
    pub text: String,
    /// How many times in a row it was said.
    pub times: u32,
}

impl std::fmt::Display for LogLine {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)?;
        if self.times > 1 { write!(f, " (x{})", self.times) } else { Ok(()) }
    }
}

/// The ability that is on a number key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyHolder {
    /// The id of what has it.
    pub source: String,
    pub skill: usize,
}

/// What the interface keeps with a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub log: Vec<LogLine>,
    pub played_millis: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<Option<KeyHolder>>,
}
