//! A file of words, categories or a problem, read like the judge's input.

use std::cell::Cell;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::input::lines::{self, GUESSED_ENCODING, Line};
use crate::input::paged::{PagedBytes, SavedAs};
use crate::terminal;

const SIZE_LIMIT_MIB: u64 = 64;
const SIZE_LIMIT: u64 = SIZE_LIMIT_MIB << 20;

pub struct DataFile {
    name: String,
    bytes: Vec<u8>,
    has_warned: Cell<bool>,
}

impl DataFile {
    pub fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (crate::paths::path_text(path), Vec::new());
        let read =
            File::open(path).and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes));
        let file = Self {
            name,
            bytes,
            has_warned: Cell::new(false),
        };
        match read {
            Ok(size) if size as u64 <= SIZE_LIMIT => Ok(file),
            Ok(_) => Err(file.error(format_args!(
                "larger than the limit of {SIZE_LIMIT_MIB} MiB"
            ))),
            Err(reason) => Err(file.error(format_args!("cannot be read: {reason}"))),
        }
    }

    pub fn built_in(text: &str) -> Self {
        Self {
            name: "built-in data".into(),
            bytes: text.into(),
            has_warned: Cell::new(false),
        }
    }

    pub fn for_each_line(&self, mut visit: impl FnMut(Line)) -> Result<()> {
        let mut has_guessed = false;
        let walked = lines::for_each(&self.bytes, |line| {
            if line.is_windows_1252 && !std::mem::replace(&mut has_guessed, true) {
                self.warn(format_args!("line {}: {GUESSED_ENCODING}", line.number));
            }
            visit(line);
        });
        walked.map_err(|problem| self.error(problem))
    }

    /// For a form whose lines may be of any length; `None` if it cannot be decoded.
    pub fn text_of_any_lines(&self) -> Option<String> {
        let text = PagedBytes::from(self.bytes.clone());
        if !self.has_warned() && text.unusual_encoding() == Some(SavedAs::Windows1252) {
            self.warn(GUESSED_ENCODING);
        }
        let plain = text.plain().ok()?.to_vec();
        text.verify().ok().and(String::from_utf8(plain).ok())
    }

    pub fn warn(&self, problem: impl Display) {
        self.has_warned.set(true);
        terminal::warning(self.error(problem));
    }

    pub fn has_warned(&self) -> bool {
        self.has_warned.get()
    }

    pub fn error(&self, problem: impl Display) -> anyhow::Error {
        anyhow!("{}: {problem}", self.name)
    }
}
