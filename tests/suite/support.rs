//! What the topics share: content to play with, and the real binary.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock};

use overladen::content::{Bundle, Content, Layer};
use serde_json::Value;
use tempfile::TempDir;

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Panics with the errors, if there are any.
pub fn load(bundle: Bundle) -> Arc<Content> {
    bundle.load().into_result().unwrap_or_else(|errors| {
        let errors: Vec<_> = errors.iter().map(|error| error.render()).collect();
        panic!("the content has errors:\n{}", errors.join("\n"))
    })
}

pub fn stock() -> Arc<Content> {
    static STOCK: LazyLock<Arc<Content>> = LazyLock::new(|| load(Bundle::stock()));
    STOCK.clone()
}

/// A mod of these definitions, which need no `<Content>` around them.
pub fn layer(definitions: &str) -> Layer {
    Layer::of_text("mod.xml", &format!("<Content>{definitions}</Content>"))
}

pub fn stock_with(definitions: &str) -> Arc<Content> {
    load(Bundle::stock().with(layer(definitions)))
}

/// A temporary folder to run the binary in, with its own saves and the built-in stock data.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Makes any folders on the way.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_overladen"));
        command.args(args).current_dir(self.0.path());
        command.env("OVERLADEN_SAVES", self.path("saves")).env_remove("OVERLADEN_DATA");
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(args).output().unwrap();
        Ran {
            status: output.status.code().expect("a signal ended it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output, as one object a line.
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
