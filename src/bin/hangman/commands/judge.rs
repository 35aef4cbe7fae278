//! `hangman [FILE]`: a session whose transcript goes to standard output.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::options::ProblemFlag;
use super::usage;
use crate::input::session::{self, InputError, SessionOptions};
use crate::report::transcript::{self, Printer};
use crate::terminal::{self, stdio};

#[derive(clap::Args)]
pub struct Args {
    /// The test file; standard input without one, or with -
    file: Option<PathBuf>,
    /// Treat warnings as errors, to validate a test file
    #[arg(long)]
    strict: bool,
    /// Explain each ignored guess on standard error
    #[arg(long)]
    verbose: bool,
    #[command(flatten)]
    problem: ProblemFlag,
}

pub fn run(args: &Args) -> Result<()> {
    judge(args).map_err(
        |error| match args.file.as_deref().and_then(usage::instead_of_judging) {
            Some(advice) => anyhow!("{error:#}\n{advice}"),
            None => error,
        },
    )
}

fn judge(args: &Args) -> Result<()> {
    let path = args.file.as_deref().filter(|path| *path != Path::new("-"));
    // A pipe that has a name, such as `/dev/stdin`, lies in no folder of tests.
    let file = path.filter(|path| path.is_file());
    let folder = file.and_then(Path::parent).unwrap_or(Path::new("."));
    let problem = args.problem.for_input_in(folder)?;
    let unreadable =
        |reason| transcript::unreadable(path, reason, path.and_then(usage::misspelt_subcommand));
    let input = Input::open(path).map_err(unreadable)?;
    if input.is_terminal {
        transcript::explain_typing(&problem);
    }
    let options = SessionOptions {
        problem: &problem,
        strict: args.strict,
        is_regular_file: input.is_regular_file,
    };
    let mut printer = Printer::new(args.strict, args.verbose || input.is_terminal);
    let mut unprinted = Vec::new();
    let judged = session::run(input.source, options, &mut printer, &mut unprinted);
    let written = printer.finish(&unprinted);
    let judged = judged.map_err(|error| match error {
        InputError::Read(reason) => unreadable(reason),
        other => other.into(),
    });
    // A failure to write must not hide what is wrong with the input.
    if let (Err(error), Err(_)) = (&judged, &written) {
        terminal::error(error);
        return written;
    }
    judged.and(written)
}

struct Input {
    source: Box<dyn Read>,
    is_regular_file: bool,
    is_terminal: bool,
}

impl Input {
    fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else {
            return Ok(Self {
                source: Box::new(io::stdin()),
                is_regular_file: stdio::stdin_is_regular(),
                is_terminal: io::stdin().is_terminal(),
            });
        };
        let file = File::open(path)?;
        Ok(Self {
            is_regular_file: stdio::is_regular(&file),
            is_terminal: file.is_terminal(),
            source: Box::new(file),
        })
    }
}
