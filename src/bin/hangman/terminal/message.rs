//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

pub fn error(message: impl Display) {
    write_stderr(&format!("error: {message}\n"));
}

pub fn warning(message: impl Display) {
    write_stderr(&format!("warning: {message}\n"));
}

pub fn note(message: impl Display) {
    write_stderr(&format!("note: {message}\n"));
}

/// A failure is dropped, since there is nowhere left to report it.
pub fn write_stderr(text: &str) {
    let _ = anstream::AutoStream::always_ansi(io::stderr()).write_all(text.as_bytes());
}

/// A path that is safe to print: file names can hold control characters too.
pub fn path_text(path: &Path) -> String {
    hangman_core::escape(&path.to_string_lossy())
}
