//! `hangman check`: test files or the built-in rules, against a program or the built-in judge.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::options::{Grading, Jobs, LanguageFlag, PedanticFlag, ProblemFlag, tests_in};
use super::usage;
use crate::cleanup;
use crate::language::t;
use crate::paths;
use crate::program::Subject;
use crate::report::{Audience, CheckedRun, ReportFiles, View, notices, screen, text};
use crate::run::selection::{self, Selection};
use crate::run::{Outcome, Runner, TestResult, WriteGuard};
use crate::suite::discover::Found;
use crate::suite::discover::unused::{OtherUses, Unused, UnusedKind, paths_of};
use crate::suite::rules;
use crate::terminal;
use crate::terminal::paint::Painter;
use crate::terminal::progress::Progress;
use crate::terminal::stdio::Output;

#[derive(clap::Args)]
pub struct Args {
    /// An input such as NAME.in, or a folder to search for inputs and their answers; without one, the built-in rules
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    grading: Grading,
    #[command(flatten)]
    problem: ProblemFlag,
    #[command(flatten)]
    pedantry: PedanticFlag,
    /// Write each missing or failing answer from the built-in judge
    #[arg(long, conflicts_with = "command")]
    bless: bool,
    /// Fail every input that `hangman --strict` refuses
    #[arg(long)]
    strict: bool,
    /// Fail if a file looks like a part of a test and no test uses it, or if a folder is empty
    #[arg(long)]
    deny_unused: bool,
    /// Print nothing for a test that passes with no warning and was not blessed
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Also write the results to this file: JSON for .json, JUnit for .xml; may be repeated
    #[arg(long = "report", value_name = "FILE")]
    pub(super) reports: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) language: LanguageFlag,
    /// The program to test and its arguments, or its source file, folder or zip; without one, the built-in judge
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Returns whether every test passed, and no unused file was denied.
pub fn run(args: &Args) -> Result<bool> {
    ReportFiles::remove_earlier(&args.reports)?;
    ensure!(
        !args.paths.is_empty() || !args.command.is_empty(),
        t!("nothing-to-check")
    );
    ensure!(
        !args.command.is_empty() || !usage::ends_in_dashes(),
        t!("nothing-after-dashes")
    );
    cleanup::on_signal()?;
    let Found { tests, unused, .. } = find_tests(args)?;
    let guard = WriteGuard::new(&tests, args.problem.problem.as_deref(), &args.command);
    let reports = ReportFiles::prepare(&args.reports, &guard)?;
    let subject = Subject::of_command(&args.command)?;
    usage::note_late_options("check", &args.command);
    let runner = Runner {
        jobs: args.jobs.count(),
        strict: args.strict,
        blesser: args.bless.then_some(&guard),
        ..args.grading.runner()
    };

    let mut output = Output::default();
    let audience = match &subject {
        Subject::Ready(program) => Audience::of(program),
        Subject::Submission(_) => Audience::Tester,
    };
    let view = View::new(audience, Painter::for_stream(&io::stdout()));
    let progress = Progress::new(tests.len() as u64);
    let Selection { tested, findings } =
        selection::test(subject, &tests, runner, &mut |test, result| {
            progress.advance();
            if test.rule.is_none() && (!args.quiet || is_noteworthy(result)) {
                progress.suspend(|| output.write(text::result(test, result, view).as_bytes()));
            }
            Ok(())
        });
    drop(progress);
    notices::findings(&findings, &args.command);
    let tested = tested?;

    let results = tested.run.on(&tests);
    let ending = [
        screen::conclusion(results, view),
        screen::failures_again(results, audience),
        screen::totals(results),
    ];
    output.write(ending.concat().as_bytes());
    terminal::write_stderr(&notices::joel_warnings(&tested.joel_warnings()));
    notices::encoded_file(results);
    let denied = if args.deny_unused { unused } else { Vec::new() };
    if !denied.is_empty() {
        terminal::error(t!(
            "unused-denied",
            files = paths::file_list(&paths_of(&denied))
        ));
    }
    notices::carriage_returns(results);
    let can_mend = |(test, result)| guard.can_mend(test, result);
    if audience == Audience::Golden && !args.bless && results.iter().any(can_mend) {
        notices::stripped_spaces(results);
        terminal::note(usage::bless_advice());
    }
    // A log that cannot be written is status 2, which must leave no report.
    output.finish()?;
    reports.write(CheckedRun {
        results,
        tested: &tested,
        findings: &findings,
        denied: &denied,
    })?;
    Ok(results.failed() == 0 && denied.is_empty())
}

fn is_noteworthy(result: &TestResult) -> bool {
    !result.is_pass()
        || !result.warnings.is_empty()
        || matches!(result.outcome, Outcome::Blessed { .. })
}

fn find_tests(args: &Args) -> Result<Found> {
    if args.paths.is_empty() {
        let problem = args.problem.for_the_rules(&args.command)?;
        return Ok(Found {
            tests: rules::tests(&problem, args.pedantry.pedantic, Some(rules::DEFAULT_SEED))?,
            ..Found::default()
        });
    }
    let paths = paths::expand_wildcards(&args.paths)?;
    let other_uses = OtherUses {
        command: &args.command,
        reports: &args.reports,
        blesses: args.bless,
    };
    let found = tests_in(&paths, &args.problem, args.grading.comparison, other_uses)?;
    if !found.tests.is_empty() {
        // A shell's `t/*` lists everything, with tests or without. But an empty folder there may
        // be a submodule that was not fetched.
        let is_empty = |path: &Path| {
            let is_it = |one: &Unused| one.kind == UnusedKind::EmptyFolder && one.path == path;
            found.unused.iter().any(is_it)
        };
        let mut barren = found.barren.clone();
        barren.retain(|path| is_empty(path) || !usage::is_in_listing(path, &paths));
        ensure!(
            barren.is_empty(),
            t!("no-tests", paths = paths::file_list(&barren))
        );
        return Ok(found);
    }
    let no_tests = t!("no-tests", paths = paths::file_list(&paths));
    match &paths[..] {
        [folder] if folder.is_dir() && args.command.is_empty() => {
            bail!("{no_tests}\n{}", usage::folder_as_project(folder))
        }
        _ => bail!(no_tests),
    }
}
