//! The integration tests: one binary with a module a topic, to keep linking short.

mod arena;
mod findings;
mod frozen;
mod play;
mod player;
mod prose;
#[cfg(unix)]
mod pty;
mod random_content;
mod support;

mod apparatus;
mod art;
mod between_runs;
mod board;
mod bots;
mod commands;
mod consent;
mod copies;
mod copies_at_random;
mod daily;
mod damage;
mod editions;
mod exploring;
mod files;
mod floors;
mod foretold;
mod generated;
mod getting_on;
mod interface;
mod invariants;
#[cfg(unix)]
mod job_control;
mod kept_apart;
#[cfg(unix)]
mod keyboard;
mod keywords;
mod lab;
mod language;
mod layers;
mod layouts;
mod long_text;
mod marks;
mod mistakes;
mod monkey;
mod mutations;
mod number_keys;
mod partners;
mod perception;
mod pinned;
mod plain_english;
mod predictions;
mod ranked_try;
mod released;
#[cfg(unix)]
mod reloading;
mod removal;
mod replays;
mod rewards;
mod rules;
mod saves;
mod screens;
mod seeds;
mod shared_files;
mod storms;
mod surroundings;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_types;
mod wanderer;
mod warnings;
#[cfg(feature = "window")]
mod window;
mod workbench;
