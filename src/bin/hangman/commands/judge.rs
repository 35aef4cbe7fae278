//! `hangman [FILE]`: a session whose transcript goes to standard output.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;

use super::options::ProblemFlag;
use super::{Command, usage};
use crate::input::session::{self, InputError, SessionOptions};
use crate::report::transcript::{self, Printer};
use crate::terminal::{self, stdio};

#[derive(clap::Args, Default)]
#[cfg_attr(test, derive(Debug, PartialEq))]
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

impl Args {
    /// An ordinary command line of the judge's, read without `clap`, whose code would take the
    /// judge past 4 MiB. Anything else is left to `clap`.
    pub fn of_ordinary(arguments: &[OsString]) -> Option<Self> {
        let is_path = |word: &str| {
            !word.is_empty()
                && !word.starts_with('-')
                && word != "help"
                && !Command::has_subcommand(word)
        };
        let mut args = Self::default();
        let mut words = arguments.iter().skip(1).map(|word| word.to_str());
        while let Some(word) = words.next() {
            match word? {
                "--strict" if !args.strict => args.strict = true,
                "--verbose" if !args.verbose => args.verbose = true,
                "--problem" if args.problem.problem.is_none() => {
                    let path = words.next()?.filter(|word| is_path(word))?;
                    args.problem.problem = Some(path.into());
                }
                path if is_path(path) && args.file.is_none() => args.file = Some(path.into()),
                _ => return None,
            }
        }
        Some(args)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let problem = args.problem.or_default()?;
    let path = args.file.as_deref().filter(|path| *path != Path::new("-"));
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

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::commands::Cli;

    #[test]
    fn clap_reads_an_ordinary_command_line_in_the_same_way() {
        let words = [
            "a.in",
            "p",
            "--strict",
            "--verbose",
            "--problem",
            "-",
            "--",
            "",
            "-h",
            "help",
            "play",
        ];
        let mut lines = vec![vec![OsString::from("hangman")]];
        let mut ordinary = 0;
        while let Some(line) = lines.pop() {
            if let Some(args) = Args::of_ordinary(&line) {
                let cli = Cli::try_parse_from(&line).unwrap();
                assert!(cli.command.is_none() && cli.judge == args, "{line:?}");
                ordinary += 1;
            }
            if line.len() <= 5 {
                lines.extend(words.map(|word| [&line[..], &[word.into()]].concat()));
            }
        }
        assert!(ordinary > 100);
    }
}
