//! `hangman stress`: generated inputs against a program, until one fails.

use std::ffi::OsString;
use std::io;
use std::num::NonZeroU64;

use indicatif::{ProgressBar, ProgressFinish};

use super::options::{Generation, Grading, ProblemFlag};
use crate::cleanup;
use crate::program::{Launcher, Program};
use crate::report::text;
use crate::run::shrink::{self, Trial};
use crate::suite::generate::{FULL_ROUND, Generator, Vocabulary};
use crate::terminal::message;
use crate::terminal::paint::Painter;
use crate::terminal::stdio::Output;
use crate::tool_error::ToolError;

#[derive(clap::Args)]
pub struct Args {
    /// How many inputs of 20 cases to try
    #[arg(long, value_name = "N", default_value = "50")]
    rounds: NonZeroU64,
    #[command(flatten)]
    generation: Generation,
    #[command(flatten)]
    grading: Grading,
    #[command(flatten)]
    problem: ProblemFlag,
    /// The program to test and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// Returns whether every round passed.
pub fn run(args: &Args) -> Result<bool, ToolError> {
    cleanup::on_signal()?;
    let problem = args.problem.or_default()?;
    let vocabulary = Vocabulary::new(args.generation.words.as_deref(), &problem)?;
    let (seed, rounds) = (args.generation.seed(), args.rounds.get());
    let program = Program::External(Launcher::new(&args.command));
    let runner = args.grading.runner(&program);
    let progress = ProgressBar::new(rounds).with_finish(ProgressFinish::AndClear);
    for round in 1..=rounds {
        let cases: Vec<_> =
            Generator::new(&vocabulary, seed.wrapping_add(round - 1), FULL_ROUND).collect();
        let mut trial = Trial::of(&cases, &problem, &runner)?;
        if !trial.result.is_pass() {
            drop(progress);
            message::note(format_args!(
                "round {round} failed, with --seed {seed}; shrinking its input"
            ));
            if !shrink::shrink(cases, &mut trial, &runner)? {
                message::note("shrinking stopped after a minute; a smaller input may fail too");
            }
            let mut output = Output::default();
            output.write(trial.test.made_input().unwrap_or_default().as_bytes());

            message::write_stderr(&text::result(
                &trial.test,
                &trial.result,
                Painter::for_stream(&io::stderr()),
            ));
            return output.finish().map(|()| false);
        }
        progress.inc(1);
    }
    drop(progress);
    message::note(format_args!(
        "{rounds} of {rounds} rounds passed, with --seed {seed}"
    ));
    Ok(true)
}
