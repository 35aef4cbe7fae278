//! A pupil's submission against the tests, and the mark that it earns.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Runner, TestResult, Verdict};
use crate::paths::{FileId, natural_key, path_text, resolve_new};
use crate::program::{BuildError, Program, Submission};
use crate::suite::Test;

pub enum Marking {
    Tested(Vec<TestResult>),
    Unbuilt(BuildError),
    /// It was built, and then could not be run.
    Untestable(anyhow::Error),
}

/// What a submission's row says of it.
#[derive(Clone, Copy, PartialEq)]
pub enum SubmissionVerdict {
    /// That of its first failure, if it has one.
    Tested(Verdict),
    CompileError,
    /// The teacher must look.
    Unmarked,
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

    pub fn verdict(&self) -> SubmissionVerdict {
        match self {
            Self::Tested(results) => {
                let failure = results.iter().find(|result| !result.is_pass());
                SubmissionVerdict::Tested(failure.map_or(Verdict::Accepted, TestResult::verdict))
            }
            Self::Unbuilt(
                BuildError::Rejected(_) | BuildError::TooSlow(_) | BuildError::NoMainClass,
            ) => SubmissionVerdict::CompileError,
            _ => SubmissionVerdict::Unmarked,
        }
    }

    /// The share of tests passed, from 0 to 100, rounded half up.
    pub fn mark(&self) -> Option<usize> {
        let tests = self.results().len();
        match self.verdict() {
            SubmissionVerdict::Tested(_) => (200 * self.passed() + tests).checked_div(2 * tests),
            SubmissionVerdict::CompileError => Some(0),
            SubmissionVerdict::Unmarked => None,
        }
    }
}

/// Sorts as a class list does: Àlex stands among the other As.
fn sort_by_name(submissions: &mut [Submission]) {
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

/// The submissions in `class`, in order of name, and at least one. `out` must lie outside it.
pub fn submissions(class: &Path, out: &Path) -> Result<Vec<Submission>> {
    let name = path_text(class);
    let mut submissions =
        Submission::all_in(class).with_context(|| format!("cannot read the folder {name}"))?;
    ensure!(!submissions.is_empty(), "no submissions found in {name}");
    let class_id = FileId::of(class);
    let is_inside = resolve_new(out)
        .ancestors()
        .any(|folder| FileId::of(folder) == class_id);
    ensure!(
        !is_inside,
        "--out must lie outside {name}, which is never changed"
    );
    sort_by_name(&mut submissions);
    Ok(submissions)
}
