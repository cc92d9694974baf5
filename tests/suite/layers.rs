//! Holds the sources to the architecture: each folder uses only those after it.

use std::path::PathBuf;

use walkdir::WalkDir;

use crate::support::in_checkout;

const LAYERS: [&str; 12] = [
    "cli", "frontend", "ui", "art", "lab", "store", "engine", "dungeon", "content", "skills",
    "xml", "base",
];

/// Each source file of a layer, without its comment lines.
fn sources(layer: &str) -> Vec<(PathBuf, String)> {
    let paths = WalkDir::new(in_checkout("src").join(layer)).into_iter().flatten();
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let code: Vec<_> = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        (path, code.join("\n"))
    };
    let paths = paths.map(|entry| entry.into_path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).map(read).collect()
}

/// The first name of each path that starts at the crate's root.
fn roots(code: &str) -> Vec<&str> {
    fn name(path: &str) -> &str {
        path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let mut roots = Vec::new();
    for path in code.split("crate::").skip(1) {
        roots.push(name(path));
        let mut depth = 0;
        for (at, symbol) in path.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (0, _) => break,
                (1, '{' | ',') => roots.push(name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    roots.retain(|root| !root.is_empty());
    roots
}

#[test]
fn grouped_imports_are_read_too() {
    assert_eq!(roots("use crate::{ui::{a, b}, cli}; crate::base::c(d, e)"), ["ui", "cli", "base"]);
}

#[test]
fn every_folder_is_a_layer() {
    for entry in std::fs::read_dir(in_checkout("src")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(LAYERS.contains(&&*name) || ["lib.rs", "main.rs"].contains(&&*name), "{name}");
    }
}

#[test]
fn each_layer_uses_only_those_after_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, code) in sources(layer) {
            for above in &LAYERS[..index] {
                let is_used =
                    roots(&code).contains(above) || code.contains(&format!("super::{above}::"));
                assert!(!is_used, "{} uses `{above}`", path.display());
            }
        }
    }
}

fn assert_free_of(layer: &str, words: &[&str]) {
    for (path, code) in sources(layer) {
        for word in words {
            assert!(!code.contains(word), "{} uses `{word}`", path.display());
        }
    }
}

#[test]
fn only_the_engine_knows_the_ecs() {
    for layer in LAYERS.iter().filter(|&&layer| layer != "engine") {
        assert_free_of(layer, &["specs::"]);
    }
}

#[test]
fn the_rules_touch_no_file_clock_screen_or_unordered_collection() {
    let outside = ["fs::", "io::", "std::env", "std::time", "Instant", "SystemTime", "jiff"];
    for layer in ["engine", "dungeon", "skills"] {
        assert!(!sources(layer).is_empty());
        assert_free_of(layer, &outside);
        assert_free_of(layer, &["println!", "ratatui", "HashMap", "HashSet", "thread_local!"]);
    }
}

#[test]
fn no_bot_sees_what_is_hidden() {
    assert!(!sources("lab/bots").is_empty());
    assert_free_of("lab/bots", &["all_seeing_view", "Snapshot", "Dungeon::"]);
}
