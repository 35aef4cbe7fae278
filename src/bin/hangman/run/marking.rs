//! A pupil's submission against the tests, and the mark that it earns.

use std::num::NonZeroUsize;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Runner, TestResult};
use crate::paths::natural_key;
use crate::program::{BuildError, Program, Submission};
use crate::suite::Test;

pub enum Marking {
    Tested(Vec<TestResult>),
    Unbuilt(BuildError),
    /// It was built, and then could not be run.
    Untestable(anyhow::Error),
}

impl Marking {
    /// Nothing that goes wrong here is a reason to stop marking the others.
    pub fn of(submission: &Submission, tests: &[Test], runner: &Runner) -> Self {
        match submission.build().map(Program::External) {
            Ok(program) => {
                let runner = Runner {
                    program: &program,
                    ..*runner
                };
                runner
                    .run_all(tests, NonZeroUsize::MIN, |_, _| {})
                    .map_or_else(Self::Untestable, Self::Tested)
            }
            Err(error) => Self::Unbuilt(error),
        }
    }

    pub fn results(&self) -> &[TestResult] {
        match self {
            Self::Tested(results) => results,
            _ => &[],
        }
    }

    pub fn passed(&self) -> usize {
        self.results()
            .iter()
            .filter(|result| result.is_pass())
            .count()
    }

    /// From 0 to 100, or `None` if the teacher must look.
    pub fn mark(&self) -> Option<usize> {
        match self {
            Self::Tested(results) => {
                (200 * self.passed() + results.len()).checked_div(2 * results.len())
            }
            Self::Unbuilt(
                BuildError::Rejected(_) | BuildError::TooSlow(_) | BuildError::NoMainClass,
            ) => Some(0),
            _ => None,
        }
    }
}

/// As a class list has them: Àlex stands among the other As.
pub fn sort_by_name(submissions: &mut [Submission]) {
    submissions.sort_by_cached_key(|submission| {
        let letters = submission
            .name
            .nfd()
            .filter(|character| !is_combining_mark(*character));
        let plain: String = letters.flat_map(char::to_lowercase).collect();
        (
            natural_key(plain.as_bytes()),
            natural_key(submission.id.as_bytes()),
        )
    });
}
