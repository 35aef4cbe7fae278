//! The library, through its public API alone.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod game;
mod judge;
mod letters;
#[path = "../support/seeded.rs"]
mod seeded;
