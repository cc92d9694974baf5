//! The integration tests: one binary with a module a topic, to keep linking short.

mod support;

mod rules;
