//! Tests against a program: a `Test` and a `Program` give a `TestResult`.

mod attempt;
mod bless;
pub mod marking;
pub mod parallel;
mod result;
pub mod shrink;
mod test_data;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;

use crate::grade::Comparison;
use crate::program::Program;
use crate::suite::Test;
pub use bless::Blesser;
pub use marking::Marking;
pub use result::{Defect, Outcome, Protection, Remark, TestResult, Verdict};
pub use test_data::TestData;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub comparison: Comparison,
    pub timeout: Duration,
    /// An input that `hangman --strict` refuses is a bad test.
    pub strict: bool,
    /// With the built-in judge, it writes each answer that is missing or fails.
    pub blesser: Option<&'a Blesser>,
}

impl Runner<'_> {
    /// Each result is shown to `finished` as soon as it and those before it are there.
    pub fn run_all(
        &self,
        tests: &[Test],
        jobs: NonZeroUsize,
        mut finished: impl FnMut(&Test, &TestResult),
    ) -> Result<Vec<TestResult>> {
        let mut results = Vec::new();
        let mut take = |test: &Test, result| {
            finished(test, &result);
            results.push(result);
        };
        // Every rule rests on the first, so a program that hangs there would only hang again.
        let (first, rest) = tests.split_at(usize::from(
            tests.first().is_some_and(|test| test.rule.is_some()),
        ));
        let mut hangs = false;
        for test in first {
            let result = self.run(test)?;
            hangs = result.verdict() == Verdict::TimeLimit;
            take(test, result);
        }
        parallel::in_order(
            rest,
            jobs,
            |test| {
                if hangs {
                    Ok(TestResult::not_run())
                } else {
                    self.run(test)
                }
            },
            take,
        )?;
        Ok(results)
    }
}
