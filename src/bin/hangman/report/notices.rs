//! Notes and warnings on standard error, beside a command's results.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::language::t;
use super::submission;
use crate::input::encoding::GUESSED_ENCODING;
use crate::input::problem_file;
use crate::notice::{DataWarning, Notice};
use crate::paths::path_text;
use crate::run::Results;
use crate::run::selection::{Findings, Tested, Untested};
use crate::run::vet::TestWarning;
use crate::suite::Test;
use crate::terminal;

const ITEMS_NAMED: usize = 20;

pub fn note(text: String) {
    terminal::write_stderr(&(t!("note", text = text) + "\n"));
}

pub fn warning(text: String) {
    terminal::write_stderr(&(t!("warning", text = text) + "\n"));
}

pub fn print(notice: Notice) {
    match notice {
        // The judge and the games print these too, so they are not translated.
        Notice::DataFile(name, warning) => {
            terminal::warning(format!("{name}: {}", data_warning(warning)))
        }
        Notice::UsingProblem(path) => note(t!("using-problem", path = path_text(&path))),
        Notice::UnusedFiles(paths) => note(t!("unused-files", files = file_list(&paths))),
        Notice::NoAnswer { input, namesakes } => note(t!(
            "namesakes",
            input = path_text(&input),
            files = file_list(&namesakes),
            answer = path_text(&input.with_extension("out"))
        )),
        Notice::AnswersDiffer {
            answers,
            judge_agrees,
        } => {
            let files = file_list(&answers);
            let chosen = file_list(&answers[..1]);
            if judge_agrees {
                warning(t!("answers-differ-judge", files = files, chosen = chosen));
            } else {
                warning(t!("answers-differ-first", files = files, chosen = chosen));
            }
        }
    }
}

pub fn file_list(paths: &[PathBuf]) -> String {
    first_files(paths, ITEMS_NAMED)
}

pub fn first_files(paths: &[PathBuf], most: usize) -> String {
    shortened_list(paths.iter().map(|path| path_text(path)), most)
}

fn shortened_list(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    let named: Vec<_> = items.take(most).collect();
    match more {
        0 => named.join(", "),
        _ => t!("and-more", list = named.join(", "), count = more),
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
            let lines =
                shortened_list(lines.iter().map(|line| format!("line {line}")), ITEMS_NAMED);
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

pub fn test_warning(test: &Test, found: TestWarning) {
    let name = &test.name;
    warning(match found {
        TestWarning::InputRefused(reason) => t!(
            "test-input-refused",
            name = name,
            reason = reason.to_string()
        ),
        TestWarning::NoAnswer => t!("test-no-answer", name = name),
        TestWarning::AnswerIsNotTheJudges => t!("test-answer-differs", name = name),
        TestWarning::Line(text) => t!("test-line-warning", name = name, text = text.to_string()),
    });
}

/// One warning for a whole run, on the first file that an online judge would misread.
pub fn encoded_file(results: Results) {
    let first = results
        .iter()
        .find_map(|(_, result)| result.encoded_file.as_ref());
    if let Some((path, encoding)) = first {
        warning(t!(
            "encoded-file",
            path = path_text(path),
            encoding = encoding.name()
        ));
    }
}

pub fn variant_not_used() {
    note(t!("variant-not-used", path = problem_file::NAME));
}

pub fn exported(folder: &Path, tests: usize) {
    terminal::note(format!("tests written to {}: {tests}", path_text(folder)));
}

pub fn seed(seed: u64) {
    terminal::note(format!("seed {seed}"));
}

// A seed is passed as text, since Fluent's numbers cannot hold every one.
pub fn round_failed(round: u64, seed: u64) {
    note(t!("round-failed", round = round, seed = seed.to_string()));
}

pub fn shrinking_stopped() {
    note(t!("shrinking-stopped"));
}

pub fn rounds_passed(rounds: u64, seed: u64) {
    note(t!(
        "rounds-passed",
        rounds = rounds,
        seed = seed.to_string()
    ));
}

/// Which file of a COMMAND was tested, unless it is the one that was named, and what else was found.
pub fn findings(findings: &Findings, command: &[OsString]) {
    let named = command
        .first()
        .and_then(|first| Path::new(first).file_name());
    if let Some(entry) = &findings.entry
        && named != Some(entry.as_os_str())
    {
        note(t!("program-is", path = path_text(entry)));
    }
    terminal::write_stderr(&submission::doubts(findings));
}

pub fn joel_warnings(tested: &Tested) {
    terminal::write_stderr(&submission::joel_warnings(&tested.joel_warnings()));
}

/// Words the error of a COMMAND that was not tested.
pub fn explain(error: anyhow::Error, command: &[OsString]) -> anyhow::Error {
    let Some((untested, first)) = error.downcast_ref().zip(command.first()) else {
        return error;
    };
    let path = path_text(first.as_ref());
    let reason = submission::reason_in_full(untested);
    anyhow::Error::msg(match untested {
        Untested::Build(_) => t!("cannot-build", path = path, reason = reason),
        _ => t!("cannot-test", path = path, reason = reason),
    })
}
