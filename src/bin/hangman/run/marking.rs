//! A pupil's submission against the tests: the mark and the grade that it earns.

use std::mem;
use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::score::Score;
use super::selection::{self, Findings, Selection, Tested, Untested};
use super::{FinishedRun, Results, Runner, Verdict};
use crate::language::t;
use crate::paths::{FileId, natural_key, path_text, resolve_new};
use crate::program::{
    BuildError, Class, Confinement, JoelWarning, Program, Submission, Toolchains, read_class,
};
use crate::suite::Test;

/// Marks submissions, several at once if threads share it.
pub struct Marker<'a> {
    tests: &'a [Test],
    runner: Runner<'a>,
    toolchains: Toolchains,
    /// Each marking holds the read lock. A second try takes the write lock, so that it runs alone.
    machine: RwLock<()>,
}

pub struct Marking<'a> {
    pub tests: &'a [Test],
    /// An error here does not stop the marking of the other pupils.
    pub run: Result<FinishedRun, Untested>,
    pub joel_warnings: Vec<JoelWarning>,
    pub findings: Findings,
}

/// What a submission's row says of it.
#[derive(Clone, Copy, PartialEq)]
pub enum SubmissionVerdict {
    /// The verdict of its first failure, or `Accepted`.
    Tested(Verdict),
    CompileError,
    /// It could not be tested, and that is not known to be its author's fault.
    Unmarked,
}

impl<'a> Marker<'a> {
    pub fn new(tests: &'a [Test], runner: Runner<'a>, confinement: Confinement) -> Self {
        Self {
            tests,
            runner: Runner {
                finds_surplus: true,
                ..runner
            },
            toolchains: Toolchains::new(confinement),
            machine: RwLock::new(()),
        }
    }

    /// The other pupils' programs may have caused a shortage or a time-out. After a sign of a
    /// shortage, the submission is marked again alone. Each program's first time-out is tried again
    /// alone, and if one does not come again, so is the whole submission.
    pub fn mark(&self, submission: &Submission) -> Marking<'a> {
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let mut marking = self.mark_once(submission);
        drop(shared);
        let timeouts = mem::take(&mut marking.findings.timeouts);
        let may_be_disturbed =
            marking.findings.may_be_disturbed || marking.verdict() == SubmissionVerdict::Unmarked;
        if may_be_disturbed || !timeouts.is_empty() {
            let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
            let comes_again = |(program, index): (Arc<Program>, usize)| {
                let again = self.runner.run(&program, &self.tests[index]);
                again.is_ok_and(|result| result.verdict() == Verdict::TimeLimit)
            };
            if may_be_disturbed || !timeouts.into_iter().all(comes_again) {
                marking = self.toolchains.alone(|| self.mark_once(submission));
                // The programs hold temporary folders.
                marking.findings.timeouts.clear();
            }
        }
        marking
    }

    fn mark_once(&self, submission: &Submission) -> Marking<'a> {
        let Selection { tested, findings } = selection::search(
            submission,
            self.tests,
            self.runner,
            &self.toolchains,
            &mut |_, _| Ok(()),
        );
        Marking {
            tests: self.tests,
            joel_warnings: tested
                .as_ref()
                .map(Tested::joel_warnings)
                .unwrap_or_default(),
            run: tested.map(|tested| tested.run),
            findings,
        }
    }
}

impl Marking<'_> {
    /// The results, which are empty if the submission was not tested.
    pub fn results(&self) -> Results<'_> {
        match &self.run {
            Ok(run) => run.on(self.tests),
            Err(_) => Results {
                tests: self.tests,
                results: &[],
                pattern: None,
            },
        }
    }

    pub fn verdict(&self) -> SubmissionVerdict {
        match &self.run {
            Ok(_) => match self.results().first_failure() {
                Some((_, failure)) => SubmissionVerdict::Tested(failure.verdict()),
                None => SubmissionVerdict::Tested(Verdict::Accepted),
            },
            Err(Untested::Build(BuildError::Source { .. })) => SubmissionVerdict::CompileError,
            Err(
                Untested::Build(BuildError::Machine(_))
                | Untested::NoProgram(_)
                | Untested::Other(_),
            ) => SubmissionVerdict::Unmarked,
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

/// The class in `folder`, in order of name, with at least one submission. `out` must lie outside it.
pub fn class(folder: &Path, out: &Path) -> Result<Class> {
    let path = &path_text(folder);
    let mut class = read_class(folder)?;
    ensure!(
        !class.submissions.is_empty(),
        t!("no-submissions", path = path)
    );
    let class_id = FileId::of(folder);
    let is_inside = resolve_new(out)
        .ancestors()
        .any(|folder| FileId::of(folder) == class_id);
    ensure!(!is_inside, t!("output-inside-class", path = path));
    sort_by_name(&mut class.submissions);
    Ok(class)
}
