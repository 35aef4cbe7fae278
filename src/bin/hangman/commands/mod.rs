//! A file for each subcommand: its flags, and the few lines that join the stages below.

pub mod check;
pub mod export;
pub mod games;
pub mod generate;
pub mod judge;
pub mod mark;
mod options;
pub mod stress;
mod suite;
pub mod usage;

use clap::{Parser, Subcommand};

/// Judges a hangman test file and prints its exact transcript.
#[derive(Parser)]
#[command(name = "hangman", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub judge: judge::Args,
}

#[derive(Subcommand)]
pub enum Command {
    /// Test a program against the problem's rules or your tests, or check the tests themselves
    Check(check::Args),
    /// Print a random, valid test input
    Generate(generate::Args),
    /// Find a small input on which a program goes wrong
    Stress(stress::Args),
    /// Write the tests as a problem for JO-EL or DMOJ
    Export(export::Args),
    /// Mark a class's submissions; it is no sandbox
    Mark(mark::Args),
    /// Play hangman, in Spanish
    Play(games::PlayArgs),
    /// Play five turns of words by category, in Spanish
    Categories(games::CategoriesArgs),
}
