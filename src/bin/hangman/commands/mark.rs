//! `hangman mark`: a class's submissions against the tests.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::options::{Grading, Jobs};
use super::suite::{RefusedInput, SuiteFlags};
use crate::cleanup::{self, StagedDir};
use crate::paths::{canonical, path_text};
use crate::program::{Program, Submission};
use crate::report::{ClassReport, marks_csv};
use crate::run::marking::{self, Marking};
use crate::run::parallel;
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
    let submissions = submissions(&args.class, &args.out)?;
    let folder = StagedDir::prepare(&args.out)?;
    let tests = args.suite.tests(RefusedInput::Warns)?;
    let runner = args.grading.runner(&Program::Judge);

    let (mut output, painter) = (Output::default(), Painter::for_stream(&io::stdout()));
    let progress = Progress::new(submissions.len() as u64);
    let (mut class, mut failure) = (ClassReport::new(&tests), None);
    let mark = |submission: &Submission| {
        let marking = Marking::of(submission, &tests, &runner);
        progress.advance();
        Ok(marking)
    };
    parallel::in_order(
        &submissions,
        args.jobs.count(),
        mark,
        |submission, marking| {
            let line = class.add(submission, &marking).line(painter);
            progress.suspend(|| output.write(line.as_bytes()));
            let name = format!("feedback/{}", class.file_name(submission));
            failure = failure.take().or(folder
                .write(&name, class.feedback(&marking).as_bytes())
                .err());
        },
    )?;
    drop(progress);

    failure.map_or(Ok(()), Err)?;
    folder.write(
        "marks.csv",
        &marks_csv(&class.rows, tests.len()).with_context(|| folder.cannot_write())?[..],
    )?;
    folder.finish()?;
    output.write(class.summary().as_bytes());
    output.write(format!("marks.csv and feedback/ are in {}\n", path_text(&args.out)).as_bytes());
    output.finish()
}

/// At least one, in order of name.
fn submissions(class: &Path, out: &Path) -> Result<Vec<Submission>> {
    let name = path_text(class);
    let mut submissions =
        Submission::all_in(class).with_context(|| format!("cannot read the folder {name}"))?;
    if submissions.is_empty() {
        bail!("no submissions found in {name}");
    }
    let out = Path::new(".").join(out);
    if out
        .ancestors()
        .find(|folder| folder.exists())
        .is_some_and(|folder| canonical(folder).starts_with(canonical(class)))
    {
        bail!("--out must lie outside {name}, which is never changed");
    }
    marking::sort_by_name(&mut submissions);
    Ok(submissions)
}
