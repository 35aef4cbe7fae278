//! Where a test fails, as `path:line`, which editors open.

use std::fmt;
use std::path::Path;

use super::{Audience, advice, wording};
use crate::grade::{Difference, Mistake, Side};
use crate::paths::path_text;
use crate::run::{BadTest, Outcome, TestResult};
use crate::suite::Test;

pub struct Place<'a> {
    pub file: &'a Path,
    pub line: Option<u64>,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "{}:{line}", path_text(self.file)),
            None => formatter.write_str(&path_text(self.file)),
        }
    }
}

/// The line of the guess that is to blame, if we know it.
pub fn input_line(test: &Test, result: &TestResult, mistake: &Mistake) -> Option<u64> {
    let location = advice::known_location(result.failed_run()?, mistake)?;
    match advice::blamed_ignored(mistake, test) {
        Some(_) => location.ignored.first().map(|ignored| ignored.line),
        None => Some(location.line),
    }
}

pub fn in_input<'a>(test: &'a Test, result: &TestResult, mistake: &Mistake) -> Option<Place<'a>> {
    Some(Place {
        file: test.input_path()?,
        line: input_line(test, result, mistake),
    })
}

pub fn in_answer<'a>(test: &'a Test, mistake: &Mistake) -> Option<Place<'a>> {
    let line = match &mistake.difference {
        Some(Difference::At(diff)) => Some(diff.answer_line),
        Some(Difference::Utf16(Side::Expected)) => Some(1),
        _ => None,
    };
    let file = test.answer.as_deref()?;
    Some(Place { file, line })
}

/// The place of a failure in the answer, or else in the input. A built-in test has none.
pub fn of_failure<'a>(test: &'a Test, result: &TestResult) -> Option<Place<'a>> {
    let (file, line) = match &result.outcome {
        Outcome::Graded(_) => {
            let mistake = result.first_mistake()?;
            return in_answer(test, mistake).or_else(|| in_input(test, result, mistake));
        }
        Outcome::Bad(BadTest::AnswerRefused(reason)) => {
            (test.answer.as_deref(), Some(reason.line()))
        }
        Outcome::Bad(BadTest::InputRefused(reason)) => (test.input_path(), reason.line()),
        Outcome::Bad(BadTest::NoAnswer(_) | BadTest::UnusableFile(_)) => (test.input_path(), None),
        Outcome::Blessed { .. } | Outcome::NotRun => (None, None),
    };
    Some(Place { file: file?, line })
}

/// A failure in one line: its place, and its headline.
pub fn summary(test: &Test, result: &TestResult, audience: Audience) -> String {
    let headline = wording::headline(result, audience);
    let heading = || {
        let mistake = result.first_mistake()?;
        let ignored = advice::blamed_ignored(mistake, test);
        Some(wording::heading(mistake.rows()?, ignored, test))
    };
    let place = match (&result.outcome, of_failure(test, result)) {
        // The headline of a bad test names its line, or its file.
        (Outcome::Bad(BadTest::UnusableFile(_)), _) => None,
        (Outcome::Bad(_), Some(place)) => Some(path_text(place.file) + ":"),
        (_, Some(place)) => Some(format!("{place}:")),
        (_, None) => heading(),
    };
    match place {
        Some(place) => format!("{place} {headline}"),
        None => headline,
    }
}
