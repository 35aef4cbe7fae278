//! The `hangman` command: all input and output around the pure library.

#![cfg_attr(test, allow(clippy::unwrap_used, reason = "a test fails by panicking"))]

mod cleanup;
mod commands;
mod games;
mod grade;
mod input;
mod language;
mod paths;
mod program;
mod random;
mod report;
mod run;
#[cfg(test)]
#[path = "../../../tests/support/seeded.rs"]
mod seeded;
#[cfg(test)]
#[path = "../../../tests/programs/student.rs"]
#[allow(dead_code, reason = "its `main` is for the tests that start it")]
mod student;
mod suite;
mod terminal;

use std::process::ExitCode;

use commands::{Command, check, export, generate, judge, mark, stress, usage};

fn main() -> ExitCode {
    program::act_as_launcher();
    let cli = usage::parse();
    match cli.command {
        None => status(judge::run(&cli.judge)),
        Some(Command::Check(args)) => test_status(check::run(&args)),
        Some(Command::Stress(args)) => test_status(stress::run(&args)),
        Some(Command::Export(args)) => test_status(export::run(&args).map(|()| true)),
        Some(Command::Mark(args)) => test_status(mark::run(&args).map(|()| true)),
        Some(Command::Completions(args)) => status(commands::completions(&args)),
        Some(Command::Generate(args)) => status(generate::run(&args)),
        Some(Command::Play(args)) => status(commands::games::play(&args)),
        Some(Command::Categories(args)) => status(commands::games::categories(&args)),
    }
}

/// Status 1 is taken by a failed test, so a run that could not test is status 2.
fn test_status(has_passed: anyhow::Result<bool>) -> ExitCode {
    match has_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn status(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
