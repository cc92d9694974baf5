//! Loads the stock data with the game's own loader, and leaves the result for the binary to hold.

#![allow(dead_code, unused_imports, reason = "it borrows whole layers, and uses only their loader")]

use std::error::Error;
use std::path::{Path, PathBuf};

#[path = "src/base/mod.rs"]
mod base;
#[path = "src/content/mod.rs"]
mod content;
#[path = "src/skills/mod.rs"]
mod skills;
#[path = "src/xml/mod.rs"]
mod xml;

/// Nothing has been baked yet.
static BAKED_STOCK: &[u8] = &[];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo names no OUT_DIR")?);
    Ok(std::fs::write(out.join("stock"), content::bake(Path::new("data"))?)?)
}
