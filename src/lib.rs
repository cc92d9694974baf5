//! Overladen, a roguelike in which you are what you wear.
//!
//! Each module uses only those listed after it; `docs/architecture.md` is the map.

pub mod cli;

pub mod frontend;

pub mod ui;

pub mod art;

pub mod lab;

pub mod store;

pub mod engine;

pub mod dungeon;

pub mod content;

pub mod skills;

pub mod xml;

pub mod base;

/// The stock data, as the build script prepared it.
static BAKED_STOCK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/stock"));
