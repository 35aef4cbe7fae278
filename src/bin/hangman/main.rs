//! The `hangman` command: all input and output around the pure library.

#![cfg_attr(test, allow(clippy::unwrap_used, reason = "a test fails by panicking"))]

mod judge;
mod lines;
mod message;
#[cfg(test)]
#[path = "../../../tests/support/seeded.rs"]
mod seeded;
mod session;
mod stdio;

use std::process::ExitCode;

use clap::Parser;

/// Judges a hangman test file and prints its exact transcript.
#[derive(Parser)]
#[command(name = "hangman", version)]
struct Cli {
    #[command(flatten)]
    judge: judge::Args,
}

fn main() -> ExitCode {
    judge::run(&Cli::parse().judge)
}
