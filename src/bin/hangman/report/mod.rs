//! Results put into words: for people as text, and for machines as JSON, JUnit XML and CSV.

pub mod advice;
mod class;
mod columns;
mod export;
mod feedback;
mod json;
mod junit;
mod language;
pub mod notices;
pub mod screen;
mod sheets;
mod stderr;
mod submission;
pub mod text;
pub mod transcript;
mod wording;
pub mod worksheet;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::cleanup::AtomicFile;
use crate::paths::path_text;
use crate::run::selection::Tested;
use crate::run::vet::BadTest;
use crate::run::{Results, WriteGuard};
pub use class::ClassReport;
pub use export::Export;
use language::t;

type Format = fn(Results, &Tested) -> std::io::Result<Vec<u8>>;

const FORMATS: [(&str, Format); 2] = [
    ("json", json::render),
    ("xml", |results, _| junit::render(results)),
];

pub struct ReportFile {
    path: PathBuf,
    format: Format,
    file: AtomicFile,
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the report {}", path_text(path))
}

impl ReportFile {
    /// Fails now, before any test has run, if the report could not be written later.
    pub fn prepare(path: &Path, guard: &WriteGuard) -> Result<Self> {
        if let Some(protection) = guard.protection(path) {
            bail!(
                "{}: {}",
                cannot_write(path),
                wording::protection(protection)
            );
        }
        let extension = path.extension().unwrap_or_default();
        let format = FORMATS
            .iter()
            .find(|(name, _)| extension.eq_ignore_ascii_case(name));
        let format = format.context("expected a name that ends in .json or .xml");
        Ok(Self {
            path: path.into(),
            format: format.with_context(|| cannot_write(path))?.1,
            file: AtomicFile::of(path).with_context(|| cannot_write(path))?,
        })
    }

    pub fn write(self, results: Results, tested: &Tested) -> Result<()> {
        let written = (self.format)(results, tested).and_then(|bytes| self.file.write(&bytes[..]));
        written.with_context(|| cannot_write(&self.path))
    }
}

/// Why a command could not do its work.
pub fn error_text(error: &anyhow::Error) -> String {
    if let Some(error) = error.downcast_ref() {
        advice::cannot_start(error)
    } else if let Some(untested) = error.downcast_ref() {
        submission::reason(untested)
    } else if let Some(BadTest { name, defect }) = error.downcast_ref() {
        t!("bad-test", name = name, reason = wording::defect(defect))
    } else {
        format!("{error:#}")
    }
}
