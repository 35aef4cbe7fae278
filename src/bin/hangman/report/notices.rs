//! Notes and warnings on standard error, beside a command's results.

use std::ffi::OsString;
use std::path::Path;

use super::submission;
use crate::language::t;
use crate::paths::path_text;
use crate::run::Results;
use crate::run::selection::{Findings, Tested};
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
    terminal::write_stderr(&submission::doubts(findings));
}

pub fn joel_warnings(tested: &Tested) {
    terminal::write_stderr(&submission::joel_warnings(&tested.joel_warnings()));
}
