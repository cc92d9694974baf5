//! The options that every command takes, and those that choose a run.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::output::{Failure, tell_diagnostics};
use crate::base::Seed;
use crate::content::{Bundle, Content};
use crate::engine::Setup;
use crate::store::{Library, PlayerName, Saves, SlotNumber};

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Apply a mod: an XML file or a folder of them. Repeat it for more, in order
    #[arg(long = "mod", value_name = "PATH", global = true)]
    pub mods: Vec<PathBuf>,
    /// Read the stock data from this folder, instead of the built-in copy
    #[arg(long, value_name = "DIR", global = true, env = "OVERLADEN_DATA")]
    pub data: Option<PathBuf>,
    /// Keep saves in this folder, instead of the platform's data folder
    #[arg(long, value_name = "DIR", global = true, env = "OVERLADEN_SAVES")]
    pub saves: Option<PathBuf>,
    /// Use this save slot, from 1 to 3. For show, a slot such as ring lists the items worn there
    #[arg(long = "slot", value_name = "N", global = true)]
    pub slot_word: Option<String>,
    /// The save slot, once [`Options::read_slot`] has run.
    #[arg(skip)]
    pub slot: Option<SlotNumber>,
    /// The player's name on replays and boards, instead of the one in the settings
    #[arg(long, value_name = "NAME", global = true)]
    pub name: Option<PlayerName>,
    /// Play in a window with tiles, instead of the terminal
    #[arg(long, global = true)]
    pub window: bool,
    /// Print results as JSON, one object a line
    #[arg(long, global = true)]
    pub json: bool,
}

impl Options {
    /// Takes a number as the save slot. Any other word is left, if the command has a use for it.
    pub fn read_slot(&mut self, takes_word: bool) -> Result<(), Failure> {
        let number = self.slot_word.as_deref().and_then(|word| word.parse::<u8>().ok());
        self.slot = number.and_then(|number| number.try_into().ok());
        self.slot_word.take_if(|_| self.slot.is_some());
        match &self.slot_word {
            Some(word) if !takes_word => {
                Err(Failure::Usage(format!("the save slots are 1, 2 and 3, not `{word}`")))
            }
            _ => Ok(()),
        }
    }

    /// The stock data, each `--mod`, and then `more` mods.
    pub fn bundle(&self, more: &[PathBuf]) -> Bundle {
        Bundle::read(self.data.as_deref(), &[&self.mods, more].concat())
    }

    pub fn saves(&self) -> Result<Saves, Failure> {
        let saves = self.saves.as_ref().map(Saves::at).or_else(Saves::in_data_folder);
        saves.ok_or_else(|| Failure::input("this system has no data folder; name one with --saves"))
    }

    /// Where the content of replays is looked for.
    pub fn library(&self) -> Library {
        let is_built_in = self.data.is_none() && self.mods.is_empty();
        // Stored content is still found when the files as they are now do not load.
        let current = if is_built_in { None } else { self.content().ok() };
        Library::new(current, self.saves().ok())
    }

    pub fn content(&self) -> Result<Arc<Content>, Failure> {
        load(self.bundle(&[]))
    }
}

/// The content, or else its errors on standard error.
pub fn load(bundle: Bundle) -> Result<Arc<Content>, Failure> {
    bundle.load().into_result().map_err(|errors| {
        tell_diagnostics(&errors);
        Failure::Reported
    })
}

pub fn existing_floor(content: &Content, floor: i32) -> Result<i32, Failure> {
    match content.last_floor() {
        last if (1..=last).contains(&floor) => Ok(floor),
        last => Err(Failure::Usage(format!(
            "floors run from 1 to {last}, so there is no floor {floor}"
        ))),
    }
}

pub fn parse_seed(typed: &str) -> Result<Seed, &'static str> {
    if typed.trim().is_empty() {
        Err("a seed is a number or some text")
    } else {
        Ok(Seed::from_text(typed))
    }
}

#[derive(Debug, Args)]
pub struct RunOptions {
    /// The character to play, by id
    #[arg(long, value_name = "ID")]
    character: Option<String>,
    /// The mode to play, by id
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
}

impl RunOptions {
    pub fn setup(&self, content: &Content, seed: Seed) -> Result<Setup, Failure> {
        let mut setup = Setup::new(content, seed);
        if let Some(character) = &self.character {
            setup.character = content.require(character).map_err(Failure::Usage)?;
        }
        if let Some(mode) = &self.mode {
            setup.mode = content.require(mode).map_err(Failure::Usage)?;
        }
        Ok(setup)
    }
}
