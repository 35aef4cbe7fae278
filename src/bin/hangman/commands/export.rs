//! `hangman export`: tests as a problem for JO-EL or DMOJ.

use std::path::PathBuf;

use anyhow::Result;

use super::options::SuiteFlags;
use crate::cleanup::{self, StagedDir};
use crate::grade::Comparison;
use crate::paths::path_text;
use crate::report::Export;
use crate::run::vet::{RefusedInput, vet};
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
    let tests = args.suite.tests(Comparison::Lines)?;
    let mut export = Export::new(folder, &tests)?;
    for test in &tests {
        export.add(test, &vet(test, RefusedInput::Stops)?)?;
    }
    export.finish()?;
    let folder = path_text(&args.folder);
    terminal::note(format_args!("tests written to {folder}: {}", tests.len()));
    Ok(())
}
