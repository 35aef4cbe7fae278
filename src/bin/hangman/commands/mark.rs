//! `hangman mark`: a class's submissions against the tests.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use super::options::{Grading, Jobs, SuiteFlags};
use crate::cleanup::{self, StagedDir};
use crate::program::{Program, Submission};
use crate::report::{ClassReport, marks_csv, notices};
use crate::run::marking::{self, Marking};
use crate::run::parallel;
use crate::run::vet::{RefusedInput, vet};
use crate::terminal::paint::Painter;
use crate::terminal::progress::Progress;
use crate::terminal::stdio::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A source file or a folder for each pupil, as in Moodle's download
    #[arg(value_name = "FOLDER")]
    class: PathBuf,
    /// Where marks.csv and feedback/ go; it must be empty, or new
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    suite: SuiteFlags,
    #[command(flatten)]
    grading: Grading,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Result<()> {
    cleanup::on_signal()?;
    let submissions = marking::submissions(&args.class, &args.out)?;
    let folder = StagedDir::prepare(&args.out)?;
    let tests = args.suite.tests(args.grading.comparison)?;
    for test in &tests {
        vet(test, RefusedInput::Warns, notices::test_warning)?;
    }
    let runner = args.grading.runner(&Program::Judge);

    let mut output = Output::default();
    let painter = Painter::for_stream(&io::stdout());
    let progress = Progress::new(submissions.len() as u64);
    let mut class = ClassReport::new(&tests);
    let mark = |submission: &Submission| {
        let marking = Marking::of(submission, &tests, &runner);
        progress.advance();
        Ok(marking)
    };
    let record = |submission: &Submission, marking: Marking| {
        let line = class.add(submission, &marking).line(painter);
        progress.suspend(|| output.write(line.as_bytes()));
        let name = format!("feedback/{}", class.file_name(submission));
        folder.write(&name, class.feedback(&marking).as_bytes())
    };
    parallel::in_order(&submissions, args.jobs.count(), mark, record)?;
    drop(progress);

    folder.write("marks.csv", &marks_csv(&class.rows, tests.len())?[..])?;
    folder.finish()?;
    output.write(class.summary(&args.out).as_bytes());
    output.finish()
}
