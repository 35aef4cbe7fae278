//! A part of [`PagedBytes`]: what a slice is to bytes in memory.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::iter;
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::{PAGE_SIZE, PagedBytes};

#[derive(Clone, Copy)]
pub struct PagedSlice<'a> {
    text: &'a PagedBytes,
    start: u64,
    end: u64,
}

/// As much of a slice as lies in one page.
pub struct Chunk {
    page: Rc<Vec<u8>>,
    range: Range<usize>,
}

impl Deref for Chunk {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.page[self.range.clone()]
    }
}

impl<'a> PagedSlice<'a> {
    pub(super) fn of(text: &'a PagedBytes) -> Self {
        Self {
            text,
            start: 0,
            end: text.length,
        }
    }

    pub fn length(self) -> u64 {
        self.end - self.start
    }

    /// Where it starts in its text.
    pub fn offset(self) -> u64 {
        self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The first `count` bytes, or all that there are.
    pub fn first(self, count: u64) -> Self {
        let end = self.start + count.min(self.length());
        Self { end, ..self }
    }

    /// What follows the first `count` bytes.
    pub fn after(self, count: u64) -> Self {
        let start = self.first(count).end;
        Self { start, ..self }
    }

    pub fn last(self, count: u64) -> Self {
        self.after(self.length().saturating_sub(count))
    }

    /// All of the text that comes before this slice.
    pub fn preceding(self) -> Self {
        self.text.raw().first(self.start)
    }

    /// This slice, and all of the text that follows it.
    pub fn onward(self) -> Self {
        self.text.raw().after(self.start)
    }

    /// All of the text that comes after this slice.
    pub fn beyond(self) -> Self {
        self.text.raw().after(self.end)
    }

    pub fn chunks(self) -> impl DoubleEndedIterator<Item = Chunk> {
        let last = if self.is_empty() {
            0
        } else {
            self.end.div_ceil(PAGE_SIZE)
        };
        (self.start / PAGE_SIZE..last).map(move |index| {
            let start = self.start.max(index * PAGE_SIZE);
            let end = self.end.min((index + 1) * PAGE_SIZE);
            let page = self.text.page_at(start);
            Chunk {
                range: (start - page.start) as usize..(end - page.start) as usize,
                page: page.bytes,
            }
        })
    }

    pub fn bytes(self) -> impl DoubleEndedIterator<Item = u8> {
        self.chunks()
            .flat_map(|Chunk { page, range }| range.map(move |at| page[at]))
    }

    /// A copy in memory, for a slice that is known to be short.
    pub fn to_vec(self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.length() as usize);
        for chunk in self.chunks() {
            bytes.extend_from_slice(&chunk);
        }
        bytes
    }

    pub fn position(self, is_wanted: impl Fn(&u8) -> bool) -> Option<u64> {
        let mut passed = 0;
        for chunk in self.chunks() {
            if let Some(at) = chunk.iter().position(&is_wanted) {
                return Some(passed + at as u64);
            }
            passed += chunk.len() as u64;
        }
        None
    }

    /// The slice up to and with its last wanted byte; empty without one.
    pub fn through_last(self, is_wanted: impl Fn(&u8) -> bool) -> Self {
        let mut start = self.length();
        for chunk in self.chunks().rev() {
            start -= chunk.len() as u64;
            if let Some(at) = chunk.iter().rposition(&is_wanted) {
                return self.first(start + at as u64 + 1);
            }
        }
        self.first(0)
    }

    /// How many bytes both start with.
    pub fn common_length(self, other: PagedSlice) -> u64 {
        let mut agreed = 0;
        while let (Some(ours), Some(theirs)) = (
            self.after(agreed).chunks().next(),
            other.after(agreed).chunks().next(),
        ) {
            let size = ours.len().min(theirs.len());
            if ours[..size] != theirs[..size] {
                let same = iter::zip(&*ours, &*theirs).take_while(|(a, b)| a == b);
                return agreed + same.count() as u64;
            }
            agreed += size as u64;
        }
        agreed
    }

    /// Splits after each byte that `is_end` accepts.
    pub fn split_after(mut self, is_end: fn(&u8) -> bool) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let piece = self.first(self.position(is_end).map_or(u64::MAX, |at| at + 1));
            self.start = piece.end;
            Some(piece).filter(|piece| !piece.is_empty())
        })
    }

    /// The lines, with their line ends.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.split_after(|byte| *byte == b'\n')
    }

    pub fn lines_from_last(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let earlier = self
                .first(self.length().checked_sub(1)?)
                .through_last(|byte| *byte == b'\n');
            let line = self.after(earlier.length());
            self = earlier;
            Some(line)
        })
    }

    /// A copy in a file, for a program to read. One that never reads then blocks nobody, and one
    /// that writes to its standard input harms no file of the user's.
    pub fn to_file(mut self) -> io::Result<File> {
        let mut file = tempfile::tempfile()?;
        io::copy(&mut self, &mut file)?;
        file.rewind()?;
        Ok(file)
    }
}

impl PartialEq for PagedSlice<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.length() == other.length() && self.common_length(*other) == self.length()
    }
}

/// A failure to read a page is returned at once here, since `Read` can report it.
impl Read for PagedSlice<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let chunk = self.chunks().next();
        self.text.verify()?;
        let size = chunk.as_deref().unwrap_or_default().read(buffer)?;
        self.start += size as u64;
        Ok(size)
    }
}
