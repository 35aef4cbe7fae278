//! Notes and warnings beside a command's results.

use std::ffi::OsString;
use std::path::Path;

use super::doubts;
use crate::language::t;
use crate::paths::path_text;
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
    terminal::write_stderr(&doubts::as_notes(&findings.doubts));
}

pub fn joel_warnings(warnings: &[JoelWarning]) -> String {
    let line = |warning: &JoelWarning| paragraph(&t!("warning", text = &warning.advice));
    warnings.iter().map(line).collect()
}
