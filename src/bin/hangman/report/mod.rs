//! Results put into words: for people as text, and for machines as JSON, JUnit XML and CSV.

mod class;
mod columns;
mod export;
mod feedback;
mod json;
mod junit;
mod matching;
pub mod notices;
mod place;
mod review;
pub mod screen;
mod sheets;
mod statement;
mod stderr;
pub mod text;
pub mod transcript;
mod view;
mod wording;
mod worksheet;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::cleanup::AtomicFile;
use crate::language::t;
use crate::paths::path_text;
use crate::run::selection::{Findings, Tested};
use crate::run::{Results, WriteGuard};
pub use class::ClassReport;
pub use export::Export;
pub use view::{Audience, View};

type Format = fn(Results, &Tested, &Findings) -> std::io::Result<Vec<u8>>;

const FORMATS: [(&str, Format); 2] = [
    ("json", json::render),
    ("xml", |results, tested, _| {
        junit::render(results, Audience::of(&tested.program))
    }),
];

pub struct ReportFile {
    path: PathBuf,
    format: Format,
    file: AtomicFile,
}

fn cannot_write(path: &Path, reason: impl ToString) -> anyhow::Error {
    anyhow!(t!(
        "cannot-write-report",
        path = path_text(path),
        reason = reason.to_string()
    ))
}

impl ReportFile {
    /// Fails now, before any test has run, if the report could not be written later.
    pub fn prepare(path: &Path, guard: &WriteGuard) -> Result<Self> {
        if let Some(protection) = guard.protection(path) {
            return Err(cannot_write(path, protection.reason()));
        }
        let extension = path.extension().unwrap_or_default();
        let (_, format) = FORMATS
            .iter()
            .find(|(name, _)| extension.eq_ignore_ascii_case(name))
            .ok_or_else(|| cannot_write(path, t!("report-extension")))?;
        Ok(Self {
            path: path.into(),
            format: *format,
            file: AtomicFile::of(path).map_err(|reason| cannot_write(path, reason))?,
        })
    }

    pub fn write(self, results: Results, tested: &Tested, findings: &Findings) -> Result<()> {
        let written =
            (self.format)(results, tested, findings).and_then(|bytes| self.file.write(&bytes[..]));
        written.map_err(|reason| cannot_write(&self.path, reason))
    }
}
