//! Where a test fails, as `path:line`, which editors open.

use std::path::Path;

use super::{Audience, advice, wording};
use crate::grade::{Difference, Mistake, Side};
use crate::paths::path_text;
use crate::run::{Defect, Outcome, TestResult};
use crate::suite::Test;

pub fn in_input(test: &Test, mistake: &Mistake) -> Option<String> {
    let line = match advice::blamed_ignored(mistake, test) {
        Some(location) => location.ignored.first().map(|ignored| ignored.line),
        None => mistake.location().map(|location| location.line),
    };
    Some(with_line(test.input_path()?, line))
}

pub fn in_answer(test: &Test, mistake: &Mistake) -> Option<String> {
    let line = match &mistake.difference {
        Some(Difference::Rows(diff)) => Some(diff.answer_line),
        Some(Difference::Utf16(Side::Expected)) => Some(1),
        _ => None,
    };
    Some(with_line(test.answer.as_deref()?, line))
}

fn with_line(path: &Path, line: Option<u64>) -> String {
    match line {
        Some(line) => format!("{}:{line}", path_text(path)),
        None => path_text(path),
    }
}

/// A failure in one line: its place, and its headline.
pub fn summary(test: &Test, result: &TestResult, audience: Audience) -> String {
    let in_file = |place: String| place + ":";
    let place = match &result.outcome {
        Outcome::Bad(Defect::AnswerRefused(_)) => {
            test.answer.as_deref().map(path_text).map(in_file)
        }
        Outcome::Bad(Defect::InputRefused(_) | Defect::NoAnswer) => {
            test.input_path().map(path_text).map(in_file)
        }
        Outcome::Graded(evaluation) => evaluation.mistakes().next().and_then(|mistake| {
            let file = in_answer(test, mistake).or_else(|| in_input(test, mistake));
            file.map(in_file).or_else(|| {
                Some(wording::heading(
                    mistake.rows()?,
                    advice::blamed_ignored(mistake, test),
                    test,
                ))
            })
        }),
        _ => None,
    };
    let headline = wording::headline(result, audience);
    match place {
        Some(place) => format!("{place} {headline}"),
        None => headline,
    }
}
