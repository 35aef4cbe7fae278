//! Tests against a program: a `Test` and a `Program` give a `TestResult`.

pub mod answers;
mod assessment;
mod attempt;
pub mod blame;
mod bless;
mod doubt;
pub mod marking;
pub mod parallel;
mod pattern;
mod result;
mod results;
pub mod score;
pub mod selection;
pub mod shrink;
mod test_data;
#[cfg(test)]
pub mod tests;
mod unexplained;
pub mod variant;
pub mod vet;

use std::fs::File;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;

use crate::grade::{Comparison, Style};
use crate::program::{Executable, Limits, Program, Run};
use crate::suite::Test;
pub use assessment::Assessment;
pub use bless::WriteGuard;
pub use doubt::Doubt;
pub use pattern::Pattern;
pub use result::{BadTest, Outcome, TestResult, Verdict};
pub use results::{FinishedRun, Results};
pub use test_data::TestData;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub comparison: Comparison,
    pub timeout: Duration,
    /// How many tests run at once.
    pub jobs: NonZeroUsize,
    /// An input that `hangman --strict` refuses is a bad test.
    pub strict: bool,
    /// An output that plays wrong is searched to its end, to see if it only has lines too many.
    pub finds_surplus: bool,
    /// With the built-in judge, it writes each answer that is missing or fails.
    pub blesser: Option<&'a WriteGuard>,
    /// How the program printed the first rule, once that has run.
    pub style: Option<&'a Style>,
    /// It starts a process, unless a unit test stands in for the program.
    pub launch: Launch<'a>,
}

/// Runs a program on a test's input, which the file holds.
type Launch<'a> = &'a (dyn Fn(&Executable, &Test, File, Limits) -> Result<Run> + Sync);

/// Takes each result as soon as it and those before it are there. An error stops the run.
pub type OnResult<'a> = &'a mut dyn FnMut(&Test, &TestResult) -> Result<()>;

impl Runner<'_> {
    /// It runs one test at a time.
    pub fn new(comparison: Comparison, timeout: Duration) -> Self {
        Self {
            comparison,
            timeout,
            jobs: NonZeroUsize::MIN,
            strict: false,
            finds_surplus: false,
            blesser: None,
            style: None,
            launch: &|executable, _, stdin, limits| executable.run(stdin, limits),
        }
    }

    /// `first_result` is that of the first test, if it has run already.
    pub fn run_all(
        &self,
        program: &Program,
        tests: &[Test],
        mut first_result: Option<TestResult>,
        on_result: OnResult,
    ) -> Result<FinishedRun> {
        // Every rule rests on the first, so a program that hangs there would only hang again.
        let first_rule = tests.first().filter(|test| test.rule.is_some());
        if first_result.is_none()
            && let Some(test) = first_rule
        {
            first_result = Some(self.run(program, test)?);
        }
        let hangs = first_rule.is_some()
            && first_result
                .as_ref()
                .is_some_and(|result| result.verdict() == Verdict::TimeLimit);
        let style = first_rule
            .and(first_result.as_ref())
            .map(|result| result.style.clone());
        let runner = Runner {
            style: style.as_ref(),
            ..*self
        };
        let rest = &tests[usize::from(first_result.is_some())..];

        let mut results = Vec::new();
        let mut keep = |test: &Test, result: TestResult| {
            let result = if results.first().is_some_and(TestResult::plays) {
                result.without_trace_of_reading_on()
            } else {
                result
            };
            on_result(test, &result)?;
            results.push(result);
            Ok(())
        };
        if let Some(result) = first_result {
            keep(&tests[0], result)?;
        }
        let run = |test: &Test| {
            if hangs {
                Ok(TestResult::not_run())
            } else {
                runner.run(program, test)
            }
        };
        parallel::in_order(rest, self.jobs, run, keep)?;
        let pattern = match program {
            Program::Judge => None,
            Program::External(_) => Pattern::find(Results {
                tests,
                results: &results,
                pattern: None,
            }),
        };
        Ok(FinishedRun { results, pattern })
    }
}
