//! Reading the command line, and saying what a wrong one probably meant.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::Path;
use std::{env, fs, io};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use super::options::LanguageFlag;
use super::{Cli, Command};
use crate::language::{Locale, t};
use crate::paths::path_text;
use crate::program::is_program;
use crate::report::ReportFiles;
use crate::suite::discover;
use crate::terminal;
use crate::terminal::shell::command_line;

/// Exits with status 2 after a wrong command line, and with 0 after `--help` or `--version`.
pub fn parse() -> Cli {
    let arguments: Vec<_> = env::args_os().collect();
    let parsed = Cli::try_parse_from(&arguments);
    let asks_for_help = parsed.as_ref().is_err_and(|error| !error.use_stderr());
    if !asks_for_help && let Some((meant, advice)) = forgotten_dashes(&arguments) {
        refuse_to_run(&meant, advice);
    }
    let cli = parsed.unwrap_or_else(|error| exit_with(error, &arguments));
    choose_language(&cli);
    cli
}

fn choose_language(cli: &Cli) {
    if let Err(error) = cli.choose_language() {
        refuse_to_run(cli, error);
    }
}

/// The reports of an earlier run go too, or CI would show them as this one's.
fn refuse_to_run(cli: &Cli, reason: impl Display) -> ! {
    if let Some(Command::Check(args)) = &cli.command
        && let Err(error) = ReportFiles::remove_earlier(&args.reports)
    {
        terminal::error(error);
    }
    refuse(reason)
}

fn refuse(reason: impl Display) -> ! {
    terminal::error(reason);
    std::process::exit(2)
}

/// A program among the PATHs would else be passed over, and the tests pass without it. Returns the
/// command that was meant, and advice.
fn forgotten_dashes(arguments: &[OsString]) -> Option<(Cli, String)> {
    let name = arguments.get(1)?;
    if (name != "check" && name != "stress") || arguments.iter().any(|word| word == "--") {
        return None;
    }
    for (at, word) in arguments.iter().enumerate().skip(2) {
        // `check` takes a folder for tests, and advises once it has found none there.
        let is_project = name == "stress" && Path::new(word).is_dir();
        if (is_project || is_program(word.as_ref()))
            && !is_in_listing(word.as_ref(), arguments)
            && let Some((cli, corrected)) = with_dashes(arguments, at)
        {
            choose_language(&cli);
            let path = path_text(word.as_ref());
            let advice = if Path::new(word).exists() {
                t!("dashes-no-test", path = path)
            } else {
                t!("dashes-missing", path = path)
            };
            let advice = format!("{advice}\n  {}", command_line(&corrected[1..]));
            return Some((cli, advice));
        }
    }
    None
}

/// Advice for a program or a folder that the judge was given as a test.
pub fn instead_of_judging(path: &Path) -> Option<String> {
    let is_program = path.exists() && is_program(path);
    if !path.is_dir() && !is_program {
        return None;
    }
    // The judge has no language of its own, so a bad HANGMAN_LANG is no error here.
    let _ = LanguageFlag::default().apply(&io::stderr());
    let advice = if path.is_dir() && discover::holds_a_test(path) {
        let command = command_line(&["check".into(), path.into()]);
        t!("judge-given-tests", command = command)
    } else {
        let command = command_line(&["check".into(), "--".into(), path.into()]);
        t!("judge-given-program", command = command)
    };
    Some(t!("note", text = advice))
}

/// Whether the command line ends in `--`, as it does when a shell's variable is not set.
pub fn ends_in_dashes() -> bool {
    env::args_os().next_back().is_some_and(|word| word == "--")
}

/// What follows the `--` goes to the program, though an option of ours there is often meant for us.
pub fn note_late_options(subcommand: &str, command: &[OsString]) {
    let words: Vec<_> = command.iter().map(|word| word.to_string_lossy()).collect();
    let parts: Vec<_> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let asked = parts
        .windows(2)
        .find(|pair| pair[0] == "--lang")
        .and_then(|pair| Locale::of_tag(pair[1]));
    let locale = asked.unwrap_or(Locale::current());
    let cli = Cli::command();
    let options = cli
        .find_subcommand(subcommand)
        .into_iter()
        .flat_map(clap::Command::get_arguments);
    let ours = options.filter_map(|option| Some(format!("--{}", option.get_long()?)));
    for option in ours.filter(|option| parts.contains(&option.as_str())) {
        let text = t!(
            locale,
            "option-after-dashes",
            option = option,
            subcommand = subcommand
        );
        terminal::write_stderr(&(t!(locale, "note", text = text) + "\n"));
    }
}

/// Advice for a folder without tests, which may be a pupil's project with the `--` forgotten.
pub fn folder_as_project(folder: &Path) -> String {
    let mut arguments: Vec<_> = env::args_os().skip(1).collect();
    if let Some(at) = arguments.iter().rposition(|word| word == folder) {
        arguments.remove(at);
    }
    arguments.extend(["--".into(), folder.into()]);
    let note = t!("note", text = t!("dashes-project"));
    format!("{note}\n  {}", command_line(&arguments))
}

