//! Notes and warnings beside a command's results.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Audience, doubts};
use crate::grade::{Edge, Feature, Note, Side};
use crate::language::t;
use crate::paths::{canonical_parent, path_text};
use crate::program::JoelWarning;
use crate::run::Results;
use crate::run::selection::Findings;
use crate::terminal::width::paragraph;
use crate::terminal::{self, note, warning};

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

/// One note for a whole run, if a test fails at a carriage return that only its answer file has.
pub fn carriage_returns(results: Results) {
    let in_answer = Note::OnlyIn(Side::Expected, Feature::CarriageReturn);
    if let Some(answer) = first_answer_with(results, |note| *note == in_answer) {
        // Such a pattern holds in every folder.
        let pattern = match answer.extension() {
            Some(extension) => format!("*.{}", path_text(extension.as_ref())),
            None => format!("**/{}/*", path_text(&folder_name(answer))),
        };
        let advice = t!("answers-have-cr", path = path_text(answer));
        note(format_args!("{advice}\n  {pattern} -text"));
    }
}

/// One note for a whole run, if a test fails at trailing spaces of which its answer file has none.
pub fn stripped_spaces(results: Results) {
    let is_stripped = |note: &Note| {
        matches!(
            note,
            Note::Blanks {
                edge: Edge::Trailing,
                blank: b' ',
                expected: 0,
                ..
            }
        )
    };
    if let Some(answer) = first_answer_with(results, is_stripped) {
        note(t!("answers-stripped", path = path_text(answer)));
    }
}

/// The answer file of the first test whose first difference has such a note.
fn first_answer_with<'a>(results: Results<'a>, is_it: impl Fn(&Note) -> bool) -> Option<&'a Path> {
    results.iter().find_map(|(test, result)| {
        let diff = result.first_mistake()?.rows()?;
        test.answer
            .as_deref()
            .filter(|_| diff.unseen.iter().any(&is_it))
    })
}

/// The name of a file's folder, in which `?` stands for a space, as `.gitattributes` needs.
fn folder_name(file: &Path) -> PathBuf {
    let folder = canonical_parent(file);
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.replace(' ', "?").into()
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
    terminal::write_stderr(&doubts::as_notes(&findings.doubts, Audience::Tester));
}

pub fn joel_warnings(warnings: &[JoelWarning]) -> String {
    let line = |warning: &JoelWarning| paragraph(&t!("warning", text = &warning.advice));
    warnings.iter().map(line).collect()
}
