//! `hangman mark`: a class's submissions against the tests.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use super::options::{Grading, Jobs, LanguageFlag, SuiteFlags};
use crate::cleanup::{self, StagedDir};
use crate::input::worksheet::Worksheet;
use crate::language::t;
use crate::program::{Class, Confinement, Submission};
use crate::report::{ClassReport, Replacements};
use crate::run::marking::{self, Marker, Marking};
use crate::run::parallel;
use crate::run::variant::VariantTally;
use crate::run::vet::{RefusedInput, vet};
use crate::suite::Test;
use crate::terminal;
use crate::terminal::paint::Painter;
use crate::terminal::progress::Progress;
use crate::terminal::stdio::Output;

#[derive(clap::Args)]
pub struct Args {
    /// Moodle's zip, or a folder with a source file, a folder or a zip for each pupil
    #[arg(value_name = "FOLDER")]
    class: PathBuf,
    /// Where grades.csv, marks.csv and feedback/ go; it must be empty, or new
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Moodle's grading worksheet, to be filled in as DIR/worksheet.csv
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// Upload our grade and feedback for this row whatever it holds: a name, a number or a group; may be repeated
    #[arg(long, value_name = "WHO", requires = "worksheet")]
    replace: Vec<String>,
    /// Run the pupils' programs with your own rights, files and network; only for a class that you trust
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    suite: SuiteFlags,
    #[command(flatten)]
    grading: Grading,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    pub(super) language: LanguageFlag,
}

pub fn run(args: &Args) -> Result<()> {
    cleanup::on_signal()?;
    let Class {
        submissions,
        download,
    } = marking::class(&args.class, &args.out)?;
    let read_sheet = |path| Worksheet::read(path, &download);
    let sheet = args.worksheet.as_deref().map(read_sheet).transpose()?;
    let replace = match &sheet {
        Some(sheet) => Replacements::of(&args.replace, sheet)?,
        None => Replacements::default(),
    };
    let folder = StagedDir::prepare(&args.out)?;
    let tests = args.suite.tests(args.grading.comparison)?;
    for test in &tests {
        vet(test, RefusedInput::Warns)?;
    }
    if tests.iter().any(|test| test.rule.is_none()) {
        terminal::note(t!("own-tests-grading"));
    }
    let marker = Marker::new(&tests, args.grading.runner(), confinement(args, &tests)?);

    let mut output = Output::default();
    let painter = Painter::for_stream(&io::stdout());
    let progress = Progress::new(submissions.len() as u64);
    let variant = args.suite.assumes_problem().then(VariantTally::default);
    let mut class = ClassReport::new(&tests, folder, variant);
    let mark = |submission: &Submission| {
        let marking = marker.mark(submission);
        progress.advance();
        Ok(marking)
    };
    let record = |submission: &Submission, marking: Marking| {
        let line = class.add(&submission.owner, &marking).line(painter);
        progress.suspend(|| output.write(line.as_bytes()));
        Ok(())
    };
    parallel::in_order(&submissions, args.jobs.count(), mark, record)?;
    drop(progress);

    output.write(
        class
            .finish(sheet.as_ref(), &replace, &args.out)?
            .as_bytes(),
    );
    output.finish()
}

fn confinement(args: &Args, tests: &[Test]) -> Result<Confinement> {
    if args.no_sandbox {
        return Ok(Confinement::Environment);
    }
    let named = [
        Some(&*args.class),
        Some(&*args.out),
        args.worksheet.as_deref(),
    ];
    let of_tests = tests
        .iter()
        .flat_map(|test| [test.input_path(), test.answer.as_deref()]);
    Confinement::sandbox(named.into_iter().chain(of_tests).flatten())
}
