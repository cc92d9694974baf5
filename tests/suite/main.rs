//! The integration tests: one binary with a module a topic, to keep linking short.

mod findings;
mod play;
mod random_content;
mod support;
mod frozen;
mod player;
#[cfg(unix)]
mod pty;

mod art;
mod commands;
mod files;
mod floors;
mod generated;
mod invariants;
mod layers;
mod mistakes;
mod mutations;
mod removal;
mod rules;
mod seeds;
mod warnings;
#[cfg(feature = "window")]
mod window;
mod workbench;
mod board;
mod daily;
mod damage;
mod interface;
mod monkey;
mod pinned;
mod replays;
mod saves;
mod screens;
#[cfg(unix)]
mod terminal;
