//! `hangman check`: test files or the built-in rules, against a program or the built-in judge.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use anyhow::Result;

use super::options::{self, Grading, Jobs, PedanticFlag, ProblemFlag};
use crate::cleanup;
use crate::paths;
use crate::report::{self, ReportFile, Results, text};
use crate::run::{Blesser, Runner};
use crate::suite::{Test, discover, rules};
use crate::terminal;
use crate::terminal::paint::Painter;
use crate::terminal::progress::Progress;
use crate::terminal::stdio::Output;

#[derive(clap::Args)]
pub struct Args {
    /// An input such as NAME.in, or a folder to search for inputs and their answers; without one, the built-in rules
    #[arg(value_name = "PATH", required_unless_present = "command")]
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
    #[command(flatten)]
    jobs: Jobs,
    /// Also write the results to this file: JSON for .json, JUnit for .xml; may be repeated
    #[arg(long = "report", value_name = "FILE")]
    reports: Vec<PathBuf>,
    /// The program to test and its arguments, or its source file; without one, the built-in judge
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Returns whether every test passed.
pub fn run(args: &Args) -> Result<bool> {
    cleanup::on_signal()?;
    let reports = args.reports.iter().map(|path| ReportFile::prepare(path));
    let reports = reports.collect::<Result<Vec<_>, _>>()?;
    let (tests, program) = (&tests(args)?, options::program(&args.command)?);
    let blesser = args.bless.then(|| Blesser::new(tests));
    let runner = Runner {
        strict: args.strict,
        blesser: blesser.as_ref(),
        ..args.grading.runner(&program)
    };

    let (mut output, painter) = (Output::default(), Painter::for_stream(&io::stdout()));
    let progress = Progress::new(tests.len() as u64);
    let results = runner.run_all(tests, args.jobs.count(), |test, result| {
        progress.advance();
        if test.rule.is_none() {
            progress.suspend(|| output.write(text::result(test, result, painter).as_bytes()));
        }
    })?;
    drop(progress);

    let results = Results {
        tests,
        results: &results,
    };
    if args.paths.is_empty() {
        output.write(report::rules::render(results, painter).as_bytes());
    }
    output.write(text::summary(results).as_bytes());
    text::encoding_warning(results)
        .into_iter()
        .for_each(terminal::warning);
    reports
        .into_iter()
        .try_for_each(|report| report.write(results))?;
    output.finish()?;
    Ok(results.failed() == 0)
}

fn tests(args: &Args) -> Result<Vec<Test>> {
    match args.paths.is_empty() {
        true => rules::tests(
            &args.problem.for_the_rules()?,
            args.pedantry.pedantic,
            Some(rules::DEFAULT_SEED),
        ),
        false => discover::tests(
            &paths::expand_wildcards(&args.paths)?,
            args.problem.given()?,
            &report::notices::print,
        ),
    }
}
