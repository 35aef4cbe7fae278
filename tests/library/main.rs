//! The library, through its public API alone.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../support/agreement.rs"]
mod agreement;
mod bulk;
mod game;
mod judge;
mod letters;
mod problem;
#[path = "../support/seeded.rs"]
mod seeded;
