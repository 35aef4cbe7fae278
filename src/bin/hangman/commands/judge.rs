//! `hangman [FILE]`: a session whose transcript goes to standard output.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use hangman_core::{Judge, Problem, Step, excerpt};

use super::options::ProblemFlag;
use super::usage;
use crate::input::lines::Line;
use crate::input::session::{self, InputError, LineWarning, Listener, SessionOptions};
use crate::terminal;
use crate::terminal::stdio::{self, Output};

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

pub fn run(args: &Args) -> ExitCode {
    let Ok(problem) = args.problem.or_default().map_err(terminal::error) else {
        return ExitCode::FAILURE;
    };
    let path = args.file.as_deref().filter(|path| *path != Path::new("-"));
    let mut printer = Printer {
        output: Output::default(),
        strict: args.strict,
        verbose: args.verbose,
    };
    let judged = judge(path, &problem, &mut printer).map_err(|error| match error {
        InputError::Read(reason) => {
            let name = path.map_or("standard input".into(), crate::paths::path_text);
            terminal::error(format_args!("cannot read {name}: {reason}"));
            if let Some(meant) = path.and_then(usage::misspelt_subcommand) {
                terminal::note(format_args!("did you mean `hangman {meant}`?"));
            }
        }
        _ => terminal::error(error),
    });
    let written = printer.output.finish().map_err(terminal::error);
    judged
        .and(written)
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn judge(path: Option<&Path>, problem: &Problem, printer: &mut Printer) -> Result<(), InputError> {
    let (is_regular_file, is_typed, source): (_, _, Box<dyn Read>) = match path {
        Some(path) => {
            let file = File::open(path)?;
            (stdio::is_regular(&file), file.is_terminal(), Box::new(file))
        }
        None => {
            let stdin = io::stdin();
            (
                stdio::stdin_is_regular(),
                stdin.is_terminal(),
                Box::new(stdin),
            )
        }
    };
    if is_typed {
        printer.verbose = true;
        terminal::note(format_args!(
            "type the number of cases, then for each a word and one guess a line; {} gives up",
            excerpt(problem.surrender())
        ));
    }
    let options = SessionOptions {
        problem,
        strict: printer.strict,
        is_regular_file,
    };
    let mut transcript = Vec::new();
    let result = session::run(source, options, printer, &mut transcript);
    printer.output.write(&transcript);
    result
}

struct Printer {
    output: Output,
    strict: bool,
    verbose: bool,
}

// Each message follows a flush, so that a terminal shows it after the frames that came before.
impl Listener for Printer {
    fn follows_each_line(&self) -> bool {
        self.verbose
    }

    fn judged(
        &mut self,
        _: &Judge,
        line: Line,
        step: Step,
        transcript: &mut Vec<u8>,
    ) -> ControlFlow<()> {
        if self.verbose
            && let Step::Ignored(reason) = step
        {
            self.flush(transcript)?;
            let (number, guess) = (line.number, line.excerpt());
            terminal::note(format_args!(
                "line {number}: '{guess}' is {reason} and is ignored"
            ));
        }
        ControlFlow::Continue(())
    }

    fn warned(&mut self, warning: LineWarning, transcript: &mut Vec<u8>) -> ControlFlow<()> {
        self.flush(transcript)?;
        terminal::warning(warning);
        ControlFlow::Continue(())
    }

    fn flush(&mut self, transcript: &mut Vec<u8>) -> ControlFlow<()> {
        self.output.write(transcript);
        transcript.clear();
        // A validator reads on when nobody reads its output, since the input decides its status.
        if self.output.is_open() || (self.strict && self.output.has_lost_its_reader()) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}
