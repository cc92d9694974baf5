//! The options that every command takes, and those that choose a run.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::output::{Failure, tell_diagnostics};
use crate::base::Seed;
use crate::content::{Bundle, Content};
use crate::engine::Setup;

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
    /// Use this save slot, from 1 to 3
    #[arg(long, value_name = "N", global = true, value_parser = clap::value_parser!(u8).range(1..=3))]
    pub slot: Option<u8>,
    /// Play in a window with tiles, instead of the terminal
    #[arg(long, global = true)]
    pub window: bool,
    /// Print results as JSON, one object a line
    #[arg(long, global = true)]
    pub json: bool,
}

impl Options {
    /// The stock data, each `--mod`, and then `more` mods.
    pub fn bundle(&self, more: &[PathBuf]) -> Bundle {
        Bundle::read(self.data.as_deref(), &[&self.mods, more].concat())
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
