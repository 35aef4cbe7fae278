//! What came of a test, as data.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;

use crate::grade::stderr::{self, Message};
use crate::grade::{Cause, Evaluation, FailedRun, Mistake, Style};
use crate::input::encoding::SavedAs;
use crate::input::lines::LineError;
use crate::input::session::InputError;
use crate::language::t;
use crate::paths::path_text;
use crate::program::{Obstacle, Termination};
use crate::suite::Test;

/// Nothing changes it once it is handed on. What only later tests show is a `Pattern`.
pub struct TestResult {
    pub outcome: Outcome,
    /// How long the program ran.
    pub time: Duration,
    /// Both ends of the program's standard error.
    pub stderr: Vec<u8>,
    /// Notes on the test itself.
    pub remarks: Vec<String>,
    /// What is suspect in the test's files.
    pub warnings: Vec<String>,
    /// The first of its files that an online judge would misread.
    pub encoded_file: Option<(PathBuf, SavedAs)>,
    pub style: Style,
    /// The first line too many, if that is all that is wrong with its game. Only `mark` looks.
    pub surplus_line: Option<String>,
    /// The program fails, and the built-in judge would fail this answer file too.
    pub fails_disputed_answer: bool,
}

pub enum Outcome {
    Graded(Box<Evaluation>),
    Blessed {
        paths: Vec<PathBuf>,
        was_missing: bool,
    },
    Bad(BadTest),
    /// The first rule timed out, and so would this one.
    NotRun,
}

/// What is wrong with the test itself.
pub enum BadTest {
    InputRefused(InputError),
    AnswerRefused(LineError),
    /// `--bless` would write it here.
    NoAnswer(PathBuf),
    /// A file cannot be read or written, or is no answer. The text names it.
    UnusableFile(String),
}

impl BadTest {
    pub fn reason(&self) -> String {
        match self {
            Self::InputRefused(reason) => t!("input-refused", reason = reason.to_string()),
            Self::AnswerRefused(reason) => t!("answer-refused", reason = reason.to_string()),
            Self::NoAnswer(path) => t!("no-answer", path = path_text(path)),
            Self::UnusableFile(reason) => reason.clone(),
        }
    }

    /// The error of a command that cannot go on without this test.
    pub fn into_error(self, test: &Test) -> anyhow::Error {
        anyhow!(t!("bad-test", name = &test.name, reason = self.reason()))
    }
}

impl From<InputError> for BadTest {
    fn from(reason: InputError) -> Self {
        Self::InputRefused(reason)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    BadTest,
    OutputLimit,
    TimeLimit,
    RuntimeError,
    WrongAnswer,
    Accepted,
}

impl TestResult {
    pub fn not_run() -> Self {
        Self {
            outcome: Outcome::NotRun,
            time: Duration::ZERO,
            stderr: Vec::new(),
            remarks: Vec::new(),
            warnings: Vec::new(),
            encoded_file: None,
            style: Style::default(),
            surplus_line: None,
            fails_disputed_answer: false,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match (
            &self.outcome,
            self.failed_run().map(|failed_run| failed_run.termination),
        ) {
            (Outcome::Bad(_), _) => Verdict::BadTest,
            (Outcome::NotRun, _) | (_, Some(Termination::TimedOut(_))) => Verdict::TimeLimit,
            (_, Some(Termination::OutputLimit(_) | Termination::WriteLimit { .. })) => {
                Verdict::OutputLimit
            }
            (_, Some(Termination::Failure(_) | Termination::Exceeded(_))) => Verdict::RuntimeError,
            (_, Some(Termination::Success)) => Verdict::WrongAnswer,
            (_, None) => Verdict::Accepted,
        }
    }

    pub fn is_pass(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    /// Whether the game is right, whatever its form.
    pub fn plays(&self) -> bool {
        self.is_pass() || matches!(self.evaluation(), Some(Evaluation::PlaysRight { .. }))
    }

    /// Whether it plays wrong, and its run showed no obstacle that may be to blame instead. Only
    /// then may its rule be named or counted.
    pub fn may_break_rule(&self) -> bool {
        self.mistake_in_game().is_some() && self.obstacle().is_none()
    }

    /// Its standard error, without a trace that is not to be shown.
    pub fn messages(&self) -> Vec<Message> {
        let mut messages = stderr::messages(&self.stderr);
        if self.failed_run().is_some_and(|run| run.hides_trace) {
            stderr::drop_last_read(&mut messages);
        }
        messages
    }

    pub fn causes(&self) -> Vec<Cause> {
        let mistakes = self.evaluation().into_iter().flat_map(Evaluation::mistakes);
        let mut causes = Vec::new();
        for cause in mistakes.flat_map(|mistake| &mistake.causes) {
            cause.add_to(&mut causes);
        }
        causes
    }

    /// Call this only if the first test plays right. Otherwise the mistake may be a stray read, and
    /// the trace helps to find it.
    pub fn without_trace_of_reading_on(self) -> Self {
        let outcome = match self.outcome {
            Outcome::Graded(evaluation) => {
                Outcome::Graded(Box::new(evaluation.without_trace_of_reading_on()))
            }
            other => other,
        };
        Self { outcome, ..self }
    }

    /// The mistake that shows first, in the form or in the game.
    pub fn first_mistake(&self) -> Option<&Mistake> {
        self.evaluation()?.mistakes().next()
    }

    pub fn mistake_in_game(&self) -> Option<&Mistake> {
        self.evaluation()?.game()
    }

    pub fn failed_run(&self) -> Option<&FailedRun> {
        self.evaluation()?.failed_run()
    }

    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.failed_run()?.obstacle.as_ref()
    }

    pub fn joel_would_pass(&self) -> bool {
        self.is_pass()
            || self
                .failed_run()
                .is_some_and(|failed_run| failed_run.joel_forgives)
    }

    /// Whether it plays right with a closing line in the program's own words.
    pub fn has_own_closing(&self) -> bool {
        self.plays() && self.style.words.closings.iter().any(Option::is_some)
    }

    pub fn evaluation(&self) -> Option<&Evaluation> {
        match &self.outcome {
            Outcome::Graded(evaluation) => Some(evaluation),
            _ => None,
        }
    }
}
