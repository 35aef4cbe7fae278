//! Building and running a submission's candidates. `choice.rs` decides what follows from it.

use std::slice;
use std::sync::Arc;

use anyhow::Result;

use super::choice::{self, CandidateStatus, Record};
use super::{Findings, Selection, Tested, Untested};
use crate::language::t;
use crate::program::{
    BuildError, Candidate, Contents, Group, Obstacle, Origin, OtherFile, OtherKind, Program,
    Sources, Submission, Toolchains, candidates, rules_out_others,
};
use crate::run::{Doubt, OnResult, Runner, TestResult, Verdict};
use crate::suite::Test;
use crate::terminal::printable::says;

/// Finds the program of a submission, and tests it. `tests` must not be empty.
pub fn search(
    submission: &Submission,
    tests: &[Test],
    runner: Runner,
    toolchains: &Toolchains,
    on_result: OnResult,
) -> Selection<Untested> {
    let mut search = Search {
        submission,
        tests,
        runner,
        toolchains,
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
    toolchains: &'a Toolchains,
    findings: Findings,
}

/// A candidate that was tried.
struct Tried<'a> {
    candidate: Candidate<'a>,
    built: Result<Built, BuildError>,
}

struct Built {
    program: Arc<Program>,
    first_result: TestResult,
}

impl Tried<'_> {
    fn status(&self) -> CandidateStatus {
        match &self.built {
            Ok(built) if built.first_result.plays() => CandidateStatus::Plays,
            Ok(_) => CandidateStatus::PlaysWrong,
            Err(BuildError::Source { .. }) => CandidateStatus::DoesNotBuild,
            Err(BuildError::Machine(fault)) => CandidateStatus::MachineFault(fault.clone()),
        }
    }

    fn obstacle(&self) -> Option<&Obstacle> {
        match &self.built {
            Ok(built) => built.first_result.obstacle(),
            Err(BuildError::Source { obstacle, .. }) => obstacle.as_ref(),
            Err(BuildError::Machine(_)) => None,
        }
    }
}

