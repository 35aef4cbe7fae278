//! `hangman check`: test files against the built-in judge, or against a program.

mod bless;
mod discover;
mod one_test;
mod parallel;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use indicatif::ProgressBar;

use super::report::Verdict;
use super::solution::Solution;
use super::{Grading, ToolError};
use crate::paint::Painter;
use crate::stdio::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A NAME.in file, or a folder to search; the answer is NAME.ans or NAME.out
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    grading: Grading,
    /// Write each missing or failing answer from the built-in judge
    #[arg(long, conflicts_with = "command")]
    bless: bool,
    /// Fail every input that `hangman --strict` refuses
    #[arg(long)]
    strict: bool,
    /// How many tests run at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The program to test and its arguments; without one, the built-in judge
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Returns whether every test passed.
pub fn run(args: &Args) -> Result<bool, ToolError> {
    let tests = discover::tests(&args.paths)?;
    let has_command = !args.command.is_empty();
    let solution = has_command
        .then(|| Solution::new(&args.command))
        .transpose()?;
    let blesser = args.bless.then(|| bless::Blesser::new(&tests));
    let jobs = args
        .jobs
        .or(thread::available_parallelism().ok())
        .unwrap_or(NonZeroUsize::MIN);

    let (mut output, painter) = (Output::default(), Painter::for_stream(&io::stdout()));
    let progress = ProgressBar::new(tests.len() as u64);
    progress.tick();
    let (mut passed, mut inexact) = (0, 0);
    let finished = parallel::in_order(
        &tests,
        jobs,
        |test| {
            one_test::check(test, solution.as_ref(), blesser.as_ref(), args)
                .inspect(|_| progress.inc(1))
        },
        |test, report| {
            passed += usize::from(report.verdict.is_pass());
            inexact += usize::from(report.verdict == Verdict::Accepted { is_exact: false });
            progress.suspend(|| output.write(report.render(&test.name, painter).as_bytes()));
        },
    );
    progress.finish_and_clear();
    finished?;

    let mut summary = format!("{passed} passed, {} failed\n", tests.len() - passed);
    if inexact > 0 {
        summary += &format!(
            "note: {inexact} passed without being byte-exact; --compare exact shows how\n"
        );
    }
    output.write(summary.as_bytes());
    output.finish()?;
    Ok(passed == tests.len())
}
