//! A test's input and answer, opened.

use std::path::Path;

use anyhow::{Context, Result};

use super::Defect;
use crate::input::paged::{PagedBytes, PagedSlice};
use crate::input::session::LineWarning;
use crate::program::{BuiltInJudge, begins_as_program};
use crate::suite::{Input, Test};

pub struct TestData {
    pub input: PagedBytes,
    pub answer: PagedBytes,
}

fn open(path: &Path) -> Result<PagedBytes, Defect> {
    PagedBytes::open(path).map_err(|reason| Defect::Unreadable(path.into(), reason))
}

pub fn open_input(test: &Test) -> Result<PagedBytes, Defect> {
    match &test.input {
        Input::File(path) => open(path),
        Input::Made(text) => Ok(text.clone().into_bytes().into()),
    }
}

/// Compilers call their programs `a.out`.
pub fn open_answer(path: &Path) -> Result<PagedBytes, Defect> {
    let answer = open(path)?;
    match begins_as_program(&answer.raw().first(4).to_vec()) {
        true => Err(Defect::AnswerIsProgram(path.into())),
        false => Ok(answer),
    }
}

/// A text that could not be read or stored in full would give a wrong verdict.
pub fn verify<'a>(texts: impl IntoIterator<Item = &'a PagedBytes>) -> Result<()> {
    let verified = texts.into_iter().try_for_each(PagedBytes::verify);
    verified.context("cannot use a temporary file or a test's file")
}

impl TestData {
    /// The judge reads the input only if it must supply the answer, or be `strict`.
    pub fn of(test: &Test, strict: bool, warnings: &mut Vec<LineWarning>) -> Result<Self, Defect> {
        let (input, judge) = (
            open_input(test)?,
            BuiltInJudge {
                problem: &test.problem,
                strict,
            },
        );
        let answer = match &test.answer {
            None => judge
                .transcript(input.raw(), warnings)
                .map_err(Defect::InputRefused)?,
            Some(path) if strict => {
                judge
                    .validate(input.raw(), warnings)
                    .map_err(Defect::InputRefused)?;
                open_answer(path)?
            }
            Some(path) => open_answer(path)?,
        };
        Ok(Self { input, answer })
    }

    pub fn verify(&self) -> Result<()> {
        verify([&self.input, &self.answer])
    }

    pub fn plain_input(&self) -> Result<PagedSlice<'_>, Defect> {
        self.input
            .plain()
            .map_err(|reason| Defect::InputRefused(reason.into()))
    }

    pub fn plain(&self) -> Result<[PagedSlice<'_>; 2], Defect> {
        Ok([
            self.plain_input()?,
            self.answer.plain().map_err(Defect::AnswerRefused)?,
        ])
    }
}
