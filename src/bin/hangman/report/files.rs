//! The files that `check --report` writes.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::{Audience, json, junit};
use crate::cleanup::{self, AtomicFile, Guard};
use crate::language::t;
use crate::paths::{link_target, path_text};
use crate::run::selection::{Findings, Tested};
use crate::run::{Results, WriteGuard};

type Format = fn(Results, &Tested, &Findings) -> io::Result<Vec<u8>>;

const FORMATS: [(&str, Format); 2] = [
    ("json", json::render),
    ("xml", |results, tested, _| {
        junit::render(results, Audience::of(&tested.program))
    }),
];

struct ReportFile {
    path: PathBuf,
    format: Format,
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
    /// Fails now, before any test has run, if a report could not be written later. Otherwise it
    /// removes the earlier reports, which CI would show as this run's if the build failed.
    pub fn prepare(paths: &[PathBuf], guard: &WriteGuard) -> Result<Self> {
        let mut reports = Self::default();
        for path in paths {
            reports.add(path, guard)?;
        }
        for ReportFile { path, file, .. } in &reports.files {
            file.remove_target()
                .map_err(|reason| cannot_write(path, reason))?;
        }
        Ok(reports)
    }

    fn add(&mut self, path: &Path, guard: &WriteGuard) -> Result<()> {
        if let Some(protection) = guard.protection(path) {
            return Err(cannot_write(path, protection.reason()));
        }
        let extension = path.extension().unwrap_or_default();
        let (_, format) = FORMATS
            .iter()
            .find(|(name, _)| extension.eq_ignore_ascii_case(name))
            .ok_or_else(|| cannot_write(path, t!("report-extension")))?;
        let unwritable = |reason| cannot_write(path, reason);
        let folder = link_target(path).with_file_name("");
        self.new_folders
            .insert(0, cleanup::make_folders(&folder).map_err(unwritable)?);
        self.files.push(ReportFile {
            path: path.into(),
            format: *format,
            file: AtomicFile::of(path).map_err(unwritable)?,
        });
        Ok(())
    }

    pub fn write(self, results: Results, tested: &Tested, findings: &Findings) -> Result<()> {
        for ReportFile { path, format, file } in self.files {
            format(results, tested, findings)
                .and_then(|bytes| file.write(&bytes[..]))
                .map_err(|reason| cannot_write(&path, reason))?;
        }
        Ok(())
    }
}
