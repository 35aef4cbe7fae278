//! A teacher's tests held to the built-in judge, since a whole class pays for a wrong answer.

use anyhow::Result;

use super::{Defect, TestData};
use crate::grade::{Comparison, Expectation};
use crate::input::session::{InputError, LineWarning};
use crate::program::BuiltInJudge;
use crate::suite::Test;

/// A test that stops a command. `report` words it.
#[derive(Debug, thiserror::Error)]
#[error("test {name} is bad")]
pub struct BadTest {
    pub name: String,
    pub defect: Defect,
}

impl BadTest {
    pub fn new(test: &Test, defect: Defect) -> Self {
        Self {
            name: test.name.clone(),
            defect,
        }
    }
}

/// What an input that the judge refuses means, where it has an answer of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum RefusedInput {
    Stops,
    Warns,
}

pub enum TestWarning {
    InputRefused(InputError),
    NoAnswer,
    AnswerIsNotTheJudges,
    Line(LineWarning),
}

/// Opens a test whose input and answer can both be made plain, or fails with a [`BadTest`].
pub fn vet(
    test: &Test,
    refused_input: RefusedInput,
    warn: impl Fn(&Test, TestWarning),
) -> Result<TestData> {
    let bad = |defect| BadTest::new(test, defect);
    let judge = BuiltInJudge::lenient(&test.problem);
    let mut line_warnings = Vec::new();
    let data = TestData::open(test, judge, &mut line_warnings).map_err(bad)?;
    data.plain_input().map_err(bad)?;
    if test.answer.is_some() {
        let expectation = Expectation::new(
            &test.problem,
            data.input.raw(),
            &data.answer,
            Comparison::Lines,
        )
        .map_err(|reason| bad(Defect::AnswerRefused(reason)))?;
        match judge.transcript(data.input.raw(), &mut line_warnings) {
            Ok(transcript) => {
                let agrees = expectation.grade_transcript(&transcript).is_pass;
                data.verify(Some(&transcript))?;
                if !agrees {
                    warn(test, TestWarning::AnswerIsNotTheJudges);
                }
            }
            Err(reason) if refused_input == RefusedInput::Stops => {
                return Err(bad(reason.into()).into());
            }
            Err(reason) => warn(test, TestWarning::InputRefused(reason)),
        }
    } else if test.input_path().is_some() {
        warn(test, TestWarning::NoAnswer);
    }
    for warning in line_warnings {
        warn(test, TestWarning::Line(warning));
    }
    Ok(data)
}
