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

const ITEMS_NAMED: usize = 20;

pub fn print(notice: Notice) {
    match notice {
        Notice::DataFile(name, warning) => {
            terminal::warning(format!("{name}: {}", data_warning(warning)));
        }
        Notice::UsingProblem(path) => {
            terminal::note(format!("using the problem in {}", path_text(&path)));
        }
        Notice::NoAnswer { input, namesakes } => terminal::note(format!(
            "{} has no answer; if that is {}, rename it to {}",
            path_text(&input),
            file_list(&namesakes),
            path_text(&input.with_extension("out"))
        )),
        Notice::AnswersDiffer {
            answers,
            judge_agrees,
        } => {
            let reason = if judge_agrees {
                "which the built-in judge agrees with"
            } else {
                "the first in order, since the built-in judge agrees with none"
            };
            terminal::warning(format!(
                "the answers {} differ; using {}, {reason}",
                file_list(&answers),
                file_list(&answers[..1])
            ));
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
    shortened_list(paths.iter().map(|path| path_text(path)))
}

fn shortened_list(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(ITEMS_NAMED);
    let named: Vec<_> = items.take(ITEMS_NAMED).collect();
    match more {
        0 => named.join(", "),
        _ => format!("{} and {more} more", named.join(", ")),
    }
}

fn data_warning(warning: DataWarning) -> String {
    match warning {
        DataWarning::GuessedEncoding { line } => format!("line {line}: {GUESSED_ENCODING}"),
        DataWarning::PossibleHeading { line, word } => format!(
            "line {line}: \"{word}\" is used as a word; if it is a heading, a # before it would hide it"
        ),
        DataWarning::FewDistinctWords {
            examples,
            distinct,
            rows,
            headers,
        } => {
            let headers: Vec<_> = headers.iter().map(ToString::to_string).collect();
            format!(
                "the column taken for the words repeats itself: its {rows} rows give only {distinct}, \
          such as \"{}\"; a header above the rows would settle which column is meant: {}",
                examples.join("\", \""),
                headers.join(", or ")
            )
        }
        DataWarning::SwallowedRows { lines } => {
            let lines = shortened_list(lines.iter().map(|line| format!("line {line}")));
            format!(
                "{lines}: a quote opens here and swallows the rows below it, whose words are lost; \
          close it or remove it"
            )
        }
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
