//! `hangman export`: tests as a problem for JO-EL or DMOJ.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::suite::{RefusedInput, SuiteFlags};
use crate::cleanup::{self, StagedDir};
use crate::paths::path_text;
use crate::report::{Export, text};
use crate::run::TestData;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write; it must be empty, or new
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    suite: SuiteFlags,
}

pub fn run(args: &Args) -> Result<()> {
    cleanup::on_signal()?;
    let folder = StagedDir::prepare(&args.folder)?;
    let tests = args.suite.tests(RefusedInput::Stops)?;
    let problem = tests
        .first()
        .map(|test| test.problem.clone())
        .unwrap_or_default();
    if let Some(other) = tests.iter().find(|test| test.problem != problem) {
        bail!(
            "tests {} and {} follow different problems, and an export holds one",
            tests[0].name,
            other.name
        );
    }
    let mut export = Export::new(folder, tests.len())?;
    for test in &tests {
        let bad = |defect| text::bad_test(test, &defect);
        let test_data = TestData::of(test, false, &mut Vec::new()).map_err(bad)?;
        export.add(&test.name, test_data.plain().map_err(bad)?)?;
        test_data.verify()?;
    }
    export.finish(&problem)?;
    terminal::note(format_args!(
        "tests written to {}: {}",
        path_text(&args.folder),
        tests.len()
    ));
    Ok(())
}
