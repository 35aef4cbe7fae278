//! One test, from its files to its result.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::material::{Material, open_answer, open_input, verify};
use super::{Defect, Outcome, Remark, Runner, TestResult};
use crate::grade::{Comparison, Expectation, JOEL_SIZE_LIMIT};
use crate::input::session::LineWarning;
use crate::input::text::{ForeignEncoding, Text};
use crate::program::{BuiltIn, Launcher, Limits, Program};
use crate::suite::Test;
use crate::tool_error::ToolError;

impl Runner<'_> {
    pub fn run(&self, test: &Test) -> Result<TestResult, ToolError> {
        let mut attempt = Attempt {
            runner: self,
            test,
            judge: BuiltIn {
                problem: &test.problem,
                strict: self.strict,
            },
            time: Duration::ZERO,
            remarks: Vec::new(),
            warnings: Vec::new(),
            foreign_file: None,
        };
        let outcome = match attempt.outcome() {
            Ok(outcome) => outcome,
            Err(Setback::BadTest(defect)) => Outcome::Bad(defect),
            Err(Setback::Tool(error)) => return Err(error),
        };
        attempt
            .remarks
            .extend(attempt.warnings.into_iter().map(Remark::Warning));
        Ok(TestResult {
            outcome,
            time: attempt.time,
            remarks: attempt.remarks,
            foreign_file: attempt.foreign_file,
        })
    }
}

/// Why a test was not graded.
enum Setback {
    BadTest(Defect),
    Tool(ToolError),
}

impl From<ToolError> for Setback {
    fn from(error: ToolError) -> Self {
        Self::Tool(error)
    }
}

impl From<Defect> for Setback {
    fn from(defect: Defect) -> Self {
        Self::BadTest(defect)
    }
}

struct Attempt<'a> {
    runner: &'a Runner<'a>,
    test: &'a Test,
    judge: BuiltIn<'a>,
    time: Duration,
    remarks: Vec<Remark>,
    warnings: Vec<LineWarning>,
    foreign_file: Option<(PathBuf, ForeignEncoding)>,
}

impl Attempt<'_> {
    fn outcome(&mut self) -> Result<Outcome, Setback> {
        match self.runner.program {
            Program::Judge => self.against_judge(),
            Program::External(launcher) => self.against(launcher),
        }
    }

    fn note_encoding(&mut self, path: Option<&Path>, text: &Text) {
        if self.foreign_file.is_none()
            && let Some(path) = path
        {
            self.foreign_file = text
                .foreign_encoding()
                .map(|encoding| (path.into(), encoding));
        }
    }

    fn against_judge(&mut self) -> Result<Outcome, Setback> {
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
            && !graded.as_ref().is_ok_and(|grade| grade.is_pass())
        {
            drop(answer);
            return Ok(blesser.bless(self.test, transcript.raw())?);
        }
        if let Some(answer) = &answer {
            self.note_encoding(self.test.answer.as_deref(), answer);
        }
        Ok(Outcome::Graded(graded?))
    }

    fn against(&mut self, launcher: &Launcher) -> Result<Outcome, Setback> {
        let Runner {
            comparison,
            timeout,
            strict,
            ..
        } = *self.runner;
        let path = self.test.answer.as_deref();
        let material = Material::of(self.test, strict, &mut self.warnings)?;
        let Material { input, answer } = &material;
        self.note_encoding(self.test.input_path(), input);
        self.note_encoding(path, answer);
        let expectation = Expectation::new(&self.test.problem, input.raw(), answer, comparison)
            .map_err(Defect::AnswerRefused)?;
        let limits = Limits {
            time: timeout,
            output_bytes: expectation.output_limit(),
        };
        let stored = material
            .plain_input()?
            .to_file()
            .map_err(ToolError::failed_to("write a temporary file"))?;
        let run = launcher.run(stored, limits)?;
        self.time = run.time;
        let grade = expectation.grade_run(&run);
        verify([input, answer, &run.stdout])?;
        if path.is_none() {
            self.remarks
                .extend(self.test.input_path().map(|_| Remark::JudgeSuppliedAnswer));
        } else if !strict && !grade.is_pass() {
            let refusal = self.judge.validate(input.raw(), &mut self.warnings).err();
            self.remarks.extend(refusal.map(Remark::JudgeRefuses));
        }
        Ok(Outcome::Graded(grade))
    }
}
