//! `hangman stress`: the rules and then generated inputs against a program, until one fails.

use std::ffi::OsString;
use std::io;
use std::num::NonZeroU64;

use anyhow::Result;

use super::options::{Generation, Grading, LanguageFlag, PedanticFlag, ProblemFlag};
use super::usage;
use crate::cleanup;
use crate::language::t;
use crate::program::Subject;
use crate::report::{Audience, View, notices, screen};
use crate::run::Runner;
use crate::run::selection::{self, Selection};
use crate::run::shrink::{self, Trial};
use crate::suite::generate;
use crate::suite::{Test, rules};
use crate::terminal;
use crate::terminal::paint::Painter;
use crate::terminal::progress::Progress;
use crate::terminal::stdio::Output;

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
    #[command(flatten)]
    pedantry: PedanticFlag,
    #[command(flatten)]
    pub(super) language: LanguageFlag,
    /// The program to test and its arguments, or its source file, folder or zip
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// Returns whether every round passed.
pub fn run(args: &Args) -> Result<bool> {
    cleanup::on_signal()?;
    let problem = args.problem.for_the_rules(&args.command)?;
    let vocabulary = args.generation.vocabulary(&problem)?;
    let seed = args.generation.seed();
    let rounds = args.rounds.get();
    let subject = Subject::of_command(&args.command)?;
    usage::note_late_options("stress", &args.command);
    // The rounds stand in for the mixed tests, and a failure there is shrunk.
    let tests = rules::tests(&problem, args.pedantry.pedantic, None)?;
    let Selection { tested, findings } =
        selection::test(subject, &tests, args.grading.runner(), &mut |_, _| Ok(()));
    notices::findings(&findings, &args.command);
    let tested = tested?;
    terminal::write_stderr(&notices::joel_warnings(&tested.joel_warnings()));
    let runner = Runner {
        style: tested.run.results.first().map(|first| &first.style),
        ..args.grading.runner()
    };
    let results = tested.run.on(&tests);
    let view = View::new(Audience::Tester, Painter::for_stream(&io::stderr()));
    if let Some((test, _)) = results.first_failure() {
        return show_failure(
            test,
            &(screen::explanations(results, view) + &screen::totals(results)),
        );
    }
    let progress = Progress::new(rounds);
    for round in 1..=rounds {
        let cases = generate::round(
            &vocabulary,
            seed.wrapping_add(round - 1),
            args.pedantry.pedantic,
        );
        let mut trial = Trial::of(&cases, &problem, &runner, &tested.program)?;
        if !trial.result.is_pass() {
            drop(progress);
            // The seed goes as text, since Fluent's numbers cannot hold every one.
            terminal::note(t!("round-failed", round = round, seed = seed.to_string()));
            if !shrink::shrink(cases, &mut trial, &runner, &tested.program)? {
                terminal::note(t!("shrinking-stopped"));
            }
            return show_failure(
                &trial.test,
                &screen::one_test(&trial.test, &trial.result, view),
            );
        }
        progress.advance();
    }
    drop(progress);
    terminal::note(t!(
        "rounds-passed",
        rounds = rounds,
        seed = seed.to_string()
    ));
    Ok(true)
}

/// The input goes to standard output, ready to be saved as a test.
fn show_failure(test: &Test, explanation: &str) -> Result<bool> {
    let mut output = Output::default();
    output.write(test.generated_input().unwrap_or_default().as_bytes());
    terminal::write_stderr(explanation);
    output.finish()?;
    Ok(false)
}