impl Search<'_> {
    fn run(&mut self, on_result: OnResult) -> Result<Tested, Untested> {
        let contents = self.submission.contents()?;
        let candidates = candidates(&contents.sources, &self.tests[0].problem);
        let (mut records, tried) = self.try_candidates(&candidates, &contents)?;
        let other = contents.others.first();
        let has_unreadable_file = other.is_some_and(OtherFile::is_unusable);
        self.findings.may_be_disturbed |= has_unreadable_file;
        let chosen = choice::finalists(&records, has_unreadable_file);
        if chosen.is_empty() {
            let advice = other.map_or_else(|| t!("no-source"), OtherFile::advice);
            return Err(Untested::NoProgram(advice));
        }
        self.note_unopened(&contents);

        let finalists = (0..).zip(tried).filter(|(index, _)| chosen.contains(index));
        let tested = self.choose_best(finalists.map(|(_, one)| one).collect(), on_result);
        let fails_a_test = tested.as_ref().is_ok_and(|tested| !tested.passes_all());
        if fails_a_test {
            find_broken_compilers(&mut records, &candidates, self.toolchains);
        }
        self.findings.may_be_disturbed |= records
            .iter()
            .any(|record| matches!(record.status, CandidateStatus::MachineFault(_)));
        self.findings
            .doubts
            .extend(choice::doubts(&records, fails_a_test));
        let tested = tested?;
        self.note_missing_module(&tested.run.results[0]);
        Ok(tested)
    }

    /// Gives a record for every candidate. Those that were tried are the first ones.
    fn try_candidates<'c>(
        &mut self,
        candidates: &[(Group, Candidate<'c>)],
        contents: &Contents,
    ) -> Result<(Vec<Record>, Vec<Tried<'c>>)> {
        let mut records = Vec::new();
        let mut all_tried = Vec::new();
        for &(group, candidate) in candidates {
            let mut status = CandidateStatus::NotTried;
            if choice::is_worth_trying(group, &records) {
                let tried = self.try_candidate(candidate, contents)?;
                status = tried.status();
                self.note_obstacle(tried.obstacle(), group);
                if let (Group::Likely, Ok(built)) = (group, &tried.built) {
                    self.note_reach(&built.program, slice::from_ref(&built.first_result));
                }
                all_tried.push(tried);
            }
            records.push(Record {
                file: candidate.entry.name.clone(),
                group,
                rules_out_others: rules_out_others(candidate, &self.tests[0].problem),
                status,
            });
        }
        Ok((records, all_tried))
    }

    fn try_candidate<'c>(
        &mut self,
        candidate: Candidate<'c>,
        contents: &Contents,
    ) -> Result<Tried<'c>> {
        let built = match self.submission.build(candidate, contents, self.toolchains) {
            Ok(executable) => {
                let program = Arc::new(Program::External(executable.into()));
                let first_result = self.runner.run(&program, &self.tests[0])?;
                self.note_timeout(&program, slice::from_ref(&first_result));
                Ok(Built {
                    program,
                    first_result,
                })
            }
            Err(error) => Err(error),
        };
        Ok(Tried { candidate, built })
    }

    /// Runs all the tests on each finalist, until one passes them all.
    fn choose_best(
        &mut self,
        finalists: Vec<Tried>,
        on_result: OnResult,
    ) -> Result<Tested, Untested> {
        let built = finalists.iter().filter_map(|one| one.built.as_ref().ok());
        let programs: Vec<_> = built.map(|built| built.program.clone()).collect();
        let is_alone = finalists.len() == 1;
        let mut best: Option<Tested> = None;
        for finalist in finalists {
            let entry = &finalist.candidate.entry.name;
            self.findings.entry.get_or_insert_with(|| entry.clone());
            let tested = if is_alone {
                self.run_all(finalist, on_result)?
            } else {
                self.run_all(finalist, &mut |_, _| Ok(()))?
            };
            let passes_all = tested.passes_all();
            if best.as_ref().is_none_or(|best| tested.rank() > best.rank()) {
                self.findings.entry = Some(entry.clone());
                best = Some(tested);
            }
            if passes_all {
                break;
            }
        }
        let best = best.ok_or_else(|| Untested::NoProgram(t!("no-source")))?;
        if !is_alone {
            for (test, result) in self.tests.iter().zip(&best.run.results) {
                on_result(test, result)?;
            }
        }
        self.note_other_versions(&best.program, &programs);
        Ok(best)
    }

    /// A failed build, or the first failure with nothing printed, is believed only if a known-good
    /// program works on this machine.
    fn run_all(&mut self, finalist: Tried, on_result: OnResult) -> Result<Tested, Untested> {
        let language = finalist.candidate.language;
        if finalist.status() == CandidateStatus::DoesNotBuild {
            self.toolchains.check(language)?;
        }
        let Built {
            program,
            first_result,
        } = finalist.built?;
        let mut unchecked_language = Some(language);
        let mut on_checked_result = |test: &Test, result: &TestResult| {
            if result
                .failed_run()
                .is_some_and(|failed_run| failed_run.is_silent)
                && let Some(language) = unchecked_language.take()
            {
                self.toolchains.check(language)?;
            }
            on_result(test, result)
        };
        let run = self.runner.run_all(
            &program,
            self.tests,
            Some(first_result),
            &mut on_checked_result,
        )?;
        self.note_timeout(&program, &run.results);
        self.note_reach(&program, &run.results);
        for result in &run.results {
            self.note_obstacle(result.obstacle(), Group::Likely);
        }
        Ok(Tested { program, run })
    }

    /// Another exercise in the project may name any path, and is no reason for a doubt.
    fn note_obstacle(&mut self, obstacle: Option<&Obstacle>, group: Group) {
        self.findings.may_be_disturbed |= obstacle.is_some_and(Obstacle::is_temporary);
        if group == Group::Likely {
            self.findings.obstacles.extend(obstacle.cloned());
        }
    }

    fn note_reach(&mut self, program: &Program, results: &[TestResult]) {
        if self.toolchains.is_sandbox()
            && !results.iter().all(TestResult::is_pass)
            && let Some(name) = program.sources().and_then(Sources::reach_outside)
        {
            self.findings.reach_outside.get_or_insert(name);
        }
    }

    fn note_timeout(&mut self, program: &Arc<Program>, results: &[TestResult]) {
        let timeouts = &mut self.findings.timeouts;
        let is_timeout = |result: &TestResult| result.verdict() == Verdict::TimeLimit;
        if let Some(index) = results.iter().position(is_timeout)
            && !timeouts
                .iter()
                .any(|(known, _)| Arc::ptr_eq(known, program))
        {
            timeouts.push((program.clone(), index));
        }
    }

    fn note_unopened(&mut self, contents: &Contents) {
        let is_unopened =
            |other: &&OtherFile| other.is_unusable() || other.kind == OtherKind::Archive;
        let unopened = contents.others.iter().filter(is_unopened);
        let files: Vec<_> = unopened.map(|other| other.name.clone()).collect();
        if !files.is_empty() {
            self.findings.doubts.push(Doubt::Unopened(files));
        }
    }

    fn note_other_versions(&mut self, chosen: &Program, finalists: &[Arc<Program>]) {
        let Some(chosen) = chosen.sources() else {
            return;
        };
        let others = finalists.iter().filter_map(|program| program.sources());
        let versions = others.filter(|other| other.is_other_version_of(chosen));
        let files: Vec<_> = versions.map(|other| other.entry().name.clone()).collect();
        if !files.is_empty() {
            self.findings.doubts.push(Doubt::OtherVersions(files));
        }
    }

    /// Python finds out only when it runs that a module is missing.
    fn note_missing_module(&mut self, first_result: &TestResult) {
        if matches!(self.submission.origin, Origin::Named { .. })
            && first_result.verdict() == Verdict::RuntimeError
            && says(&first_result.stderr, &["ModuleNotFoundError"])
        {
            self.findings.doubts.push(Doubt::MissingModule);
        }
    }
}

/// A broken compiler rejects every program. So a compiler that rejected a likely candidate, and
/// built no other, is tried once on a known-good program.
fn find_broken_compilers(
    records: &mut [Record],
    candidates: &[(Group, Candidate)],
    toolchains: &Toolchains,
) {
    let mut checked = Vec::new();
    for (record, (_, candidate)) in records.iter().zip(candidates) {
        if matches!(
            record.status,
            CandidateStatus::Plays | CandidateStatus::PlaysWrong
        ) {
            checked.push(candidate.language.id);
        }
    }
    for (record, (_, candidate)) in records.iter_mut().zip(candidates) {
        let language = candidate.language;
        if record.group == Group::Likely
            && record.status == CandidateStatus::DoesNotBuild
            && !checked.contains(&language.id)
        {
            checked.push(language.id);
            if let Err(fault) = toolchains.check(language) {
                record.status = CandidateStatus::MachineFault(fault.to_string());
            }
        }
    }
}
