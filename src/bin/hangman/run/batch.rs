//! Many tests against one program.

use std::num::NonZeroUsize;

use super::{Runner, TestResult, Verdict, parallel};
use crate::suite::Test;
use crate::tool_error::ToolError;

impl Runner<'_> {
    /// Each result is shown to `finished` as soon as it and those before it are there.
    pub fn run_all(
        &self,
        tests: &[Test],
        jobs: NonZeroUsize,
        mut finished: impl FnMut(&Test, &TestResult),
    ) -> Result<Vec<TestResult>, ToolError> {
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
