//! Bytes to text lines: line ends and the length limit.
//!
//! Lines come in batches, so that UTF-8 is checked once a read and not once a line. Reading is
//! apart from taking lines, so that the caller knows when it may block.

use std::io::{self, Read};
use std::mem;

use hangman_core::{Judge, excerpt, is_padding};

use super::encoding::{self, DecodeError, Decoder};

/// The longest line, in bytes of UTF-8 without its line end.
pub const LINE_LIMIT: usize = Judge::LINE_LIMIT;
const READ_SIZE: usize = 32 * 1024;
/// Old DOS and Windows tools end a text file with this byte, which is then dropped.
pub const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LineError {
    #[error("line {0}: found a line longer than the limit of {LINE_LIMIT} bytes")]
    TooLong(u64),
    #[error("line {0}: {DecodeError}")]
    Undecodable(u64),
}

impl LineError {
    pub fn line(self) -> u64 {
        let (Self::TooLong(line) | Self::Undecodable(line)) = self;
        line
    }
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1, blank lines included.
    pub number: u64,
    /// Without its line end.
    pub text: &'a str,
    /// The line was not valid UTF-8, so its encoding was guessed.
    pub is_guessed: bool,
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
    limit: usize,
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
            decoder: Decoder::new(),
            limit: LINE_LIMIT,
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
    pub fn without_decoding(source: R) -> Self {
        Self {
            decoder: Decoder::PassThrough,
            ..Self::new(source)
        }
    }

    /// For a file whose whole size is limited already.
    pub fn without_limit(source: R) -> Self {
        Self {
            limit: usize::MAX,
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
        let new_lines = whole_lines_length(&self.pending[searched..]);
        if self.source_state == SourceState::Ended {
            self.pending.pop_if(|last| *last == CTRL_Z);
            self.whole = self.pending.len();
        } else if new_lines > 0 {
            self.whole = searched + new_lines;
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
            if partial.strip_suffix(&[CTRL_Z]).unwrap_or(partial).len() > self.limit {
                return Err(LineError::TooLong(number));
            }
            if self.source_state == SourceState::Broken {
                return Err(LineError::Undecodable(number));
            }
            return Ok(None);
        }
        // Only the first line can be longer than a read, so only that one needs measuring.
        let first_length = ready.iter().position(is_line_end).unwrap_or(ready.len());
        let mut too_long = first_length > self.limit;
        let valid = valid_lines(ready);
        let is_guessed = valid.is_empty();
        let (text, length) = if is_guessed {
            let length = ready.len().min(first_length + 1);
            self.guessed_line = encoding::guess(&ready[..length]).into();
            too_long = self.guessed_line.len() - (length - first_length) > self.limit;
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
            is_guessed,
            lines_taken: &mut self.lines_taken,
        }))
    }
}

// A read of UTF-16 grows by half as UTF-8, and `batch` relies on that staying under the limit.
const _: () = assert!(READ_SIZE * 3 / 2 + 4 < LINE_LIMIT);

/// The lines before the first that is not valid UTF-8.
fn valid_lines(lines: &[u8]) -> &str {
    let valid = encoding::utf8_prefix(lines);
    if valid.len() == lines.len() {
        valid
    } else {
        &valid[..whole_lines_length(valid.as_bytes())]
    }
}

/// Whole lines in one encoding.
pub struct Batch<'a> {
    rest: &'a str,
    is_guessed: bool,
    lines_taken: &'a mut u64,
}

impl<'a> Batch<'a> {
    /// The lines that are still to be taken, unless they were not UTF-8.
    pub fn utf8_rest(&self) -> Option<&'a str> {
        Some(self.rest).filter(|rest| !rest.is_empty() && !self.is_guessed)
    }

    /// Takes the whole lines in these bytes, the last of which has this number.
    pub fn skip_to(&mut self, bytes: usize, line: u64) {
        self.rest = &self.rest[bytes..];
        *self.lines_taken = line;
    }
}

impl<'a> Iterator for Batch<'a> {
    type Item = Line<'a>;

    #[inline]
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
            is_guessed: self.is_guessed,
        })
    }
}
