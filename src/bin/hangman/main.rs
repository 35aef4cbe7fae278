//! The `hangman` command: all input and output around the pure library.

#![cfg_attr(test, allow(clippy::unwrap_used, reason = "a test fails by panicking"))]

mod data_file;
mod games;
mod golden;
mod judge;
mod lines;
mod message;
mod paint;
mod random;
#[cfg(test)]
#[path = "../../../tests/support/seeded.rs"]
mod seeded;
mod session;
mod stdio;
mod word_list;

use std::fmt::Display;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use games::{categories, play};
use golden::{check, generate, stress};

/// Judges a hangman test file and prints its exact transcript.
#[derive(Parser)]
#[command(name = "hangman", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judge: judge::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Compare test files' answers with the built-in judge, or with a program
    Check(check::Args),
    /// Print a random, valid test input
    Generate(generate::Args),
    /// Find a small input on which a program goes wrong
    Stress(stress::Args),
    /// Play hangman, in Spanish
    Play(play::Args),
    /// Play five turns of words by category, in Spanish
    Categories(categories::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli.command {
        None => judge::run(&cli.judge),
        Some(Command::Check(args)) => tested(check::run(&args)),
        Some(Command::Stress(args)) => tested(stress::run(&args)),
        Some(Command::Generate(args)) => done(generate::run(&args)),
        Some(Command::Play(args)) => done(play::run(&args)),
        Some(Command::Categories(args)) => done(categories::run(&args)),
    }
}

/// Status 1 is taken by a failed test, so a run that could not test is status 2.
fn tested(has_passed: Result<bool, golden::ToolError>) -> ExitCode {
    match has_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            message::error(error);
            ExitCode::from(2)
        }
    }
}

fn done(result: Result<(), impl Display>) -> ExitCode {
    result
        .map_err(message::error)
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
