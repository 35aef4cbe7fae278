//! A test's input and answer, opened.

use std::path::Path;

use anyhow::{Context, Result};

use super::BadTest;
use crate::input::paged::{PagedBytes, PagedSlice};
use crate::input::session::{InputError, LineWarning};
use crate::language::t;
use crate::paths::{cannot_read, path_text};
use crate::program::{BuiltInJudge, begins_as_program};
use crate::suite::{Input, Test};

pub struct TestData {
    pub input: PagedBytes,
    /// The answer file, or without one the built-in judge's transcript.
    pub answer: PagedBytes,
}

impl TestData {
    /// The judge reads the input only if it must supply the answer.
    pub fn open(
        test: &Test,
        judge: BuiltInJudge,
        warnings: &mut Vec<LineWarning>,
    ) -> Result<Self, BadTest> {
        let input = open_input(test)?;
        let answer = match &test.answer {
            Some(path) => open_answer(path)?,
            None => judge.transcript(input.raw(), warnings)?,
        };
        Ok(Self { input, answer })
    }

    pub fn plain_input(&self) -> Result<PagedSlice<'_>, BadTest> {
        self.input
            .plain()
            .map_err(|reason| InputError::from(reason).into())
    }

    pub fn plain_answer(&self) -> Result<PagedSlice<'_>, BadTest> {
        self.answer.plain().map_err(BadTest::AnswerRefused)
    }

    pub fn verify(&self, output: Option<&PagedBytes>) -> Result<()> {
        verify([&self.input, &self.answer].into_iter().chain(output))
    }
}

fn open_file(path: &Path) -> Result<PagedBytes, BadTest> {
    PagedBytes::open(path).map_err(|reason| BadTest::UnusableFile(cannot_read(path, reason)))
}

/// Fails if a text could not be read or stored in full, since its verdict would be wrong.
pub fn verify<'a>(texts: impl Iterator<Item = &'a PagedBytes>) -> Result<()> {
    for text in texts {
        text.verify()
            .context("cannot use a temporary file or a test's file")?;
    }
    Ok(())
}

pub fn open_input(test: &Test) -> Result<PagedBytes, BadTest> {
    match &test.input {
        Input::File(path) => open_file(path),
        Input::Generated(text) => Ok(text.clone().into_bytes().into()),
    }
}

pub fn open_answer(path: &Path) -> Result<PagedBytes, BadTest> {
    let answer = open_file(path)?;
    // Compilers call their programs `a.out`.
    if begins_as_program(&answer.raw().first(4).to_vec()) {
        return Err(BadTest::UnusableFile(t!(
            "answer-is-program",
            path = path_text(path)
        )));
    }
    Ok(answer)
}
