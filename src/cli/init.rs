use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, Outcome, Output};
use crate::base::text;
use crate::content::{self, Layer, SCHEMA_FILE, StoredFile};

const STARTER: &str = include_str!("starter.xml");
const STARTER_ITEM: &str = "wasp-needle";

/// Start a mod: write a small working one into a folder, overwriting nothing
#[derive(Debug, Args)]
pub struct Init {
    /// The folder, which is made if need be
    dir: PathBuf,
    /// Write out the built-in stock data instead, to read or to change
    #[arg(long)]
    stock: bool,
}

impl Init {
    pub fn run(self, out: &mut Output) -> Outcome {
        let layer = if self.stock { Layer::built_in() } else { Layer::of_text("mod.xml", STARTER) };
        let schema = StoredFile { name: SCHEMA_FILE.into(), bytes: content::schema()?.into() };
        let files: Vec<(PathBuf, &[u8])> = (layer.files().iter().chain([&schema]))
            .map(|file| (self.dir.join(file.name.trim_start_matches("data/")), &*file.bytes))
            .collect();
        if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            let taken = taken.display();
            return Err(Failure::Input(format!(
                "{taken} already exists, so nothing was written; choose another folder"
            )));
        }
        for (path, bytes) in &files {
            write_new(path, bytes).map_err(|error| Failure::unwritable(path, error))?;
        }
        let paths: Vec<_> = files.iter().map(|(path, _)| path.display().to_string()).collect();
        out.record(&serde_json::json!({ "files": paths }), |_| {
            let wrote = paths.iter().map(|path| format!("Wrote {}\n", text::printable(path)));
            format!("{}\nNext:\n{}", wrote.collect::<String>(), self.next_steps())
        })
    }

    fn next_steps(&self) -> String {
        let dir = quoted(&text::printable(&self.dir.display().to_string()));
        let steps = if self.stock {
            vec![
                (format!("check --data {dir}"), "report every problem"),
                (format!("--data {dir}"), "play with this copy"),
            ]
        } else {
            vec![
                (format!("check {dir}"), "report every problem"),
                (format!("test {dir}"), "run its scenario"),
                (format!("show {STARTER_ITEM} --mod {dir}"), "read its item's text and odds"),
                (format!("sandbox --mod {dir} --give {STARTER_ITEM}"), "play while you edit"),
            ]
        };
        let width = steps.iter().map(|(command, _)| command.chars().count()).max().unwrap_or(0);
        let lines =
            steps.iter().map(|(command, why)| format!("  overladen {command:width$}  # {why}"));
        lines.collect::<Vec<_>>().join("\n")
    }
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}

/// A path as one word of a shell command.
fn quoted(path: &str) -> String {
    if path.chars().all(|letter| letter.is_alphanumeric() || "/\\.:_-".contains(letter)) {
        path.to_owned()
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
