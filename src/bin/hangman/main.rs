//! The `hangman` command: all input and output around the pure library.

#![cfg_attr(test, allow(clippy::unwrap_used, reason = "a test fails by panicking"))]

mod cleanup;
mod commands;
mod games;
mod grade;
mod input;
mod paths;
mod program;
mod random;
mod report;
mod run;
#[cfg(test)]
#[path = "../../../tests/support/seeded.rs"]
mod seeded;
mod suite;
mod terminal;
mod tool_error;

use std::process::ExitCode;

use commands::{Command, check, export, generate, judge, mark, stress, usage};
use tool_error::ToolError;

fn main() -> ExitCode {
    let cli = usage::parse();
    match cli.command {
        None => judge::run(&cli.judge),
        Some(Command::Check(args)) => tested(check::run(&args)),
        Some(Command::Stress(args)) => tested(stress::run(&args)),
        Some(Command::Export(args)) => tested(export::run(&args).map(|()| true)),
        Some(Command::Mark(args)) => tested(mark::run(&args).map(|()| true)),
        Some(Command::Completions(args)) => done(commands::completions(&args)),
        Some(Command::Generate(args)) => done(generate::run(&args)),
        Some(Command::Play(args)) => done(commands::games::play(&args)),
        Some(Command::Categories(args)) => done(commands::games::categories(&args)),
    }
}

/// Status 1 is taken by a failed test, so a run that could not test is status 2.
fn tested(has_passed: Result<bool, ToolError>) -> ExitCode {
    match has_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(error);
            ExitCode::from(2)
        }
    }
}

fn done(result: Result<(), ToolError>) -> ExitCode {
    result
        .map_err(terminal::error)
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
