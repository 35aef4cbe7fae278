//! The real binary, run as a user runs it.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod fixtures;
mod harness;
mod messages;
mod streams;
