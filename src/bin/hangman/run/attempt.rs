//! One test, from its files to its result.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Defect, Outcome, Remark, Runner, TestResult};
use crate::grade::{Comparison, Expectation, JOEL_SIZE_LIMIT};
use crate::input::session::LineWarning;
use crate::input::text::{ForeignEncoding, Text};
use crate::program::{BuiltIn, Launcher, Limits, Program, begins_as_program};
use crate::suite::{Input, Test};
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

impl From<Defect> for Setback {
    fn from(defect: Defect) -> Self {
        Self::BadTest(defect)
    }
}

fn open(path: &Path) -> Result<Text, Defect> {
    Text::open(path).map_err(|reason| Defect::Unreadable(path.into(), reason))
}

/// Compilers call their programs `a.out`.
fn open_answer(path: &Path) -> Result<Text, Defect> {
    let answer = open(path)?;
    if begins_as_program(&answer.raw().first(4).to_vec()) {
        Err(Defect::AnswerIsProgram(path.into()))
    } else {
        Ok(answer)
    }
}

/// A text that could not be read or stored in full would give a wrong verdict.
fn verify<'a>(texts: impl IntoIterator<Item = &'a Text>) -> Result<(), Setback> {
    let verified = texts.into_iter().try_for_each(Text::verify);
    verified
        .map_err(ToolError::failed_to(
            "use a temporary file or a test's file",
        ))
        .map_err(Setback::Tool)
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
        let input = match &self.test.input {
            Input::File(path) => open(path)?,
            Input::Made(text) => Text::from(text.clone().into_bytes()),
        };
        self.note_encoding(self.test.input_path(), &input);
        match self.runner.program {
            Program::Judge => self.against_judge(&input),
            Program::External(launcher) => self.against(launcher, &input),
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

    fn transcript(&mut self, input: &Text) -> Result<Text, Defect> {
        self.judge
            .transcript(input.raw(), &mut self.warnings)
            .map_err(Defect::InputRefused)
    }

    fn against_judge(&mut self, input: &Text) -> Result<Outcome, Setback> {
        let Runner {
            comparison,
            blesser,
            ..
        } = *self.runner;
        let start = Instant::now();
        let transcript = self.transcript(input)?;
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

    fn against(&mut self, launcher: &Launcher, input: &Text) -> Result<Outcome, Setback> {
        let Runner {
            comparison,
            timeout,
            strict,
            ..
        } = *self.runner;
        let path = self.test.answer.as_deref();
        if strict && path.is_some() {
            self.judge
                .validate(input.raw(), &mut self.warnings)
                .map_err(Defect::InputRefused)?;
        }
        let answer = path.map_or_else(|| self.transcript(input), open_answer)?;
        self.note_encoding(path, &answer);
        let expectation = Expectation::new(&self.test.problem, input.raw(), &answer, comparison)
            .map_err(Defect::AnswerRefused)?;
        let plain = input
            .plain()
            .map_err(|reason| Defect::InputRefused(reason.into()))?;
        let limits = Limits {
            time: timeout,
            output_bytes: expectation.output_limit(),
        };
        let stored = plain
            .to_file()
            .map_err(ToolError::failed_to("write a temporary file"));
        let run = stored
            .and_then(|file| launcher.run(file, limits))
            .map_err(Setback::Tool)?;
        self.time = run.time;
        let grade = expectation.grade_run(&run);
        verify([input, &answer, &run.stdout])?;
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
