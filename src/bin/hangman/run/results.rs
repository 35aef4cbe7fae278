//! A run's results taken together.

use super::{Pattern, TestResult};
use crate::grade::Cause;
use crate::suite::Test;

/// What came of running a program on all the tests.
pub struct FinishedRun {
    pub results: Vec<TestResult>,
    pub pattern: Option<Pattern>,
}

impl FinishedRun {
    /// `tests` are those that were run.
    pub fn on<'a>(&'a self, tests: &'a [Test]) -> Results<'a> {
        Results {
            tests,
            results: &self.results,
            pattern: self.pattern,
        }
    }
}

/// A run's tests, each with its result.
#[derive(Clone, Copy)]
pub struct Results<'a> {
    pub tests: &'a [Test],
    pub results: &'a [TestResult],
    pub pattern: Option<Pattern>,
}

impl<'a> Results<'a> {
    pub fn iter(self) -> impl Iterator<Item = (&'a Test, &'a TestResult)> {
        self.tests.iter().zip(self.results)
    }

    pub fn passed(self) -> usize {
        self.results
            .iter()
            .filter(|result| result.is_pass())
            .count()
    }

    pub fn failed(self) -> usize {
        self.results.len() - self.passed()
    }

    pub fn first_failure(self) -> Option<(&'a Test, &'a TestResult)> {
        self.iter().find(|(_, result)| !result.is_pass())
    }

    pub fn first_test_plays(self) -> bool {
        self.results.first().is_some_and(TestResult::plays)
    }

    pub fn are_of_rules(self) -> bool {
        self.tests.iter().any(|test| test.rule.is_some())
    }

    /// The indices of the tests that play wrong although every rule that they need plays right.
    pub fn basic_failures(self) -> Vec<usize> {
        let is_basic = |&index: &usize| {
            let result = &self.results[index];
            let mut needs = self.tests[index].rule.iter().flat_map(|rule| &rule.needs);
            result.mistake_in_game().is_some() && !needs.any(|need| self.plays_wrong(need))
        };
        (0..self.results.len()).filter(is_basic).collect()
    }

    /// Those of the basic failures for which the rule is to blame.
    pub fn broken_rules(self) -> Vec<usize> {
        let mut failures = self.basic_failures();
        failures.retain(|index| self.results[*index].may_break_rule());
        failures
    }

    pub fn plays_wrong(self, name: &str) -> bool {
        self.iter()
            .any(|(test, result)| test.name == name && !result.plays())
    }

    /// The causes of one result, in the light of the whole run.
    pub fn causes_of(self, result: &TestResult) -> Vec<Cause> {
        let mut causes = result.causes();
        if let Some(pattern) = self.pattern {
            causes.retain(|cause| !pattern.doubts(*cause));
            causes.extend(pattern.cause_in(result));
        }
        causes
    }
}