/// Advice to run this `check` again with `--bless`. A report would replace that of the real run.
pub fn bless_advice() -> String {
    let mut arguments: Vec<OsString> = vec!["check".into(), "--bless".into()];
    let mut given = env::args_os().skip(2);
    while let Some(word) = given.next() {
        if word == "--report" {
            given.next();
        } else if !word.as_encoded_bytes().starts_with(b"--report=") {
            arguments.push(word);
        }
    }
    format!("{}\n  {}", t!("bless-advice"), command_line(&arguments))
}

/// The command line with `--` before the program at `at`, if that makes it valid. Our own flags
/// at its end move before the dashes, where they still count.
fn with_dashes(arguments: &[OsString], at: usize) -> Option<(Cli, Vec<OsString>)> {
    let (ours, rest) = arguments.split_at(at);
    let first_flag = rest
        .iter()
        .position(|word| word.as_encoded_bytes().starts_with(b"--"));
    for command_length in first_flag.into_iter().chain([rest.len()]) {
        let (command, flags) = rest.split_at(command_length);
        let corrected = [ours, flags, &["--".into()], command].concat();
        if let Ok(cli) = Cli::try_parse_from(&corrected) {
            return Some((cli, corrected));
        }
    }
    None
}

/// Whether a file was named only because a shell listed its whole folder, as for `tests/*`.
pub fn is_in_listing(file: &Path, arguments: &[impl AsRef<Path>]) -> bool {
    let folder = file.parent().unwrap_or(file);
    let entries = fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten();
    let visible = entries
        .map(|entry| entry.file_name())
        .filter(|name| !name.as_encoded_bytes().starts_with(b"."));
    let paths: Vec<_> = visible.map(|name| folder.join(name)).collect();
    // `tests Main.java` may well be all that a pupil's folder holds.
    let is_telling = match folder.file_name() {
        Some(_) => paths.len() > 1,
        None => paths.iter().filter(|path| path.is_file()).count() > 2,
    };
    let named: HashSet<&Path> = arguments.iter().map(AsRef::as_ref).collect();
    file.exists() && is_telling && paths.iter().all(|path| named.contains(path.as_path()))
}

/// Prints `clap`'s error or help, unless we can say better what is wrong.
fn exit_with(error: clap::Error, arguments: &[OsString]) -> ! {
    if error.use_stderr() {
        let first = arguments.get(1).map(Path::new);
        if let Some(suggesting) = first.and_then(unknown_subcommand) {
            suggesting.exit();
        }
        if let Some(advice) = options_before_subcommand(arguments) {
            refuse(advice);
        }
        // `clap` takes a second file for a subcommand.
        if error.kind() == ErrorKind::ArgumentConflict
            && error.get(ContextKind::InvalidSubcommand).is_some()
        {
            refuse(
                "the judge takes one file; `hangman check` takes many, and compares each with its answer",
            );
        }
    }
    // `clap` quotes arguments as they are, so it is shown ones that are safe to print.
    let escaped = arguments.iter().map(|word| path_text(word.as_ref()));
    Cli::try_parse_from(escaped).err().unwrap_or(error).exit()
}

fn options_before_subcommand(arguments: &[OsString]) -> Option<String> {
    let words = arguments.get(1..)?;
    if !words.first()?.as_encoded_bytes().starts_with(b"-") {
        return None;
    }
    let is_subcommand = |word: &OsString| word.to_str().is_some_and(Command::has_subcommand);
    let mut before_dashes = words.iter().take_while(|word| *word != "--");
    let at = before_dashes.position(is_subcommand)?;
    let advice = format!("options go after `{}`", words[at].display());
    let mut corrected = arguments.to_vec();
    corrected[1..=at + 1].rotate_right(1);
    Some(match Cli::try_parse_from(&corrected) {
        Ok(_) => format!("{advice}. Try:\n  {}", command_line(&corrected[1..])),
        Err(_) => advice,
    })
}

/// The error for a word that is no file, and is close to a subcommand's name.
fn unknown_subcommand(word: &Path) -> Option<clap::Error> {
    let subcommands = Command::augment_subcommands(clap::Command::new("hangman"));
    let error = subcommands
        .try_get_matches_from(["hangman", &path_text(word)])
        .err()?;
    let is_close = error.get(ContextKind::SuggestedSubcommand).is_some();
    (is_close && word.extension().is_none() && !word.exists()).then_some(error)
}

pub fn misspelt_subcommand(word: &Path) -> Option<String> {
    match unknown_subcommand(word)?.get(ContextKind::SuggestedSubcommand)? {
        ContextValue::Strings(names) => names.last().cloned(),
        _ => None,
    }
}
