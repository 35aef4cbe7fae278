//! The real binary, run as a user runs it.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod bless;
mod categories;
mod check;
mod comparisons;
mod explanations;
mod fixtures;
mod generate;
mod harness;
mod messages;
#[cfg(unix)]
mod misbehaving;
mod play;
mod streams;
mod stress;
mod student;
