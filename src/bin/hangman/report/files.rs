//! The files that `check --report` writes. A run that fails leaves no green report, and no file
//! but a report of ours is ever replaced.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::{Audience, View, json, junit};
use crate::cleanup::{self, AtomicFile, Guard};
use crate::input::{first_bytes, open_regular};
use crate::language::t;
use crate::paths::{link_target, path_text};
use crate::run::selection::{Findings, Tested};
use crate::run::{Results, WriteGuard};
use crate::suite::discover::unused::Unused;
use crate::terminal::printable::says;

/// All that a report tells.
#[derive(Clone, Copy)]
pub struct CheckedRun<'a> {
    pub results: Results<'a>,
    pub tested: &'a Tested,
    pub findings: &'a Findings,
    /// The unused files that fail the run.
    pub denied: &'a [Unused],
}

impl CheckedRun<'_> {
    pub(super) fn view(self) -> View {
        let audience = Audience::of(&self.tested.program);
        audience.plain_view().of_run(self.results)
    }
}

struct Format {
    extension: &'static str,
    render: fn(CheckedRun) -> io::Result<Vec<u8>>,
    /// The start of each report of ours holds this, without white space. So no other file is read whole.
    signature: &'static str,
    /// Whether a release of `hangman` wrote this content.
    is_ours: fn(BufReader<File>) -> bool,
}

static FORMATS: [Format; 2] = [
    Format {
        extension: "json",
        render: json::render,
        signature: r#"{"version":1,"passed":"#,
        is_ours: json::is_ours,
    },
    Format {
        extension: "xml",
        render: junit::render,
        signature: r#"<testsuitesname="hangman""#,
        is_ours: junit::is_ours,
    },
];

impl Format {
    fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        FORMATS
            .iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension))
    }

    fn is_of_report(&self, path: &Path) -> bool {
        let mut start = first_bytes(path, 256);
        start.retain(|byte| !byte.is_ascii_whitespace());
        says(&start, &[self.signature])
            && open_regular(path).is_ok_and(|file| (self.is_ours)(BufReader::new(file)))
    }
}

struct ReportFile {
    path: PathBuf,
    format: &'static Format,
    file: AtomicFile,
}

#[derive(Default)]
pub struct ReportFiles {
    files: Vec<ReportFile>,
    /// The newest first. They are dropped after the files, so a run that fails leaves no new folder.
    new_folders: Vec<Guard>,
}

fn cannot_write(path: &Path, reason: impl ToString) -> anyhow::Error {
    anyhow!(t!(
        "cannot-write-report",
        path = path_text(path),
        reason = reason.to_string()
    ))
}

impl ReportFiles {
    /// Removes the reports of an earlier run, which CI would show as this one's. A link stays, and
    /// its target goes. One that cannot be removed does not keep the others.
    pub fn remove_earlier(paths: &[PathBuf]) -> Result<()> {
        let mut outcome = Ok(());
        for path in paths {
            let target = link_target(path);
            if let Some(format) = Format::of(path)
                && format.is_of_report(&target)
                && let Err(reason) = fs::remove_file(target)
            {
                outcome = Err(cannot_write(path, reason));
            }
        }
        outcome
    }

    /// Fails now, before any test has run, if a report could not be written later. The earlier
    /// reports must have been removed.
    pub fn prepare(paths: &[PathBuf], guard: &WriteGuard) -> Result<Self> {
        let mut reports = Self::default();
        for path in paths {
            reports.add(path, guard)?;
        }
        Ok(reports)
    }

    fn add(&mut self, path: &Path, guard: &WriteGuard) -> Result<()> {
        if let Some(protection) = guard.protection(path) {
            return Err(cannot_write(path, protection.reason()));
        }
        let format = Format::of(path).ok_or_else(|| cannot_write(path, t!("report-extension")))?;
        let target = link_target(path);
        if fs::metadata(&target).is_ok_and(|old| old.is_file() && old.len() > 0) {
            return Err(cannot_write(path, t!("report-is-other-file")));
        }
        let unwritable = |reason| cannot_write(path, reason);
        let folder = target.with_file_name("");
        self.new_folders
            .insert(0, cleanup::make_folders(&folder).map_err(unwritable)?);
        self.files.push(ReportFile {
            path: path.into(),
            format,
            file: AtomicFile::of(path).map_err(unwritable)?,
        });
        Ok(())
    }

    /// Writes all the reports, or leaves none.
    pub fn write(self, run: CheckedRun) -> Result<()> {
        let mut written = Vec::new();
        for ReportFile { path, format, file } in self.files {
            if let Err(reason) = (format.render)(run).and_then(|bytes| file.write(&bytes[..])) {
                Self::remove_earlier(&written)?;
                return Err(cannot_write(&path, reason));
            }
            written.push(path);
        }
        Ok(())
    }
}
