//! A run's results taken together, and what only several tests show.

use super::{Outcome, TestResult, Verdict};
use crate::grade::{Cause, Evaluation, Failure, Hint, plays_own_word};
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

    pub fn first_test_plays(self) -> bool {
        self.results.first().is_some_and(TestResult::plays)
    }

    pub fn are_of_rules(self) -> bool {
        self.tests.iter().any(|test| test.rule.is_some())
    }

    /// The indices of the tests that play wrong although every rule that they need plays right.
    pub fn broken_rules(self) -> Vec<usize> {
        let is_broken = |&index: &usize| {
            let result = &self.results[index];
            let mut needs = self.tests[index].rule.iter().flat_map(|rule| &rule.needs);
            !result.plays()
                && !matches!(result.outcome, Outcome::NotRun)
                && !needs.any(|need| self.plays_wrong(need))
        };
        (0..self.results.len()).filter(is_broken).collect()
    }

    fn plays_wrong(self, name: &str) -> bool {
        self.iter()
            .any(|(test, result)| test.name == name && !result.plays())
    }

    pub fn first_with(self, cause: Cause) -> Option<(&'a Test, &'a TestResult)> {
        self.iter()
            .find(|(_, result)| result.causes().contains(&cause))
    }

    /// Whether a missing winning frame may really be a win one letter early. Such a program takes
    /// that letter for the next word, and so fails `next-case`.
    pub fn may_win_early(self) -> bool {
        let first = self.results.first();
        first.is_some_and(|first| first.style.skips_winning_frame())
            && self.plays_wrong("next-case")
    }

    /// Whether the program prints nothing when the count is 1, and a game when it is 2. Any text
    /// at all may be the verdict for an empty first word, and then the loop does run.
    fn skips_a_case(self) -> bool {
        let failure_in = |name: &str| {
            let (_, result) = self.iter().find(|(test, _)| test.name == name)?;
            result
                .failure()
                .filter(|_| result.verdict() == Verdict::WrongAnswer)
        };
        failure_in("win").is_some_and(|failure| failure.is_silent)
            && failure_in("next-case").is_some_and(Failure::opens_with_mask)
    }

    fn plays_own_word(self) -> bool {
        let wrong = || self.results.iter().filter(|result| !result.plays());
        let misreads_input = wrong()
            .flat_map(TestResult::causes)
            .any(|cause| matches!(cause, Cause::CountAsWord | Cause::EmptyWord));
        // A program that plays most tests right does read its words.
        let plays_most = 4 * wrong().count() < self.results.len();
        let openings = wrong().filter_map(|result| result.failure()?.opening.as_ref());
        !misreads_input && !plays_most && plays_own_word(openings)
    }
}

/// Adds what only several tests together show, and drops the cause that they put in doubt.
pub fn review_causes(tests: &[Test], results: &mut [TestResult]) {
    let all = Results { tests, results };
    let (plays_own_word, may_win_early) = (all.plays_own_word(), all.may_win_early());
    if all.are_of_rules()
        && all.skips_a_case()
        && let Outcome::Graded(evaluation) = &mut results[0].outcome
        && let Evaluation::PlaysWrong { game, .. } = &mut **evaluation
    {
        game.hint = Some(Hint::CaseIsSkipped);
    }
    for result in results {
        let Outcome::Graded(evaluation) = &mut result.outcome else {
            continue;
        };
        if may_win_early {
            evaluation.forget(Cause::NoLastFrame);
        }
        if plays_own_word && let Evaluation::PlaysWrong { game, .. } = &mut **evaluation {
            game.explain_by(Cause::OwnWord);
        }
    }
}
