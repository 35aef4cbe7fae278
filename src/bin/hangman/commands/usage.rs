//! Reading the command line, and saying what a wrong one probably meant.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};

use super::{Cli, Command};
use crate::terminal::message::path_text;

/// Exits with status 2 after a wrong command line, and with 0 after `--help` or `--version`.
pub fn parse() -> Cli {
    let arguments: Vec<_> = env::args_os().collect();
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| clearer(error, &arguments).exit())
}

fn clearer(error: clap::Error, arguments: &[OsString]) -> clap::Error {
    // `clap` quotes arguments as they are, so it is shown ones that are safe to print.
    let escaped: Vec<_> = arguments
        .iter()
        .map(|argument| path_text(argument.as_ref()))
        .collect();
    let first = arguments
        .get(1)
        .map(Path::new)
        .filter(|_| error.use_stderr());
    match first.and_then(unknown_subcommand) {
        Some(suggesting) => suggesting,
        None => Cli::try_parse_from(escaped).err().unwrap_or(error),
    }
}

/// The error for a word that is no file, and is close to a subcommand's name.
fn unknown_subcommand(word: &Path) -> Option<clap::Error> {
    let subcommands = Command::augment_subcommands(clap::Command::new("hangman"));
    let error = subcommands
        .try_get_matches_from(["hangman", &path_text(word)])
        .err()?;
    let is_close = error.get(ContextKind::SuggestedSubcommand).is_some();
    (is_close && word.extension().is_none() && !word.is_file()).then_some(error)
}

pub fn misspelt_subcommand(word: &Path) -> Option<String> {
    match unknown_subcommand(word)?.get(ContextKind::SuggestedSubcommand)? {
        ContextValue::Strings(names) => names.last().cloned(),
        _ => None,
    }
}
