//! What only several tests together show of a program.

use super::{Results, TestResult, Verdict};
use crate::grade::{Cause, FailedRun, plays_own_word};

/// A mistake that no single result shows. It changes what is said of the results, and none of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    /// The missing winning frame may really be a win one letter early.
    MayWinEarly,
    /// The program plays with words that it chooses itself.
    OwnWord,
    /// The program prints nothing when the count is 1, and a game when it is 2.
    SkipsCase,
}

impl Pattern {
    /// The results must be those of a program, and not of the built-in judge.
    pub fn find(results: Results) -> Option<Self> {
        if may_win_early(results) {
            Some(Self::MayWinEarly)
        } else if has_own_word(results) {
            Some(Self::OwnWord)
        } else if results.are_of_rules() && skips_case(results) {
            Some(Self::SkipsCase)
        } else {
            None
        }
    }

    /// The cause that it adds to this result.
    pub fn cause_in(self, result: &TestResult) -> Option<Cause> {
        (self == Self::OwnWord && has_wrong_game(result)).then_some(Cause::OwnWord)
    }

    /// Whether it puts this cause of a single result in doubt.
    pub fn doubts(self, cause: Cause) -> bool {
        self == Self::MayWinEarly && cause == Cause::NoLastFrame
    }
}

/// A game that differs from a disputed answer may well be right.
fn has_wrong_game(result: &TestResult) -> bool {
    result.mistake_in_game().is_some() && !result.fails_disputed_answer
}

/// A program that wins early takes the last letter for the next word, and so fails `next-case`.
fn may_win_early(results: Results) -> bool {
    let first = results.results.first();
    first.is_some_and(|first| first.style.skips_winning_frame()) && results.plays_wrong("next-case")
}

fn has_own_word(results: Results) -> bool {
    let all = || results.results.iter();
    let wrong = || all().filter(|result| has_wrong_game(result));
    let misreads_input = wrong()
        .flat_map(TestResult::causes)
        .any(|cause| matches!(cause, Cause::CountAsWord | Cause::EmptyWord));
    // A program that plays most tests right does read its words.
    let plays_most = 3 * wrong().count() < all().filter(|result| result.plays()).count();
    let openings = wrong().filter_map(|result| result.failed_run()?.opening.as_ref());
    !misreads_input && !plays_most && plays_own_word(openings)
}

/// Only silence counts. Any text may be the closing line for an empty first word, and then the loop
/// over the cases does run.
fn skips_case(results: Results) -> bool {
    let failed_run_in = |name: &str| {
        let (_, result) = results.iter().find(|(test, _)| test.name == name)?;
        result
            .failed_run()
            .filter(|_| result.verdict() == Verdict::WrongAnswer)
    };
    failed_run_in("win").is_some_and(|failed_run| failed_run.is_silent)
        && failed_run_in("next-case").is_some_and(FailedRun::opens_with_mask)
}
