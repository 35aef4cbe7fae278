//! One test, from its files to its result.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::{BadTest, Outcome, Runner, TestData, TestResult};
use crate::grade::{AllowedHabits, Comparison, Expectation, JOEL_SIZE_LIMIT, Style};
use crate::input::encoding::SavedAs;
use crate::input::paged::PagedBytes;
use crate::input::session::LineWarning;
use crate::language::t;
use crate::program::{BuiltInJudge, Executable, Limits, Program, Run};
use crate::suite::Test;

impl Runner<'_> {
    pub fn run(&self, program: &Program, test: &Test) -> Result<TestResult> {
        let mut attempt = Attempt {
            runner: self,
            test,
            judge: BuiltInJudge {
                problem: &test.problem,
                strict: self.strict,
            },
            time: Duration::ZERO,
            stderr: Vec::new(),
            remarks: Vec::new(),
            warnings: Vec::new(),
            line_warnings: Vec::new(),
            encoded_file: None,
            style: Style::default(),
            surplus_line: None,
            fails_disputed_answer: false,
        };
        let outcome = match attempt.outcome(program) {
            Ok(outcome) => outcome,
            Err(AttemptError::BadTest(bad_test)) => Outcome::Bad(bad_test),
            Err(AttemptError::Fatal(error)) => return Err(error),
        };
        let mut warnings = attempt.warnings;
        warnings.extend(attempt.line_warnings.iter().map(LineWarning::to_string));
        Ok(TestResult {
            outcome,
            time: attempt.time,
            stderr: attempt.stderr,
            remarks: attempt.remarks,
            warnings,
            encoded_file: attempt.encoded_file,
            style: attempt.style,
            surplus_line: attempt.surplus_line,
            fails_disputed_answer: attempt.fails_disputed_answer,
        })
    }
}

/// Why a test was not graded.
enum AttemptError {
    BadTest(BadTest),
    /// No other test could run either.
    Fatal(anyhow::Error),
}

impl From<anyhow::Error> for AttemptError {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
    }
}

impl From<BadTest> for AttemptError {
    fn from(bad_test: BadTest) -> Self {
        Self::BadTest(bad_test)
    }
}

struct Attempt<'a> {
    runner: &'a Runner<'a>,
    test: &'a Test,
    judge: BuiltInJudge<'a>,
    time: Duration,
    stderr: Vec<u8>,
    remarks: Vec<String>,
    warnings: Vec<String>,
    line_warnings: Vec<LineWarning>,
    encoded_file: Option<(PathBuf, SavedAs)>,
    style: Style,
    surplus_line: Option<String>,
    fails_disputed_answer: bool,
}

impl Attempt<'_> {
    fn outcome(&mut self, program: &Program) -> Result<Outcome, AttemptError> {
        let data = TestData::open(self.test, self.judge, &mut self.line_warnings)?;
        let files = [
            (self.test.input_path(), &data.input),
            (self.test.answer.as_deref(), &data.answer),
        ];
        self.encoded_file = files
            .into_iter()
            .find_map(|(path, text)| Some((path?.into(), text.raw().unusual_encoding()?)));
        match program {
            Program::Judge => self.against_judge(data),
            Program::External(executable) => self.against(executable, &data),
        }
    }

    fn against_judge(&mut self, data: TestData) -> Result<Outcome, AttemptError> {
        if self.test.answer.is_none() {
            data.verify(None)?;
            self.warn_of_size(&data.answer);
            let no_answer = || BadTest::NoAnswer(self.test.answer_path().unwrap_or_default());
            let blesser = self.runner.blesser.ok_or_else(no_answer)?;
            return Ok(blesser.bless(self.test, data.answer.raw())?);
        }
        let start = Instant::now();
        let transcript = self
            .judge
            .transcript(data.input.raw(), &mut self.line_warnings);
        self.time = start.elapsed();
        let run = Run::of_judge(transcript.map_err(BadTest::from)?, self.time);
        self.warn_of_size(&run.stdout);
        let expectation = self.expectation(&data);
        if let Some(blesser) = self.runner.blesser
            && !expectation
                .as_ref()
                .is_ok_and(|expectation| expectation.accepts(&run.stdout))
        {
            data.verify(Some(&run.stdout))?;
            // Windows may refuse to replace a file that is open.
            drop(data);
            // The answer that is written is plain, however the old one was saved.
            self.encoded_file
                .take_if(|(path, _)| Some(&*path) == self.test.answer.as_ref());
            return Ok(blesser.bless(self.test, run.stdout.raw())?);
        }
        let evaluation = match self.runner.blesser {
            Some(_) => expectation?.of_pass(&run.stdout),
            None => expectation?.grade(&run, None, AllowedHabits::None).0,
        };
        data.verify(Some(&run.stdout))?;
        Ok(Outcome::Graded(Box::new(evaluation)))
    }

    fn warn_of_size(&mut self, transcript: &PagedBytes) {
        if self.runner.comparison == Comparison::Joel && transcript.raw().length() > JOEL_SIZE_LIMIT
        {
            self.warnings.push(t!("answer-too-large"));
        }
    }

    fn against(
        &mut self,
        executable: &Executable,
        data: &TestData,
    ) -> Result<Outcome, AttemptError> {
        let has_answer_file = self.test.answer.is_some();
        if has_answer_file && self.runner.strict {
            let validated = self
                .judge
                .validate(data.input.raw(), &mut self.line_warnings);
            validated.map_err(BadTest::from)?;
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
        let run = (self.runner.launch)(executable, self.test, stdin, limits)?;
        self.time = run.time;
        self.stderr.clone_from(&run.stderr);
        let allowed = match (self.runner.style, &self.test.rule) {
            (Some(style), _) => AllowedHabits::Known(style),
            (None, Some(_)) => AllowedHabits::Any,
            (None, None) => AllowedHabits::None,
        };
        let (evaluation, style) = expectation.grade(&run, Some(executable), allowed);
        self.style = style;
        if self.runner.finds_surplus && evaluation.game().is_some() {
            self.surplus_line = expectation.surplus_line(&run, allowed);
        }
        data.verify(Some(&run.stdout))?;

        if !has_answer_file && self.test.input_path().is_some() {
            self.remarks.push(t!("judge-supplied-answer"));
        }
        if has_answer_file && !evaluation.is_pass() {
            self.fails_disputed_answer = !self.judge_passes(data)?;
        }
        Ok(Outcome::Graded(Box::new(evaluation)))
    }

    /// A bad input or a wrong answer file may be why a program fails.
    fn judge_passes(&mut self, data: &TestData) -> Result<bool, AttemptError> {
        match self
            .judge
            .transcript(data.input.raw(), &mut self.line_warnings)
        {
            Ok(transcript) => {
                let passes = self.expectation(data)?.accepts(&transcript);
                data.verify(Some(&transcript))?;
                Ok(passes)
            }
            Err(refusal) => {
                self.remarks
                    .push(t!("judge-refuses", reason = refusal.to_string()));
                Ok(false)
            }
        }
    }

    fn expectation<'d>(&self, data: &'d TestData) -> Result<Expectation<'d>, BadTest>
    where
        Self: 'd,
    {
        Expectation::new(
            &self.test.problem,
            &data.input,
            &data.answer,
            self.runner.comparison,
        )
        .map_err(BadTest::AnswerRefused)
    }
}
