//! Bytes to text lines: encodings, line ends and the length limit. Every reader uses it.
//!
//! Lines come in batches, so that UTF-8 is checked once a read and not once a line. Reading is
//! apart from taking lines, so that the caller knows when it may block.

mod decode;

use std::borrow::Cow;
use std::io::{self, Read};
use std::mem;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use hangman_core::{excerpt, is_padding};

pub use decode::Decoder;

/// The longest line, in bytes of UTF-8 without its line end.
pub const LINE_LIMIT: usize = 65_536;
const READ_SIZE: usize = 32 * 1024;
/// With which old DOS and Windows tools end a text file. There it is dropped.
pub const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LineError {
    #[error("line {0}: found a line longer than the limit of {LINE_LIMIT} bytes")]
    TooLong(u64),
    #[error("line {0}: expected UTF-16, as the byte-order mark says, found half a character")]
    BrokenUtf16(u64),
}

/// The warning for a line that [is not UTF-8](Line::is_windows_1252).
pub const GUESSED_ENCODING: &str =
    "expected UTF-8, found other bytes; Windows-1252 is assumed, which is a guess";

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1, blank lines included.
    pub number: u64,
    /// Without its line end.
    pub text: &'a str,
    /// It was not valid UTF-8, and was read as Windows-1252.
    pub is_windows_1252: bool,
}

impl Line<'_> {
    /// The line without its padding, as messages quote it.
    pub fn excerpt(self) -> String {
        excerpt(self.text.trim_matches(is_padding))
    }
}

pub struct LineReader<R> {
    source: R,
    read_buffer: Vec<u8>,
    decoder: Decoder,
    /// Decoded bytes; those from `taken` on are in no batch yet.
    pending: Vec<u8>,
    taken: usize,
    /// Where the last whole line of `pending` ends.
    whole: usize,
    /// The last batch ended in CR, so an LF that comes next belongs to that line end.
    after_cr: bool,
    guessed_line: String,
    lines_taken: u64,
    source_state: SourceState,
}

#[derive(Clone, Copy, PartialEq)]
enum SourceState {
    Open,
    Ended,
    Broken,
}

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Where the last whole line ends, with its line end.
fn whole_lines_length(bytes: &[u8]) -> usize {
    bytes.iter().rposition(is_line_end).map_or(0, |at| at + 1)
}

