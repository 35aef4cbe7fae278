//! What came of a test, as data. Only `report` words it.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::grade::Grade;
use crate::input::lines::LineError;
use crate::input::session::{InputError, LineWarning};
use crate::input::text::ForeignEncoding;
use crate::program::Ending;

pub struct TestResult {
    pub outcome: Outcome,
    /// How long the program ran.
    pub time: Duration,
    pub remarks: Vec<Remark>,
    /// The first of its files that an online judge would misread.
    pub foreign_file: Option<(PathBuf, ForeignEncoding)>,
}

pub enum Outcome {
    Graded(Grade),
    Blessed {
        path: PathBuf,
        was_missing: bool,
    },
    Bad(Defect),
    /// The first rule timed out, and so would this one.
    NotRun,
}

/// What is wrong with the test itself.
pub enum Defect {
    Unreadable(PathBuf, io::Error),
    Unwritable(PathBuf, io::Error),
    Protected(PathBuf, Protection),
    InputRefused(InputError),
    AnswerRefused(LineError),
    AnswerIsProgram(PathBuf),
    NoAnswer,
}

/// Why an answer file is not to be blessed.
pub enum Protection {
    SharedAnswer,
    Input,
}

pub enum Remark {
    JudgeSuppliedAnswer,
    JudgeRefuses(InputError),
    /// No program can pass it on JO-EL, though the built-in judge does here.
    TooLargeForJoel,
    Warning(LineWarning),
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
            remarks: Vec::new(),
            foreign_file: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Bad(_) => Verdict::BadTest,
            Outcome::NotRun => Verdict::TimeLimit,
            Outcome::Blessed { .. } => Verdict::Accepted,
            Outcome::Graded(grade) => match grade.ending {
                Ending::OverOutput(_) => Verdict::OutputLimit,
                Ending::OverTime(_) => Verdict::TimeLimit,
                Ending::Failure(_) => Verdict::RuntimeError,
                Ending::Success if grade.is_pass() => Verdict::Accepted,
                Ending::Success => Verdict::WrongAnswer,
            },
        }
    }

    pub fn is_pass(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    pub fn grade(&self) -> Option<&Grade> {
        match &self.outcome {
            Outcome::Graded(grade) => Some(grade),
            _ => None,
        }
    }
}
