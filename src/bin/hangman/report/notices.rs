//! Notes and warnings on standard error, beside a command's results.

use std::path::{Path, PathBuf};

use super::wording;
use crate::input::encoding::GUESSED_ENCODING;
use crate::input::problem_file;
use crate::notice::{DataWarning, Notice};
use crate::paths::path_text;
use crate::run::Results;
use crate::run::vet::TestWarning;
use crate::suite::Test;
use crate::terminal;

const FILES_NAMED: usize = 20;

pub fn print(notice: Notice) {
    match notice {
        Notice::DataFile(name, warning) => {
            terminal::warning(format!("{name}: {}", data_warning(warning)));
        }
        Notice::UsingProblem(path) => {
            terminal::note(format!("using the problem in {}", path_text(&path)));
        }
        Notice::UnusedFiles(paths) => {
            let names = file_list(&paths);
            terminal::note(format!(
                "unused, though named like an input or an answer: {names}"
            ));
        }
    }
}

fn file_list(paths: &[PathBuf]) -> String {
    let named: Vec<_> = paths
        .iter()
        .take(FILES_NAMED)
        .map(|path| path_text(path))
        .collect();
    let mut list = named.join(", ");
    if paths.len() > FILES_NAMED {
        list += &format!(" and {} more", paths.len() - FILES_NAMED);
    }
    list
}

fn data_warning(warning: DataWarning) -> String {
    match warning {
        DataWarning::GuessedEncoding { line } => format!("line {line}: {GUESSED_ENCODING}"),
        DataWarning::PossibleHeading { line, word } => format!(
            "line {line}: \"{word}\" is used as a word; if it is a heading, a # before it would hide it"
        ),
        DataWarning::Skipped {
            count,
            first,
            words_used,
        } => {
            let skipped = match count {
                1 => "1 entry that is no word:".into(),
                _ => format!("{count} entries that are no word; the first is"),
            };
            let line = first
                .line
                .map(|line| format!("line {line}, "))
                .unwrap_or_default();
            let used = match words_used {
                1 => "1 word is".into(),
                _ => format!("{words_used} words are"),
            };
            format!("skipped {skipped} {line}\"{}\"; {used} used", first.text)
        }
    }
}

pub fn test_warning(test: &Test, warning: TestWarning) {
    let text = match warning {
        TestWarning::InputRefused(reason) => {
            format!("the built-in judge refuses its input: {reason}")
        }
        TestWarning::NoAnswer => "no answer file, so the built-in judge supplies the answer".into(),
        TestWarning::AnswerIsNotTheJudges => {
            "its answer is not what the built-in judge prints; `hangman check` shows how".into()
        }
        TestWarning::Line(warning) => warning.to_string(),
    };
    terminal::warning(format!("test {}: {text}", test.name));
}

/// One warning for a whole run, on the first file that an online judge would misread.
pub fn encoded_file(results: Results) {
    let first = results
        .iter()
        .find_map(|(_, result)| result.encoded_file.as_ref());
    if let Some((path, encoding)) = first {
        terminal::warning(wording::encoded_file(path, *encoding));
    }
}

pub fn variant_not_used() {
    let name = problem_file::NAME;
    terminal::note(format!(
        "these are JO-EL's rules; for the variant here, add --problem {name}"
    ));
}

pub fn exported(folder: &Path, tests: usize) {
    terminal::note(format!("tests written to {}: {tests}", path_text(folder)));
}

pub fn seed(seed: u64) {
    terminal::note(format!("seed {seed}"));
}

pub fn round_failed(round: u64, seed: u64) {
    terminal::note(format!(
        "round {round} failed, with --seed {seed}; shrinking its input"
    ));
}

pub fn shrinking_stopped() {
    terminal::note("shrinking stopped after a minute; a smaller input may fail too");
}

pub fn rounds_passed(rounds: u64, seed: u64) {
    terminal::note(format!(
        "{rounds} of {rounds} rounds passed, with --seed {seed}"
    ));
}
