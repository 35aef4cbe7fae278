//! Finding a submission's program by trying its candidates, in one way for `check`, `stress` and
//! `mark`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use hangman_core::escape;

use super::{OnResult, Runner, TestResult, Verdict};
use crate::language::t;
use crate::program::{
    BuildError, Candidate, Contents, Group, JoelWarning, OtherFile, OtherKind, Program, Subject,
    Submission, check_machine, joel,
};
use crate::suite::Test;

pub const MOST_TRIED: usize = 10;

/// The program that counts, and how it did.
pub struct Tested {
    pub program: Arc<Program>,
    pub results: Vec<TestResult>,
}

impl Tested {
    pub fn joel_warnings(&self) -> Vec<JoelWarning> {
        self.program
            .sources()
            .map(joel::warnings)
            .unwrap_or_default()
    }

    /// How many tests play right, and then how many pass.
    fn rank(&self) -> (usize, usize) {
        let playing = self.results.iter().filter(|result| result.plays());
        let passing = self.results.iter().filter(|result| result.is_pass());
        (playing.count(), passing.count())
    }
}

/// What the search found beside the program, also where it could not test one.
#[derive(Default)]
pub struct Findings {
    /// The file that the program that counts starts in.
    pub entry: Option<PathBuf>,
    /// Other candidates, with another text, that play the first test right too.
    pub other_versions: Vec<PathBuf>,
    pub unopened_archives: Vec<PathBuf>,
    /// How many candidates were never tried, though none played the first test right.
    pub untried: usize,
    /// The first program to run out of time, and the index of that test.
    pub first_timeout: Option<(Arc<Program>, usize)>,
}

/// A candidate that was built, and its result on the first test.
struct Trial {
    program: Arc<Program>,
    first_result: TestResult,
}

/// Tests a subject, and shows `on_result` the results of the program that counts.
pub fn test(
    subject: Subject,
    tests: &[Test],
    runner: Runner,
    findings: &mut Findings,
    on_result: OnResult,
) -> Result<Tested> {
    match subject {
        Subject::Ready(program) => {
            let results = runner
                .with_program(&program)
                .run_all(tests, None, on_result)?;
            Ok(Tested {
                program: program.into(),
                results,
            })
        }
        Subject::Submission(submission) => {
            let mut search = Search {
                submission: &submission,
                tests,
                runner,
                findings,
            };
            let path = escape(&submission.name);
            search
                .run(on_result)
                .map_err(|error| match error.downcast_ref::<BuildError>() {
                    Some(error) => {
                        anyhow!(t!("cannot-build", path = path, reason = error.in_full()))
                    }
                    None => anyhow!(t!(
                        "cannot-test",
                        path = path,
                        reason = format!("{error:#}")
                    )),
                })
        }
    }
}

pub struct Search<'a> {
    pub submission: &'a Submission,
    /// At least one.
    pub tests: &'a [Test],
    pub runner: Runner<'a>,
    pub findings: &'a mut Findings,
}

impl Search<'_> {
    pub fn run(&mut self, on_result: OnResult) -> Result<Tested> {
        let contents = Contents::of(self.submission)?;
        let candidates = self
            .submission
            .candidates(&contents, &self.tests[0].problem);
        let Some(&(_, first)) = candidates.first() else {
            bail!(
                contents
                    .others
                    .first()
                    .map_or_else(|| t!("no-source"), OtherFile::advice)
            );
        };
        let archives = contents
            .others
            .iter()
            .filter(|other| other.kind == OtherKind::Archive);
        self.findings.unopened_archives = archives.map(|archive| archive.name.clone()).collect();
        self.findings.entry = Some(first.entry.name.clone());

        let mut right = Vec::new();
        let mut fallback = None;
        let mut last_group = Group::Likely;
        for &(group, candidate) in candidates.iter().take(MOST_TRIED) {
            if group != last_group && !right.is_empty() {
                break;
            }
            last_group = group;
            match self.try_candidate(candidate)? {
                Ok(trial) if trial.first_result.plays() => right.push(trial),
                // A likely program that this machine cannot build may well be the right one.
                Err(fault @ BuildError::Machine(_)) if group == Group::Likely => {
                    fallback = Some((candidate, Err(fault)))
                }
                outcome if fallback.is_none() => fallback = Some((candidate, outcome)),
                _ => {}
            }
        }
        if right.is_empty()
            && let Some((candidate, outcome)) = fallback
        {
            self.findings.entry = Some(candidate.entry.name.clone());
            self.findings.untried = candidates.len().saturating_sub(MOST_TRIED);
            if !matches!(outcome, Ok(_) | Err(BuildError::Machine(_))) {
                check_machine(candidate.language)?;
            }
            right.push(outcome?);
        }
        self.choose_best(right, on_result)
    }

    fn try_candidate(&mut self, candidate: Candidate) -> Result<Result<Trial, BuildError>> {
        let program = match self.submission.build(candidate) {
            Ok(executable) => Arc::new(Program::External(executable.into())),
            Err(error) => return Ok(Err(error)),
        };
        let first_result = self.runner.with_program(&program).run(&self.tests[0])?;
        self.note_timeout(&program, std::slice::from_ref(&first_result));
        Ok(Ok(Trial {
            program,
            first_result,
        }))
    }

    /// Runs all the tests on each, until one passes them all.
    fn choose_best(&mut self, trials: Vec<Trial>, on_result: OnResult) -> Result<Tested> {
        let programs: Vec<_> = trials.iter().map(|trial| trial.program.clone()).collect();
        let is_alone = trials.len() == 1;
        let mut best: Option<Tested> = None;
        for trial in trials {
            let tested = if is_alone {
                self.run_all(trial, on_result)?
            } else {
                self.run_all(trial, &mut |_, _| Ok(()))?
            };
            let passes_all = tested.results.iter().all(TestResult::is_pass);
            if best.as_ref().is_none_or(|best| tested.rank() > best.rank()) {
                best = Some(tested);
            }
            if passes_all {
                break;
            }
        }
        let best = best.with_context(|| t!("no-source"))?;
        if !is_alone {
            for (test, result) in self.tests.iter().zip(&best.results) {
                on_result(test, result)?;
            }
        }
        if let Some(chosen) = best.program.sources() {
            self.findings.entry = Some(chosen.entry().name.clone());
            let others = programs.iter().filter_map(|program| program.sources());
            let versions = others.filter(|other| other.is_other_version_of(chosen));
            self.findings.other_versions =
                versions.map(|other| other.entry().name.clone()).collect();
        }
        Ok(best)
    }

    /// The first failure with nothing printed is believed only if a known-good program works.
    fn run_all(&mut self, trial: Trial, on_result: OnResult) -> Result<Tested> {
        let program = trial.program;
        let mut unchecked_language = program.sources().map(|sources| sources.language);
        let mut on_checked_result = |test: &Test, result: &TestResult| {
            if result.failure().is_some_and(|failure| failure.is_silent)
                && let Some(language) = unchecked_language.take()
            {
                check_machine(language)?;
            }
            on_result(test, result)
        };
        let results = self.runner.with_program(&program).run_all(
            self.tests,
            Some(trial.first_result),
            &mut on_checked_result,
        )?;
        self.note_timeout(&program, &results);
        Ok(Tested { program, results })
    }

    fn note_timeout(&mut self, program: &Arc<Program>, results: &[TestResult]) {
        if let Some(index) = results
            .iter()
            .position(|result| result.verdict() == Verdict::TimeLimit)
        {
            self.findings
                .first_timeout
                .get_or_insert((program.clone(), index));
        }
    }
}
