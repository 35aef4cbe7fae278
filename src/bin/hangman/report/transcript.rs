//! The judge's transcript on standard output, and its messages on standard error.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Result, anyhow};
use hangman_core::{Judge, Problem, Step, excerpt};

use crate::input::lines::Line;
use crate::input::session::{LineWarning, Listener};
use crate::paths::path_text;
use crate::terminal;
use crate::terminal::stdio::Output;

pub fn explain_typing(problem: &Problem) {
    let token = excerpt(problem.surrender());
    terminal::note(format!(
        "type the number of cases, then for each a word and one guess a line; {token} gives up"
    ));
}

pub fn unreadable(
    path: Option<&Path>,
    reason: io::Error,
    subcommand: Option<String>,
) -> anyhow::Error {
    let name = path.map_or("standard input".into(), path_text);
    match subcommand {
        Some(meant) => {
            anyhow!("cannot read {name}: {reason}\nnote: did you mean `hangman {meant}`?")
        }
        None => anyhow!("cannot read {name}: {reason}"),
    }
}

pub struct Printer {
    output: Output,
    strict: bool,
    verbose: bool,
}

impl Printer {
    pub fn new(strict: bool, verbose: bool) -> Self {
        Self {
            output: Output::default(),
            strict,
            verbose,
        }
    }

    pub fn finish(mut self, unprinted: &[u8]) -> Result<()> {
        self.output.write(unprinted);
        self.output.finish()
    }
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
            let number = line.number;
            let guess = line.excerpt();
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
