//! Checks a teacher's tests against the built-in judge, since a wrong answer would fail a whole
//! class.

use anyhow::Result;

use super::{BadTest, TestData};
use crate::grade::{Comparison, Expectation};
use crate::language::t;
use crate::program::BuiltInJudge;
use crate::suite::Test;
use crate::terminal::warning;

/// What to do if the judge refuses the input of a test that has its own answer.
#[derive(Clone, Copy, PartialEq)]
pub enum RefusedInput {
    Stops,
    Warns,
}

/// Opens a test, and warns of what is doubtful in it. It fails if the input or the answer cannot be
/// decoded.
pub fn vet(test: &Test, refused_input: RefusedInput) -> Result<TestData> {
    let name = &test.name;
    let bad = |bad_test: BadTest| bad_test.into_error(test);
    let judge = BuiltInJudge::lenient(&test.problem);
    let mut line_warnings = Vec::new();
    let data = TestData::open(test, judge, &mut line_warnings).map_err(bad)?;
    data.plain_input().map_err(bad)?;
    if test.answer.is_some() {
        let expectation =
            Expectation::new(&test.problem, &data.input, &data.answer, Comparison::Lines)
                .map_err(|reason| bad(BadTest::AnswerRefused(reason)))?;
        match judge.transcript(data.input.raw(), &mut line_warnings) {
            Ok(transcript) => {
                let agrees = expectation.accepts(&transcript);
                data.verify(Some(&transcript))?;
                if !agrees {
                    warning(t!("test-answer-differs", name = name));
                }
            }
            Err(reason) if refused_input == RefusedInput::Stops => {
                return Err(bad(reason.into()));
            }
            Err(reason) => warning(t!(
                "test-input-refused",
                name = name,
                reason = reason.to_string()
            )),
        }
    } else if test.input_path().is_some() {
        warning(t!("test-no-answer", name = name));
    }
    for text in line_warnings {
        warning(t!(
            "test-line-warning",
            name = name,
            text = text.to_string()
        ));
    }
    Ok(data)
}
