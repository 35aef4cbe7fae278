//! A run's results taken together: which rules are to blame, and what only several tests show.

use super::{Outcome, TestResult};
use crate::grade::{Cause, Evaluation, plays_own_word};
use crate::suite::Test;

/// A run's tests, each with its result.
#[derive(Clone, Copy)]
pub struct Results<'a> {
    pub tests: &'a [Test],
    pub results: &'a [TestResult],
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

    pub fn are_of_rules(self) -> bool {
        self.tests.iter().any(|test| test.rule.is_some())
    }

    /// The tests that play wrong while all that they need plays right.
    pub fn broken_rules(self) -> Vec<usize> {
        let is_broken = |&index: &usize| {
            let result = &self.results[index];
            let mut needs = self.tests[index].rule.iter().flat_map(|rule| &rule.needs);
            !result.plays()
                && !matches!(result.outcome, Outcome::NotRun)
                && needs.all(|need| self.results[*need].plays())
        };
        (0..self.results.len()).filter(is_broken).collect()
    }

    /// The test that shows the first fault of form. One that plays right shows it best.
    pub fn first_fault_of_form(self) -> Option<usize> {
        let has_fault = |result: &TestResult| {
            result
                .evaluation()
                .is_some_and(Evaluation::has_fault_of_form)
        };
        let first = self.results.iter().position(has_fault)?;
        let causes_of_form = |result: &TestResult| -> Vec<Cause> {
            let causes = result.causes().iter().copied();
            causes.filter(|cause| cause.is_of_form()).collect()
        };
        let first_causes = causes_of_form(&self.results[first]);
        let is_alike = |result: &TestResult| causes_of_form(result) == first_causes;
        let clean = self
            .results
            .iter()
            .position(|result| has_fault(result) && result.plays() && is_alike(result));
        Some(clean.unwrap_or(first))
    }

    pub fn first_with(self, cause: Cause) -> Option<usize> {
        self.results
            .iter()
            .position(|result| result.causes().contains(&cause))
    }

    pub fn has_own_verdicts(self) -> bool {
        let mut evaluations = self.results.iter().filter_map(TestResult::evaluation);
        evaluations.any(|evaluation| evaluation.has_own_verdict)
    }
}

/// Adds `own-word` to each test that plays wrong, if their first masks together show it.
pub fn add_shared_causes(results: &mut [TestResult]) {
    let wrong = || {
        results
            .iter()
            .filter_map(TestResult::evaluation)
            .filter(|evaluation| !evaluation.plays)
    };
    let masks: Vec<_> = wrong()
        .filter_map(|evaluation| evaluation.first_masks.as_ref())
        .collect();
    let misreads_input = wrong()
        .flat_map(|evaluation| &evaluation.causes)
        .any(|cause| matches!(cause, Cause::CountAsWord | Cause::EmptyWord));
    // A program that plays most tests right does read its words.
    let plays_most = 4 * wrong().count() < results.len();
    if misreads_input || plays_most || !plays_own_word(&masks) {
        return;
    }
    for result in results {
        if let Outcome::Graded(evaluation) = &mut result.outcome
            && !evaluation.plays
        {
            evaluation.causes.push(Cause::OwnWord);
        }
    }
}
