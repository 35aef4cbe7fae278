//! A text in the making: in memory while it is short, and then in a temporary file. The file has
//! no name, so the system removes it however `hangman` ends.

use std::fs::File;
use std::io::{self, Write};

use super::{MEMORY_LIMIT, PAGE_SIZE, PagedBytes};

#[derive(Default)]
pub struct Spool {
    length: u64,
    unwritten: Vec<u8>,
    file: Option<File>,
    failure: Option<io::Error>,
}

impl Spool {
    pub fn append(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        self.unwritten.extend_from_slice(bytes);
        if self.length > MEMORY_LIMIT && self.unwritten.len() as u64 >= PAGE_SIZE {
            self.flush();
        }
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn finish(mut self) -> PagedBytes {
        if self.file.is_some() {
            self.flush();
        }
        match (self.failure, self.file) {
            (Some(failure), _) => PagedBytes {
                failure: Some(failure).into(),
                ..PagedBytes::default()
            },
            (None, Some(file)) => PagedBytes::in_file(file, self.length),
            (None, None) => self.unwritten.into(),
        }
    }

    fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = self.write_out().err();
        }
        self.unwritten.clear();
    }

    fn write_out(&mut self) -> io::Result<()> {
        let file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        self.file.insert(file).write_all(&self.unwritten)
    }
}
