//! `hangman stress`: generated inputs against a program, until one fails.

mod shrink;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

use super::generate::{Case, FULL_ROUND, Generator, Source, input_of};
use super::grade::Expectation;
use super::report::{Report, Verdict};
use super::solution::{self, Solution};
use super::{Grading, ToolError, oracle};
use crate::message;
use crate::paint::Painter;
use crate::stdio::Output;

const SHRINK_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Args {
    /// How many inputs of 20 cases to try
    #[arg(long, value_name = "N", default_value = "50")]
    rounds: NonZeroU64,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    grading: Grading,
    /// The program to test and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// An input, and how the program did on it.
struct Trial {
    input: String,
    report: Report,
}

/// Returns whether every round passed.
pub fn run(args: &Args) -> Result<bool, ToolError> {
    let (vocabulary, seed, rounds) = (
        args.source.vocabulary()?,
        args.source.seed(),
        args.rounds.get(),
    );
    let solution = Solution::new(&args.command)?;
    let progress = ProgressBar::new(rounds).with_finish(ProgressFinish::AndClear);
    for round in 1..=rounds {
        let cases: Vec<_> =
            Generator::new(&vocabulary, seed.wrapping_add(round - 1), FULL_ROUND).collect();
        let trial = try_cases(&solution, &cases, args.grading)?;
        if !trial.report.verdict.is_pass() {
            drop(progress);
            message::note(format_args!(
                "round {round} failed, with --seed {seed}; shrinking its input"
            ));
            let Trial { input, report } = smallest_failure(&solution, cases, trial, args.grading)?;
            let mut output = Output::default();
            output.write(input.as_bytes());
            message::write_stderr(&report.render("shrunk", Painter::for_stream(&io::stderr())));
            output.finish()?;
            return Ok(false);
        }
        progress.inc(1);
    }
    drop(progress);
    message::note(format_args!(
        "{rounds} of {rounds} rounds passed, with --seed {seed}"
    ));
    Ok(true)
}

fn try_cases(solution: &Solution, cases: &[Case], grading: Grading) -> Result<Trial, ToolError> {
    let input = input_of(cases);
    let bytes = input.as_bytes();
    let answer = oracle::transcript(bytes, true, &mut Vec::new()).map_err(ToolError::Generated)?;
    let expectation = Expectation::new(bytes, &answer, grading.comparison)
        .map_err(|error| ToolError::Generated(error.into()))?;
    let run = solution.run(
        solution::store_input(bytes)?,
        expectation.output_limit(),
        grading.timeout,
    )?;
    let report = expectation.grade(&run);
    Ok(Trial { input, report })
}

enum Halt {
    OutOfTime,
    Tool(ToolError),
}

fn smallest_failure(
    solution: &Solution,
    cases: Vec<Case>,
    mut smallest: Trial,
    grading: Grading,
) -> Result<Trial, ToolError> {
    let start = Instant::now();
    let shrunk = shrink::shrink(cases, |smaller| {
        let time_left = SHRINK_TIME
            .checked_sub(start.elapsed())
            .ok_or(Halt::OutOfTime)?;
        let timeout = grading.timeout.min(time_left);
        let trial =
            try_cases(solution, smaller, Grading { timeout, ..grading }).map_err(Halt::Tool)?;
        match trial.report.verdict {
            // A run that got less than its full time proves nothing.
            Verdict::TimeLimit if timeout < grading.timeout => Err(Halt::OutOfTime),
            Verdict::Accepted { .. } => Ok(false),
            _ => {
                smallest = trial;
                Ok(true)
            }
        }
    });
    match shrunk {
        Ok(()) => {}
        Err(Halt::OutOfTime) => {
            message::note("shrinking stopped after a minute; a smaller input may fail too")
        }
        Err(Halt::Tool(error)) => return Err(error),
    }
    Ok(smallest)
}
