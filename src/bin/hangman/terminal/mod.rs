//! What reaches the user's screen: output that cannot panic, messages, colour, progress and widths.

pub mod paint;
pub mod printable;
pub mod progress;
pub mod shell;
pub mod stdio;
pub mod width;

use std::fmt::Display;
use std::io::{self, Write};

use crate::language::t;

pub fn error(message: impl Display) {
    write_stderr(&format!("error: {message}\n"));
}

pub fn warning(message: impl Display) {
    write_stderr(&(t!("warning", text = message.to_string()) + "\n"));
}

pub fn note(message: impl Display) {
    write_stderr(&(t!("note", text = message.to_string()) + "\n"));
}

/// A failure to write is dropped, since there is nowhere left to report it.
pub fn write_stderr(text: &str) {
    let _ = anstream::AutoStream::always_ansi(io::stderr()).write_all(text.as_bytes());
}
