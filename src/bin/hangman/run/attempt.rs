//! One test, from its files to its result.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::test_data::{TestData, open_answer, open_input, verify};
use super::{Defect, Outcome, Remark, Runner, TestResult};
use crate::grade::{Comparison, Expectation, JOEL_SIZE_LIMIT};
use crate::input::encoding::SavedAs;
use crate::input::paged::PagedBytes;
use crate::input::session::LineWarning;
use crate::program::{BuiltInJudge, Executable, Limits, Program};
use crate::suite::Test;

impl Runner<'_> {
    pub fn run(&self, test: &Test) -> Result<TestResult> {
        let mut attempt = Attempt {
            runner: self,
            test,
            judge: BuiltInJudge {
                problem: &test.problem,
                strict: self.strict,
            },
            time: Duration::ZERO,
            remarks: Vec::new(),
            warnings: Vec::new(),
            encoded_file: None,
        };
        let outcome = match attempt.outcome() {
            Ok(outcome) => outcome,
            Err(AttemptError::BadTest(defect)) => Outcome::Bad(defect),
            Err(AttemptError::Tool(error)) => return Err(error),
        };
        attempt
            .remarks
            .extend(attempt.warnings.into_iter().map(Remark::Warning));
        Ok(TestResult {
            outcome,
            time: attempt.time,
            remarks: attempt.remarks,
            encoded_file: attempt.encoded_file,
        })
    }
}

/// Why a test was not graded.
enum AttemptError {
    BadTest(Defect),
    Tool(anyhow::Error),
}

impl From<anyhow::Error> for AttemptError {
    fn from(error: anyhow::Error) -> Self {
        Self::Tool(error)
    }
}

impl From<Defect> for AttemptError {
    fn from(defect: Defect) -> Self {
        Self::BadTest(defect)
    }
}

struct Attempt<'a> {
    runner: &'a Runner<'a>,
    test: &'a Test,
    judge: BuiltInJudge<'a>,
    time: Duration,
    remarks: Vec<Remark>,
    warnings: Vec<LineWarning>,
    encoded_file: Option<(PathBuf, SavedAs)>,
}

impl Attempt<'_> {
    fn outcome(&mut self) -> Result<Outcome, AttemptError> {
        match self.runner.program {
            Program::Judge => self.against_judge(),
            Program::External(executable) => self.against(executable),
        }
    }

    fn note_encoding(&mut self, path: Option<&Path>, text: &PagedBytes) {
        if self.encoded_file.is_none()
            && let Some(path) = path
        {
            self.encoded_file = text
                .raw()
                .unusual_encoding()
                .map(|encoding| (path.into(), encoding));
        }
    }

    fn against_judge(&mut self) -> Result<Outcome, AttemptError> {
        let input = &open_input(self.test)?;
        self.note_encoding(self.test.input_path(), input);
        let Runner {
            comparison,
            blesser,
            ..
        } = *self.runner;
        let start = Instant::now();
        let transcript = self
            .judge
            .transcript(input.raw(), &mut self.warnings)
            .map_err(Defect::InputRefused)?;
        self.time = start.elapsed();
        if comparison == Comparison::Joel && transcript.raw().length() > JOEL_SIZE_LIMIT {
            self.remarks.push(Remark::TooLargeForJoel);
        }
        let answer = self.test.answer.as_deref().map(open_answer).transpose()?;
        let graded = answer.as_ref().ok_or(Defect::NoAnswer).and_then(|answer| {
            let expectation = Expectation::new(&self.test.problem, input.raw(), answer, comparison);
            Ok(expectation
                .map_err(Defect::AnswerRefused)?
                .grade_transcript(&transcript))
        });
        verify(answer.iter().chain([&transcript]))?;
        if let Some(blesser) = blesser
            && !graded.as_ref().is_ok_and(|evaluation| evaluation.is_pass())
        {
            drop(answer);
            return Ok(blesser.bless(self.test, transcript.raw())?);
        }
        if let Some(answer) = &answer {
            self.note_encoding(self.test.answer.as_deref(), answer);
        }
        Ok(Outcome::Graded(graded?))
    }

    fn against(&mut self, executable: &Executable) -> Result<Outcome, AttemptError> {
        let Runner {
            comparison,
            timeout,
            strict,
            ..
        } = *self.runner;
        let path = self.test.answer.as_deref();
        let test_data = TestData::of(self.test, strict, &mut self.warnings)?;
        let TestData { input, answer } = &test_data;
        self.note_encoding(self.test.input_path(), input);
        self.note_encoding(path, answer);
        let expectation = Expectation::new(&self.test.problem, input.raw(), answer, comparison)
            .map_err(Defect::AnswerRefused)?;
        let limits = Limits {
            time: timeout,
            output_bytes: expectation.output_limit(),
        };
        let stored = test_data
            .plain_input()?
            .to_file()
            .context("cannot write a temporary file")?;
        let run = executable.run(stored, limits)?;
        self.time = run.time;
        let evaluation = expectation.grade_run(&run);
        verify([input, answer, &run.stdout])?;
        if path.is_none() {
            self.remarks
                .extend(self.test.input_path().map(|_| Remark::JudgeSuppliedAnswer));
        } else if !strict && !evaluation.is_pass() {
            let refusal = self.judge.validate(input.raw(), &mut self.warnings).err();
            self.remarks.extend(refusal.map(Remark::JudgeRefuses));
        }
        Ok(Outcome::Graded(evaluation))
    }
}
