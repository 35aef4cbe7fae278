//! Making a failing input as small as it can be while it still fails.

use std::time::{Duration, Instant};

use anyhow::Result;
use hangman_core::Problem;

use super::{Runner, TestResult, Verdict};
use crate::program::Program;
use crate::suite::Test;
use crate::suite::generate::Case;

const SHRINK_TIME: Duration = Duration::from_secs(60);

/// An input, and how the program did on it.
pub struct Trial {
    pub test: Test,
    pub result: TestResult,
}

impl Trial {
    pub fn of(
        cases: &[Case],
        problem: &Problem,
        runner: &Runner,
        program: &Program,
    ) -> Result<Self> {
        let test = Test::of_cases("shrunk", cases, problem);
        // The rules have all held by now.
        let result = runner.run(program, &test)?.without_trace_of_reading_on();
        Ok(Self { test, result })
    }
}

enum Stop {
    OutOfTime,
    Tool(anyhow::Error),
}

/// Replaces `smallest`, a failure on `cases`, with ever smaller ones. Returns whether the search
/// came to its end within a minute.
pub fn shrink(
    cases: Vec<Case>,
    smallest: &mut Trial,
    runner: &Runner,
    program: &Program,
) -> Result<bool> {
    let start = Instant::now();
    let searched = search(cases, |smaller| {
        let time_left = SHRINK_TIME.checked_sub(start.elapsed());
        let timeout = runner.timeout.min(time_left.ok_or(Stop::OutOfTime)?);
        let trial = Trial::of(
            smaller,
            &smallest.test.problem,
            &Runner { timeout, ..*runner },
            program,
        )
        .map_err(Stop::Tool)?;
        match trial.result.verdict() {
            // A run that got less than its full time proves nothing.
            Verdict::TimeLimit if timeout < runner.timeout => Err(Stop::OutOfTime),
            Verdict::Accepted => Ok(false),
            _ => {
                *smallest = trial;
                Ok(true)
            }
        }
    });
    match searched {
        Ok(()) => Ok(true),
        Err(Stop::OutOfTime) => Ok(false),
        Err(Stop::Tool(error)) => Err(error),
    }
}

/// `try_smaller` says whether a candidate still fails, and keeps it if so; its error ends the
/// search. At least one case stays, since an input without any explains nothing.
fn search<E>(
    mut cases: Vec<Case>,
    mut try_smaller: impl FnMut(&[Case]) -> Result<bool, E>,
) -> Result<(), E> {
    // Each case is tried alone, the shortest first. The first wrong frame is no guide, since a
    // mistake in one case often shows only in the next.
    let mut singles = cases.clone();
    singles.sort_by_key(|case| case.guesses.len());
    for single in singles {
        if try_smaller(std::slice::from_ref(&single))? {
            cases = vec![single];
            break;
        }
    }
    loop {
        let before = size(&cases);
        // Last to first, so that a removal does not move what is still to be tried.
        for case in (0..cases.len()).rev() {
            let mut smaller = cases.clone();
            smaller.remove(case);
            if !smaller.is_empty() && try_smaller(&smaller)? {
                cases = smaller;
            }
        }
        for case in 0..cases.len() {
            for guess in (0..cases[case].guesses.len()).rev() {
                let mut smaller = cases.clone();
                smaller[case].guesses.remove(guess);
                if try_smaller(&smaller)? {
                    cases = smaller;
                }
            }
        }
        if size(&cases) == before {
            return Ok(());
        }
    }
}

fn size(cases: &[Case]) -> usize {
    cases.iter().map(|case| 1 + case.guesses.len()).sum()
}
