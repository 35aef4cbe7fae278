//! A file for each subcommand: its flags, and the few lines that join the stages below.

pub mod check;
pub mod export;
pub mod games;
pub mod generate;
pub mod judge;
pub mod mark;
mod options;
pub mod stress;
pub mod usage;

use std::io;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::terminal::stdio::Output;

/// Judges a hangman test file and prints its exact transcript.
#[derive(Parser)]
#[command(name = "hangman", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Example:\n  hangman test.in")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub judge: judge::Args,
}

impl Cli {
    /// The other commands speak one language only.
    fn choose_language(&self) -> Result<()> {
        match &self.command {
            Some(Command::Check(args)) => args.language.apply(&io::stdout()),
            Some(Command::Mark(args)) => args.language.apply(&io::stdout()),
            // Its standard output is the failing input, which is often saved to a file.
            Some(Command::Stress(args)) => args.language.apply(&io::stderr()),
            _ => Ok(()),
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Test a program against the problem's rules or your tests, or check the tests themselves
    #[command(after_help = "Example:\n  hangman check -- Main.java")]
    Check(check::Args),
    /// Print a random, valid test input
    #[command(after_help = "Example:\n  hangman generate --seed 7 > a.in")]
    Generate(generate::Args),
    /// Find a small input on which a program goes wrong
    #[command(after_help = "Example:\n  hangman stress -- solution.py")]
    Stress(stress::Args),
    /// Write the tests and the statement as a problem for JO-EL or DMOJ
    #[command(after_help = "Example:\n  hangman export penjat --problem hangman.toml")]
    Export(export::Args),
    /// Mark a class's submissions, each in a sandbox
    #[command(after_help = "Example:\n  hangman mark class.zip --worksheet sheet.csv --out marks")]
    Mark(mark::Args),
    /// Play hangman, in Spanish
    #[command(after_help = "Example:\n  hangman play --classic --words animales.csv")]
    Play(games::PlayArgs),
    /// Play five turns of words by category, in Spanish
    #[command(after_help = "Example:\n  hangman categories --seed 7")]
    Categories(games::CategoriesArgs),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  hangman completions bash > hangman.bash")]
    Completions(CompletionsArgs),
}

#[derive(clap::Args)]
pub struct CompletionsArgs {
    shell: Shell,
}

pub fn completions(args: &CompletionsArgs) -> Result<()> {
    // `generate` panics when it cannot write, and memory can always be written.
    let mut script = Vec::new();
    let mut output = Output::default();
    clap_complete::generate(args.shell, &mut Cli::command(), "hangman", &mut script);
    output.write(&script);
    output.finish()
}
