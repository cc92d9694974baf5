//! The integration tests: one binary with a module a topic, to keep linking short.

mod play;
mod random_content;
mod support;

mod art;
mod commands;
mod floors;
mod invariants;
mod layers;
mod rules;
mod seeds;
