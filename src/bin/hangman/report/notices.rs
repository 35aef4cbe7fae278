//! Notes and warnings on standard error, beside a command's results.

use std::path::PathBuf;

use crate::input::encoding::GUESSED_ENCODING;
use crate::notice::{DataWarning, Notice};
use crate::paths::path_text;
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