impl<R: Read> LineReader<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            read_buffer: vec![0; READ_SIZE],
            decoder: Decoder::Undecided(Vec::new()),
            pending: Vec::new(),
            taken: 0,
            whole: 0,
            after_cr: false,
            guessed_line: String::new(),
            lines_taken: 0,
            source_state: SourceState::Open,
        }
    }

    /// For typed lines, where two stray bytes must not change how all the rest is read.
    pub fn without_utf16(source: R) -> Self {
        Self {
            decoder: Decoder::Bytes,
            ..Self::new(source)
        }
    }

    /// Reads once, which may block. Returns false if the input had ended already.
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.source_state != SourceState::Open {
            return Ok(false);
        }
        let size = loop {
            match self.source.read(&mut self.read_buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.pending.drain(..self.taken);
        self.whole -= mem::take(&mut self.taken);
        let searched = self.pending.len();
        let input = &self.read_buffer[..size];
        self.source_state = match self.decoder.decode(input, size == 0, &mut self.pending) {
            Err(_) => SourceState::Broken,
            Ok(()) if size == 0 => SourceState::Ended,
            Ok(()) => SourceState::Open,
        };
        match whole_lines_length(&self.pending[searched..]) {
            _ if self.source_state == SourceState::Ended => {
                self.pending.pop_if(|last| *last == CTRL_Z);
                self.whole = self.pending.len();
            }
            0 => {}
            length => self.whole = searched + length,
        }
        Ok(true)
    }

    /// Some of the whole lines that were read already, or `None` when it is time to `fill`.
    /// A batch is to be walked to its end before the next is taken.
    pub fn batch(&mut self) -> Result<Option<Batch<'_>>, LineError> {
        if self.taken < self.whole && mem::take(&mut self.after_cr) {
            self.taken += usize::from(self.pending[self.taken] == b'\n');
        }
        let number = self.lines_taken + 1;
        let ready = &self.pending[self.taken..self.whole];
        if ready.is_empty() {
            let partial = &self.pending[self.whole..];
            return match self.source_state {
                _ if partial.strip_suffix(&[CTRL_Z]).unwrap_or(partial).len() > LINE_LIMIT => {
                    Err(LineError::TooLong(number))
                }
                SourceState::Broken => Err(LineError::BrokenUtf16(number)),
                _ => Ok(None),
            };
        }
        // Only the first line can be longer than a read, so only that one needs measuring.
        let first_length = ready.iter().position(is_line_end).unwrap_or(ready.len());
        let mut too_long = first_length > LINE_LIMIT;
        let valid = valid_lines(ready);
        let is_windows_1252 = valid.is_empty();
        let (text, length) = if is_windows_1252 {
            let length = ready.len().min(first_length + 1);
            self.guessed_line = WINDOWS_1252
                .decode_without_bom_handling(&ready[..length])
                .0
                .into();
            too_long = self.guessed_line.len() - (length - first_length) > LINE_LIMIT;
            (self.guessed_line.as_str(), length)
        } else {
            (valid, valid.len())
        };
        if too_long {
            return Err(LineError::TooLong(number));
        }
        self.taken += length;
        self.after_cr = text.ends_with('\r');
        Ok(Some(Batch {
            rest: text,
            is_windows_1252,
            lines_taken: &mut self.lines_taken,
        }))
    }
}

/// Visits each line of a file that is in memory.
pub fn for_each(bytes: &[u8], mut visit: impl FnMut(Line)) -> Result<(), LineError> {
    let mut reader = LineReader::new(bytes);
    loop {
        while let Some(batch) = reader.batch()? {
            batch.for_each(&mut visit);
        }
        // Memory cannot fail to be read.
        if !reader.fill().unwrap_or(false) {
            return Ok(());
        }
    }
}

// A read of UTF-16 grows by half as UTF-8, and `batch` relies on that staying under the limit.
const _: () = assert!(READ_SIZE * 3 / 2 + 4 < LINE_LIMIT);

/// The lines before the first that is not valid UTF-8.
fn valid_lines(lines: &[u8]) -> &str {
    // On accented text this is many times faster than `str::from_utf8`.
    match UTF_8.decode_without_bom_handling_and_without_replacement(lines) {
        Some(Cow::Borrowed(text)) => text,
        _ => {
            let length = whole_lines_length(&lines[..Encoding::utf8_valid_up_to(lines)]);
            str::from_utf8(&lines[..length]).unwrap_or_default()
        }
    }
}

/// Whole lines in one encoding.
pub struct Batch<'a> {
    rest: &'a str,
    is_windows_1252: bool,
    lines_taken: &'a mut u64,
}

impl<'a> Batch<'a> {
    /// The lines that are still to be taken, unless they were not UTF-8.
    pub fn utf8_rest(&self) -> Option<&'a str> {
        Some(self.rest).filter(|rest| !rest.is_empty() && !self.is_windows_1252)
    }

    /// Takes the whole lines in these bytes, the last of which has this number.
    pub fn skip_to(&mut self, bytes: usize, line: u64) {
        (self.rest, *self.lines_taken) = (&self.rest[bytes..], line);
    }
}

impl<'a> Iterator for Batch<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let length = self.rest.as_bytes().iter().position(is_line_end);
        let (text, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        let end_length = if rest.starts_with("\r\n") { 2 } else { 1 };
        self.rest = rest.get(end_length..).unwrap_or_default();
        *self.lines_taken += 1;
        Some(Line {
            number: *self.lines_taken,
            text,
            is_windows_1252: self.is_windows_1252,
        })
    }
}
