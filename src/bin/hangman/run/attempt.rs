//! One test, from its files to its result.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::{Defect, Outcome, Remark, Runner, TestData, TestResult};
use crate::grade::{Comparison, Expectation, JOEL_SIZE_LIMIT};
use crate::input::encoding::SavedAs;
use crate::input::session::LineWarning;
use crate::language::t;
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
            Err(AttemptError::Fatal(error)) => return Err(error),
        };
        let mut remarks = attempt.remarks;
        remarks.extend(attempt.warnings.into_iter().map(Remark::Warning));
        Ok(TestResult {
            outcome,
            time: attempt.time,
            remarks,
            encoded_file: attempt.encoded_file,
        })
    }
}

/// Why a test was not graded.
enum AttemptError {
    BadTest(Defect),
    /// No other test could run either.
    Fatal(anyhow::Error),
}

impl From<anyhow::Error> for AttemptError {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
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
        let data = TestData::open(self.test, self.judge, &mut self.warnings)?;
        let files = [
            (self.test.input_path(), &data.input),
            (self.test.answer.as_deref(), &data.answer),
        ];
        self.encoded_file = files
            .into_iter()
            .find_map(|(path, text)| Some((path?.into(), text.raw().unusual_encoding()?)));
        match self.runner.program {
            Program::Judge => self.against_judge(data),
            Program::External(executable) => self.against(executable, &data),
        }
    }

    fn against_judge(&mut self, data: TestData) -> Result<Outcome, AttemptError> {
        let comparison = self.runner.comparison;
        let (graded, transcript) = if self.test.answer.is_some() {
            let start = Instant::now();
            let transcript = self.judge.transcript(data.input.raw(), &mut self.warnings);
            self.time = start.elapsed();
            let transcript = transcript.map_err(Defect::from)?;
            let graded = self
                .expectation(&data)
                .map(|expected| expected.grade_transcript(&transcript));
            data.verify(Some(&transcript))?;
            // Windows may refuse to replace a file that is open.
            drop(data);
            (graded, transcript)
        } else {
            data.verify(None)?;
            (Err(Defect(t!("no-answer"))), data.answer)
        };
        if comparison == Comparison::Joel && transcript.raw().length() > JOEL_SIZE_LIMIT {
            self.remarks.push(Remark::TooLargeForJoel);
        }
        let has_passed = graded.as_ref().is_ok_and(|evaluation| evaluation.is_pass);
        match self.runner.blesser {
            Some(blesser) if !has_passed => {
                // The answer that is written is plain, however the old one was saved.
                self.encoded_file
                    .take_if(|(path, _)| Some(&*path) == self.test.answer.as_ref());
                Ok(blesser.bless(self.test, transcript.raw())?)
            }
            _ => Ok(Outcome::Graded(Box::new(graded?))),
        }
    }

    fn against(
        &mut self,
        executable: &Executable,
        data: &TestData,
    ) -> Result<Outcome, AttemptError> {
        let has_answer_file = self.test.answer.is_some();
        if has_answer_file && self.runner.strict {
            let validated = self.judge.validate(data.input.raw(), &mut self.warnings);
            validated.map_err(Defect::from)?;
        }
        let expectation = self.expectation(data)?;
        let limits = Limits {
            time: self.runner.timeout,
            output_bytes: expectation.output_limit(),
        };
        let stdin = data
            .plain_input()?
            .to_file()
            .context("cannot write a temporary file")?;
        let run = executable.run(stdin, limits)?;
        self.time = run.time;
        let evaluation = expectation.grade_run(&run, executable);
        data.verify(Some(&run.stdout))?;

        if !has_answer_file && self.test.input_path().is_some() {
            self.remarks.push(Remark::JudgeSuppliedAnswer);
        }
        // The input may be why a program fails, and the judge has not read it yet.
        if has_answer_file
            && !self.runner.strict
            && !evaluation.is_pass
            && let Err(refusal) = self.judge.validate(data.input.raw(), &mut self.warnings)
        {
            self.remarks.push(Remark::JudgeRefuses(refusal));
        }
        Ok(Outcome::Graded(Box::new(evaluation)))
    }

    fn expectation<'d>(&self, data: &'d TestData) -> Result<Expectation<'d>, Defect>
    where
        Self: 'd,
    {
        Expectation::new(
            &self.test.problem,
            data.input.raw(),
            &data.answer,
            self.runner.comparison,
        )
        .map_err(Defect::of_answer)
    }
}
