//! A file of words, categories or a problem, decoded like the judge's input.

use std::cell::Cell;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::encoding::GUESSED_ENCODING;
use super::lines::{LINE_LIMIT, LineError, LineReader};
use crate::paths::path_text;
use crate::terminal;

const SIZE_LIMIT_MIB: u64 = 64;
const SIZE_LIMIT: u64 = SIZE_LIMIT_MIB << 20;

pub struct DataFile {
    name: String,
    /// Its lines, with LF line ends.
    pub text: String,
    pub has_warned: Cell<bool>,
}

impl DataFile {
    pub fn read(path: &Path) -> Result<Self> {
        let mut file = Self {
            name: path_text(path),
            text: String::new(),
            has_warned: Cell::new(false),
        };
        let decoded = read_bytes(path).and_then(|bytes| file.decode(&bytes));
        decoded.with_context(|| file.name.clone())?;
        Ok(file)
    }

    pub fn built_in(text: &str) -> Self {
        Self {
            name: "built-in data".into(),
            text: text.into(),
            has_warned: Cell::new(false),
        }
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<()> {
        let mut reader = LineReader::without_limit(bytes);
        let mut has_guessed = false;
        self.text.reserve(bytes.len() + 1);
        while reader.fill()? {
            while let Some(batch) = reader.batch()? {
                for line in batch {
                    if line.is_guessed && !has_guessed {
                        has_guessed = true;
                        self.warn(format_args!("line {}: {GUESSED_ENCODING}", line.number));
                    }
                    self.text.push_str(line.text);
                    self.text.push('\n');
                }
            }
        }
        Ok(())
    }

    /// The judge's limit on a line holds for every form that is read line by line.
    pub fn ensure_short_lines(&self) -> Result<()> {
        match self.text.lines().position(|line| line.len() > LINE_LIMIT) {
            Some(index) => Err(self.error(LineError::TooLong(index as u64 + 1))),
            None => Ok(()),
        }
    }

    pub fn warn(&self, warning: impl Display) {
        self.has_warned.set(true);
        terminal::warning(format_args!("{}: {warning}", self.name));
    }

    pub fn error(&self, reason: impl Display) -> anyhow::Error {
        anyhow!("{}: {reason}", self.name)
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
        .context("cannot be read")?;
    ensure!(
        bytes.len() as u64 <= SIZE_LIMIT,
        "larger than the limit of {SIZE_LIMIT_MIB} MiB"
    );
    Ok(bytes)
}
