//! Finding a submission's program by trying its candidates, in one way for `check`, `stress` and
//! `mark`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use hangman_core::escape;

use super::{OnResult, Runner, TestResult, Verdict};
use crate::language::{short_list, t};
use crate::paths::path_text;
use crate::program::{
    BuildError, Candidate, Contents, Group, JoelWarning, Origin, OtherFile, OtherKind, Program,
    Subject, Submission, candidates, check_machine, joel, rules_out_others,
};
use crate::suite::Test;

const MOST_TRIED: usize = 10;
const FILES_NAMED: usize = 3;

pub struct Selection {
    pub tested: Result<Tested>,
    pub findings: Findings,
}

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
    /// Reasons to think that another file, or other files, should have been tested.
    pub doubts: Vec<String>,
    /// The first program to run out of time, and the index of that test.
    pub first_timeout: Option<(Arc<Program>, usize)>,
}

/// A candidate that was built, and its result on the first test.
struct Trial {
    entry: PathBuf,
    program: Arc<Program>,
    first_result: TestResult,
}

/// Tests a subject, and shows `on_result` the results of the program that counts.
pub fn test(subject: Subject, tests: &[Test], runner: Runner, on_result: OnResult) -> Selection {
    let submission = match subject {
        Subject::Submission(submission) => submission,
        Subject::Ready(program) => {
            let results = runner.run_all(&program, tests, None, on_result);
            let tested = results.map(|results| Tested {
                program: program.into(),
                results,
            });
            return Selection {
                tested,
                findings: Findings::default(),
            };
        }
    };
    let Selection { tested, findings } = search(&submission, tests, runner, on_result);
    let path = escape(&submission.owner.name);
    let tested = tested.map_err(|error| match error.downcast_ref::<BuildError>() {
        Some(error) => anyhow!(t!("cannot-build", path = path, reason = error.in_full())),
        None => anyhow!(t!(
            "cannot-test",
            path = path,
            reason = format!("{error:#}")
        )),
    });
    Selection { tested, findings }
}

/// There must be a test. An error may be a [`BuildError`].
pub fn search(
    submission: &Submission,
    tests: &[Test],
    runner: Runner,
    on_result: OnResult,
) -> Selection {
    let mut search = Search {
        submission,
        tests,
        runner,
        findings: Findings::default(),
    };
    let tested = search.run(on_result);
    Selection {
        tested,
        findings: search.findings,
    }
}

struct Search<'a> {
    submission: &'a Submission,
    tests: &'a [Test],
    runner: Runner<'a>,
    findings: Findings,
}

impl Search<'_> {
    fn run(&mut self, on_result: OnResult) -> Result<Tested> {
        let contents = self.submission.contents()?;
        let trials = self.try_candidates(&contents)?;
        let tested = self.choose_best(trials, on_result)?;
        // Python finds out only when it runs that a module is missing.
        let stderr = tested.results[0]
            .failure()
            .map(|failure| String::from_utf8_lossy(&failure.stderr));
        if matches!(self.submission.origin, Origin::Named { .. })
            && stderr.is_some_and(|stderr| stderr.contains("ModuleNotFoundError"))
        {
            self.findings.doubts.push(t!("name-the-folder"));
        }
        Ok(tested)
    }

    /// Those that play the first test right, or else the likeliest.
    fn try_candidates(&mut self, contents: &Contents) -> Result<Vec<Trial>> {
        let problem = &self.tests[0].problem;
        let candidates = candidates(&contents.sources, problem);
        let mut right = Vec::new();
        let mut fallback = None;
        let mut tried: &[(Group, Candidate)] = &[];
        for (index, &(group, candidate)) in candidates.iter().enumerate().take(MOST_TRIED) {
            let is_new_group = tried.last().is_some_and(|(last, _)| *last != group);
            if is_new_group
                && (!right.is_empty()
                    || tried.iter().any(|(_, one)| rules_out_others(*one, problem)))
            {
                break;
            }
            tried = &candidates[..=index];
            match self.try_candidate(candidate, contents)? {
                Ok(trial) if trial.first_result.plays() => right.push(trial),
                // A likely program that this machine cannot build may well be the right one.
                Err(fault @ BuildError::Machine(_)) if group == Group::Likely => {
                    fallback = Some((group, candidate, Err(fault)))
                }
                outcome if fallback.is_none() => fallback = Some((group, candidate, outcome)),
                _ => {}
            }
        }
        let other = contents.others.first();
        // Where nothing else looks like the program, the file that cannot be read may be it.
        let may_hide_program = other.is_some_and(OtherFile::is_unusable);
        let fallback = fallback.filter(|(group, ..)| *group == Group::Likely || !may_hide_program);
        if right.is_empty() && fallback.is_none() {
            bail!(other.map_or_else(|| t!("no-source"), OtherFile::advice));
        }
        let unopened = contents
            .others
            .iter()
            .filter(|other| other.is_unusable() || other.kind == OtherKind::Archive);
        if let Some(files) = first_files(unopened.map(|other| &other.name)) {
            self.findings
                .doubts
                .push(t!("unopened-archives", files = files));
        }
        if right.is_empty()
            && let Some((_, candidate, outcome)) = fallback
        {
            self.findings.entry = Some(candidate.entry.name.clone());
            if let count @ 1.. = candidates.len() - tried.len() {
                self.findings.doubts.push(t!("untried", count = count));
            }
            if !matches!(outcome, Ok(_) | Err(BuildError::Machine(_))) {
                check_machine(candidate.language)?;
            }
            right.push(outcome?);
        }
        Ok(right)
    }

    fn try_candidate(
        &mut self,
        candidate: Candidate,
        contents: &Contents,
    ) -> Result<Result<Trial, BuildError>> {
        let program = match self.submission.build(candidate, contents) {
            Ok(executable) => Arc::new(Program::External(executable.into())),
            Err(error) => return Ok(Err(error)),
        };
        let first_result = self.runner.run(&program, &self.tests[0])?;
        self.note_timeout(&program, std::slice::from_ref(&first_result));
        Ok(Ok(Trial {
            entry: candidate.entry.name.clone(),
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
            let entry = trial.entry.clone();
            self.findings.entry.get_or_insert_with(|| entry.clone());
            let tested = if is_alone {
                self.run_all(trial, on_result)?
            } else {
                self.run_all(trial, &mut |_, _| Ok(()))?
            };
            let passes_all = tested.results.iter().all(TestResult::is_pass);
            if best.as_ref().is_none_or(|best| tested.rank() > best.rank()) {
                self.findings.entry = Some(entry);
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
            let others = programs.iter().filter_map(|program| program.sources());
            let versions = others.filter(|other| other.is_other_version_of(chosen));
            if let Some(files) = first_files(versions.map(|other| &other.entry().name)) {
                self.findings
                    .doubts
                    .push(t!("other-versions", files = files));
            }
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
        let results = self.runner.run_all(
            &program,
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

/// `None` if there are none.
fn first_files<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Option<String> {
    let names: Vec<_> = paths.map(|path| path_text(path)).collect();
    (!names.is_empty()).then(|| short_list(names.into_iter(), FILES_NAMED))
}
