//! `hangman check`: test files against the built-in judge, or against a program.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};

use super::options::{Grading, Jobs, ProblemFlag};
use crate::cleanup;
use crate::program::{Launcher, Program};
use crate::report::{ReportFile, Results, text};
use crate::run::{Blesser, Runner, parallel};
use crate::suite::folder;
use crate::terminal::message;
use crate::terminal::paint::Painter;
use crate::terminal::stdio::Output;
use crate::tool_error::ToolError;

#[derive(clap::Args)]
pub struct Args {
    /// An input such as NAME.in, or a folder to search for inputs and their answers
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    grading: Grading,
    #[command(flatten)]
    problem: ProblemFlag,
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
    /// The program to test and its arguments; without one, the built-in judge
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Returns whether every test passed.
pub fn run(args: &Args) -> Result<bool, ToolError> {
    cleanup::on_signal()?;
    let reports = args.reports.iter().map(|path| ReportFile::prepare(path));
    let reports = reports.collect::<Result<Vec<_>, _>>()?;
    let tests = &folder::tests(&args.paths, args.problem.given()?)?;
    let program = match args.command.is_empty() {
        true => Program::Judge,
        false => Program::External(Launcher::new(&args.command)),
    };
    let blesser = args.bless.then(|| Blesser::new(tests));
    let runner = Runner {
        strict: args.strict,
        blesser: blesser.as_ref(),
        ..args.grading.runner(&program)
    };

    let (mut output, painter) = (Output::default(), Painter::for_stream(&io::stdout()));
    let progress = ProgressBar::new(tests.len() as u64).with_finish(ProgressFinish::AndClear);
    progress.tick();
    let mut results = Vec::new();
    parallel::in_order(
        tests,
        args.jobs.count(),
        |test| runner.run(test).inspect(|_| progress.inc(1)),
        |test, result| {
            progress.suspend(|| output.write(text::result(test, &result, painter).as_bytes()));
            results.push(result);
        },
    )?;
    drop(progress);

    let results = Results {
        tests,
        results: &results,
    };
    output.write(text::summary(results).as_bytes());
    text::encoding_warning(results)
        .into_iter()
        .for_each(message::warning);
    reports
        .into_iter()
        .try_for_each(|report| report.write(results))?;
    output.finish()?;
    Ok(results.failed() == 0)
}
