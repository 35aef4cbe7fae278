//! Tests against a program: a `Test` and a `Program` give a `TestResult`.

pub mod answers;
mod attempt;
mod blame;
mod bless;
pub mod marking;
pub mod parallel;
mod result;
pub mod shrink;
mod test_data;
pub mod vet;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;

use crate::grade::Comparison;
use crate::program::Program;
use crate::suite::Test;
pub use blame::Results;
pub use bless::WriteGuard;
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
    pub blesser: Option<&'a WriteGuard>,
}

impl Runner<'_> {
    /// Each result is shown to `on_result` as soon as it and those before it are there.
    pub fn run_all(
        &self,
        tests: &[Test],
        jobs: NonZeroUsize,
        mut on_result: impl FnMut(&Test, &TestResult),
    ) -> Result<Vec<TestResult>> {
        let mut results = Vec::new();
        let mut keep = |test: &Test, result| {
            on_result(test, &result);
            results.push(result);
            Ok(())
        };
        let mut rest = tests;
        let mut hangs = false;
        // Every rule rests on the first, so a program that hangs there would only hang again.
        if let [first, others @ ..] = tests
            && first.rule.is_some()
        {
            let result = self.run(first)?;
            hangs = result.verdict() == Verdict::TimeLimit;
            keep(first, result)?;
            rest = others;
        }
        let run = |test: &Test| {
            if hangs {
                Ok(TestResult::not_run())
            } else {
                self.run(test)
            }
        };
        parallel::in_order(rest, jobs, run, keep)?;
        blame::add_shared_causes(&mut results);
        Ok(results)
    }
}
