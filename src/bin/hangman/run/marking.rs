//! A pupil's submission against the tests: the mark and the grade that it earns.

use std::path::Path;
use std::sync::{PoisonError, RwLock};

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::score::{Grade, Score};
use super::selection::{self, Findings, Selection, Tested};
use super::{Results, Runner, TestResult, Verdict};
use crate::language::t;
use crate::paths::{FileId, natural_key, path_text, resolve_new};
use crate::program::{BuildError, JoelWarning, Submission, submissions_in};
use crate::suite::Test;

/// Marks submissions, several at once if threads share it.
pub struct Marker<'a> {
    tests: &'a [Test],
    runner: Runner<'a>,
    /// It is shared while a pupil is marked, and taken whole to run one with nothing else running.
    machine: RwLock<()>,
}

pub struct Marking<'a> {
    pub tests: &'a [Test],
    /// Nothing that went wrong here is a reason to stop marking the others.
    pub results: Result<Vec<TestResult>>,
    pub joel_warnings: Vec<JoelWarning>,
    pub findings: Findings,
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

impl<'a> Marker<'a> {
    pub fn new(tests: &'a [Test], runner: Runner<'a>) -> Self {
        Self {
            tests,
            runner,
            machine: RwLock::new(()),
        }
    }

    /// A time-out may be the doing of the other pupils' programs, so the first is tried again alone.
    pub fn mark(&self, submission: &Submission) -> Marking<'a> {
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let mut marking = self.mark_once(submission);
        drop(shared);
        if let Some((program, index)) = marking.findings.first_timeout.take() {
            let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
            let again = self.runner.run(&program, &self.tests[index]);
            if again.is_ok_and(|result| result.verdict() != Verdict::TimeLimit) {
                marking = self.mark_once(submission);
                marking.findings.first_timeout = None;
            }
        }
        marking
    }

    fn mark_once(&self, submission: &Submission) -> Marking<'a> {
        let Selection { tested, findings } =
            selection::search(submission, self.tests, self.runner, &mut |_, _| Ok(()));
        Marking {
            tests: self.tests,
            joel_warnings: tested
                .as_ref()
                .map(Tested::joel_warnings)
                .unwrap_or_default(),
            results: tested.map(|tested| tested.results),
            findings,
        }
    }
}

impl Marking<'_> {
    /// Without a result if it was not tested.
    pub fn results(&self) -> Results<'_> {
        Results {
            tests: self.tests,
            results: self.results.as_deref().unwrap_or_default(),
        }
    }

    pub fn verdict(&self) -> SubmissionVerdict {
        match &self.results {
            Ok(_) => match self.results().first_failure() {
                Some((_, failure)) => SubmissionVerdict::Tested(failure.verdict()),
                None => SubmissionVerdict::Tested(Verdict::Accepted),
            },
            Err(error) => match error.downcast_ref() {
                Some(BuildError::Source { .. }) => SubmissionVerdict::CompileError,
                _ => SubmissionVerdict::Unmarked,
            },
        }
    }

    /// The share of tests passed, from 0 to 100, rounded half up.
    pub fn mark(&self) -> Option<usize> {
        let tests = self.tests.len();
        let mark = (200 * self.results().passed() + tests) / (2 * tests).max(1);
        (self.verdict() != SubmissionVerdict::Unmarked).then_some(mark)
    }

    pub fn score(&self) -> Score {
        Score::of(self.results())
    }

    pub fn grade(&self) -> Option<Grade> {
        self.mark().map(|_| self.score().grade())
    }
}

/// Sorts as a class list does: Àlex stands among the other As.
fn sort_by_name(submissions: &mut [Submission]) {
    submissions.sort_by_cached_key(|submission| {
        let letters = submission
            .owner
            .name
            .nfd()
            .filter(|character| !is_combining_mark(*character));
        let plain: String = letters.flat_map(char::to_lowercase).collect();
        (
            natural_key(plain.as_bytes()),
            natural_key(submission.owner.id.as_bytes()),
        )
    });
}

/// The submissions in `class`, in order of name, and at least one. `out` must lie outside it.
pub fn submissions(class: &Path, out: &Path) -> Result<Vec<Submission>> {
    let path = &path_text(class);
    let mut submissions = submissions_in(class)?;
    ensure!(!submissions.is_empty(), t!("no-submissions", path = path));
    let class_id = FileId::of(class);
    let is_inside = resolve_new(out)
        .ancestors()
        .any(|folder| FileId::of(folder) == class_id);
    ensure!(!is_inside, t!("output-inside-class", path = path));
    sort_by_name(&mut submissions);
    Ok(submissions)
}
