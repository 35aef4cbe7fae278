//! What is said of a submission beside its results: which file counts, and what JO-EL will refuse.

use std::path::PathBuf;

use crate::language::{short_list, t};
use crate::paths::path_text;
use crate::program::JoelWarning;
use crate::run::selection::Findings;
use crate::terminal::width::paragraph;

const FILES_NAMED: usize = 3;

fn first_files(paths: &[PathBuf]) -> String {
    short_list(paths.iter().map(|path| path_text(path)), FILES_NAMED)
}

/// Its name in reports, which never changes.
pub fn joel_name(warning: JoelWarning) -> &'static str {
    match warning {
        JoelWarning::PublicClass => "public-class",
        JoelWarning::BareExit => "bare-exit",
        JoelWarning::CodingLine => "coding-line",
        JoelWarning::SeveralFiles => "several-files",
        JoelWarning::TooLong => "too-long",
        JoelWarning::Comment => "comment",
    }
}

fn joel_warning(warning: JoelWarning) -> String {
    match warning {
        JoelWarning::PublicClass => t!("joel-public-class"),
        JoelWarning::BareExit => t!("joel-bare-exit"),
        JoelWarning::CodingLine => t!("joel-coding-line"),
        JoelWarning::SeveralFiles => t!("joel-several-files"),
        JoelWarning::TooLong => t!("joel-too-long"),
        JoelWarning::Comment => t!("joel-comment"),
    }
}

pub fn joel_warnings(warnings: &[JoelWarning]) -> String {
    let lines = warnings
        .iter()
        .map(|warning| paragraph(&t!("warning", text = joel_warning(*warning))));
    lines.collect()
}

pub fn untried(findings: &Findings) -> String {
    t!("untried", count = findings.untried)
}

pub fn other_versions(findings: &Findings) -> String {
    t!(
        "other-versions",
        files = first_files(&findings.other_versions)
    )
}

pub fn unopened(findings: &Findings) -> String {
    t!("unopened-archives", files = first_files(&findings.unopened))
}

/// A note for each finding that may mean that the wrong file was tested.
pub fn doubts(findings: &Findings) -> String {
    let mut notes = Vec::new();
    if findings.untried > 0 {
        notes.push(untried(findings));
    }
    if !findings.other_versions.is_empty() {
        notes.push(other_versions(findings));
    }
    if !findings.unopened.is_empty() {
        notes.push(unopened(findings));
    }
    if findings.may_need_folder {
        notes.push(t!("name-the-folder"));
    }
    notes
        .iter()
        .map(|note| paragraph(&t!("note", text = note)))
        .collect()
}
