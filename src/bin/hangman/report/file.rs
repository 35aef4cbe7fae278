//! A report for machines, in the format that its file's extension names.

use std::path::{Path, PathBuf};

use super::{Results, json, junit};
use crate::cleanup::AtomicFile;
use crate::terminal::message::path_text;
use crate::tool_error::ToolError;

type Format = fn(Results) -> std::io::Result<Vec<u8>>;

const FORMATS: [(&str, Format); 2] = [("json", json::render), ("xml", junit::render)];

pub struct ReportFile {
    path: PathBuf,
    format: Format,
    file: AtomicFile,
}

fn unwritable<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> ToolError + use<E> {
    ToolError::failed_to(format!("write the report {}", path_text(path)))
}

impl ReportFile {
    /// Fails now, before any test has run, if the report could not be written later.
    pub fn prepare(path: &Path) -> Result<Self, ToolError> {
        let extension = path.extension().unwrap_or_default();
        let format = FORMATS
            .iter()
            .find(|(name, _)| extension.eq_ignore_ascii_case(name));
        let format = format.ok_or("expected a name that ends in .json or .xml");
        Ok(Self {
            path: path.into(),
            format: format.map_err(unwritable(path))?.1,
            file: AtomicFile::of(path).map_err(unwritable(path))?,
        })
    }

    pub fn write(self, results: Results) -> Result<(), ToolError> {
        let written = (self.format)(results).and_then(|bytes| self.file.write(&bytes[..]));
        written.map_err(unwritable(&self.path))
    }
}
