//! A variant of the problem, as a teacher writes it. `docs/reference/protocol.md` describes the format.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use hangman_core::{Problem, ProblemError};
use serde::Deserialize;
use toml::de::Deserializer;

use super::data_file::DataFile;
use super::toml_file::{self, Field, TomlError, value};
use crate::paths::{absolute_with_links, canonical, path_text, resolve_new};

/// The file that a folder of tests keeps its problem in.
pub const NAME: &str = "hangman.toml";

const EXPECTED_TEXT: &str = "expected a text in quotes";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProblemFile {
    misses: Option<Field<u32>>,
    surrender: Option<Field<String>>,
    won: Option<Field<String>>,
    lost: Option<Field<String>>,
    padding: Option<Field<bool>>,
}

/// The problem file in this folder or in the nearest above it: along its path as it is spelt, and
/// then above its real place. Under the current folder, the file's path is relative.
pub fn nearest(folder: &Path) -> Option<PathBuf> {
    let (spelt, real) = (absolute_with_links(folder), resolve_new(folder));
    let mut folders = spelt.ancestors().chain(real.ancestors());
    let holder = folders.find(|folder| folder.join(NAME).symlink_metadata().is_ok())?;
    let file = canonical(holder).join(NAME);
    let current = canonical(Path::new("."));
    Some(file.strip_prefix(current).unwrap_or(&file).into())
}

/// For a file that the user did not name. If it is a named pipe, reading it would wait for ever.
pub fn read_found(path: &Path) -> Result<Problem> {
    if path.exists() && !path.is_file() {
        bail!("{}: cannot be read: not a regular file", path_text(path));
    }
    read(path)
}

pub fn read(path: &Path) -> Result<Problem> {
    let file = DataFile::read(path)?;
    toml_file::parse(&file, |table| {
        ProblemFile::deserialize(Deserializer::from(table))?.problem()
    })
}

impl ProblemFile {
    fn problem(&self) -> Result<Problem, TomlError> {
        let mut problem = self.with_closings()?;
        if let Some(field) = &self.misses {
            let misses = *value(field, ProblemError::Misses)?;
            problem = problem
                .with_misses(misses)
                .map_err(|error| TomlError::at(field, error))?;
        }
        if let Some(field) = &self.surrender {
            let token = value(field, EXPECTED_TEXT)?;
            problem = problem
                .with_surrender(token)
                .map_err(|error| TomlError::at(field, error))?;
        }
        if let Some(field) = &self.padding {
            problem = problem.with_padding(*value(field, "expected true or false")?);
        }
        Ok(problem)
    }

    /// The two closing lines are set together, since each may be the other's default.
    fn with_closings(&self) -> Result<Problem, TomlError> {
        let default = Problem::default();
        let Some(either) = self.lost.as_ref().or(self.won.as_ref()) else {
            return Ok(default);
        };
        let won = match &self.won {
            Some(field) => value(field, EXPECTED_TEXT)?,
            None => default.won(),
        };
        let lost = match &self.lost {
            Some(field) => value(field, EXPECTED_TEXT)?,
            None => default.lost(),
        };
        Problem::default()
            .with_verdicts(won, lost)
            .map_err(|error| match (error, &self.won) {
                (ProblemError::Won(_), Some(field)) => TomlError::at(field, error),
                _ => TomlError::at(either, error),
            })
    }
}

/// A file that reads back as this problem.
pub fn render(problem: &Problem) -> String {
    // No text holds a control character, so these two are all that TOML needs escaped.
    let escaped = |text: &str| text.replace('\\', r"\\").replace('"', r#"\""#);
    format!(
        "misses = {}\nsurrender = \"{}\"\nwon = \"{}\"\nlost = \"{}\"\npadding = {}\n",
        problem.misses(),
        escaped(problem.surrender()),
        escaped(problem.won()),
        escaped(problem.lost()),
        problem.has_padding(),
    )
}
