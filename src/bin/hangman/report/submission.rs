//! What is said of a submission beside its results: why it was not tested, which file counts, and
//! what JO-EL will refuse.

use super::language::t;
use super::notices::first_files;
use super::screen::paragraph;
use super::stderr;
use crate::paths::path_text;
use crate::program::{
    BuildError, ContentsError, JoelWarning, MOST_ENTRIES, MachineFault, OtherFile, OtherKind,
    SOURCES_LIMIT_MIB,
};
use crate::run::selection::{Findings, MOST_TRIED, Untested};

const COMPILER_LINES: usize = 12;
const FILES_NAMED: usize = 3;

/// One line.
pub fn reason(untested: &Untested) -> String {
    match untested {
        Untested::Contents(error) => contents_error(error),
        Untested::NoSource(None) => t!("no-source"),
        Untested::NoSource(Some(other)) => other_file(other),
        Untested::Build(BuildError::Rejected(_)) => t!("compiler-rejects"),
        Untested::Build(BuildError::TooSlow(limit)) => {
            t!("compiler-too-slow", seconds = limit.as_secs_f64())
        }
        Untested::Build(BuildError::NoMainClass) => t!("no-main-class"),
        Untested::Build(BuildError::Machine(fault)) => machine_fault(fault),
    }
}

/// The reason, and under it the compiler's first lines.
pub fn reason_in_full(untested: &Untested) -> String {
    let mut text = reason(untested);
    if let Untested::Build(BuildError::Rejected(errors)) = untested {
        text += ":";
        for line in stderr::lines(errors).iter().take(COMPILER_LINES) {
            text += &format!("\n  {}", stderr::fitted(line));
        }
    }
    text
}

fn contents_error(error: &ContentsError) -> String {
    match error {
        ContentsError::Unreadable(name, reason) => t!(
            "cannot-read",
            path = path_text(name),
            reason = reason.to_string()
        ),
        ContentsError::BrokenZip(name, reason) => {
            t!(
                "broken-zip",
                path = path_text(name),
                reason = hangman_core::escape(&reason.to_string())
            )
        }
        ContentsError::LockedZip(name) => t!("locked-zip", path = path_text(name)),
        ContentsError::TooManyEntries => t!("too-many-entries", limit = MOST_ENTRIES),
        ContentsError::FileTooLarge { name, limit_mib } => {
            t!("file-too-large", path = path_text(name), size = *limit_mib)
        }
        ContentsError::SourcesTooLarge => t!("sources-too-large", size = SOURCES_LIMIT_MIB),
    }
}

fn other_file(other: &OtherFile) -> String {
    let path = path_text(&other.name);
    match other.kind {
        OtherKind::Archive => t!("other-archive", path = path),
        OtherKind::Language(language) => t!("other-language", path = path, language = language),
        OtherKind::OnlineText => t!("other-online-text"),
        OtherKind::Document => t!("other-document", path = path),
        OtherKind::Compiled => t!("other-compiled", path = path),
        OtherKind::Unknown => t!("other-unknown", path = path),
    }
}

fn machine_fault(fault: &MachineFault) -> String {
    match fault {
        MachineFault::Missing {
            tools: ["javac"], ..
        } => t!("missing-jdk"),
        MachineFault::Missing { language, tools } => t!(
            "missing-tool",
            language = *language,
            tools = tools.join(" / ")
        ),
        MachineFault::NeedsNewerJdk => t!("needs-newer-jdk"),
        MachineFault::TempFolder(reason) => t!("temp-folder", reason = reason.to_string()),
        MachineFault::Broken { language, message } => {
            let lines: Vec<_> = stderr::lines(message)
                .iter()
                .take(2)
                .map(|line| stderr::fitted(line.trim()))
                .collect();
            t!(
                "machine-broken",
                language = *language,
                message = lines.join(" ")
            )
        }
    }
}

/// Its name in reports, which never changes.
pub fn joel_name(warning: JoelWarning) -> &'static str {
    match warning {
        JoelWarning::PublicClass => "public-class",
        JoelWarning::BareExit => "bare-exit",
        JoelWarning::CodingLine => "coding-line",
        JoelWarning::SeveralFiles => "several-files",
        JoelWarning::TooLong => "too-long",
    }
}

fn joel_warning(warning: JoelWarning) -> String {
    match warning {
        JoelWarning::PublicClass => t!("joel-public-class"),
        JoelWarning::BareExit => t!("joel-bare-exit"),
        JoelWarning::CodingLine => t!("joel-coding-line"),
        JoelWarning::SeveralFiles => t!("joel-several-files"),
        JoelWarning::TooLong => t!("joel-too-long"),
    }
}

pub fn joel_warnings(warnings: &[JoelWarning]) -> String {
    let lines = warnings
        .iter()
        .map(|warning| paragraph(&t!("warning", text = joel_warning(*warning))));
    lines.collect()
}

pub fn untried(findings: &Findings) -> String {
    t!("untried", tried = MOST_TRIED, count = findings.untried)
}

pub fn other_versions(findings: &Findings) -> String {
    t!(
        "other-versions",
        files = first_files(&findings.other_versions, FILES_NAMED)
    )
}

pub fn unopened_archives(findings: &Findings) -> String {
    t!(
        "unopened-archives",
        files = first_files(&findings.unopened_archives, FILES_NAMED)
    )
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
    if !findings.unopened_archives.is_empty() {
        notes.push(unopened_archives(findings));
    }
    notes
        .iter()
        .map(|note| paragraph(&t!("note", text = note)))
        .collect()
}
