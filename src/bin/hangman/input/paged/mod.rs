//! Bytes of any size that can be read again and again, in little memory.
//!
//! Short ones are held whole. Long ones stay in their file and are read a page at a time. Reads
//! and writes do not fail on the spot, which keeps the code that compares texts plain: the first
//! failure is kept, and [`PagedBytes::verify`] tells of it before any result is believed.

mod plain;
mod slice;

use std::cell::{OnceCell, RefCell};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::rc::Rc;

use tempfile::{SpooledData, SpooledTempFile};

use super::lines::LineError;
use super::open_regular;
pub use slice::PagedSlice;

const MEMORY_LIMIT: u64 = 1 << 20;
const PAGE_SIZE: u64 = 64 * 1024;

#[derive(Default)]
pub struct PagedBytes {
    length: u64,
    file: Option<File>,
    /// The page that was read last. Without a file, it holds all the bytes.
    page: RefCell<Page>,
    /// The converted text, or `None` if it is plain as it is.
    plain: OnceCell<Result<Option<Box<PagedBytes>>, LineError>>,
    failure: RefCell<Option<io::Error>>,
}

#[derive(Clone, Default)]
struct Page {
    start: u64,
    bytes: Rc<Vec<u8>>,
}

impl From<Vec<u8>> for PagedBytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self {
            length: bytes.len() as u64,
            page: RefCell::new(Page {
                start: 0,
                bytes: Rc::new(bytes),
            }),
            ..Self::default()
        }
    }
}

impl PagedBytes {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut file = open_regular(path)?;
        let length = file.metadata()?.len();
        if length > MEMORY_LIMIT {
            return Ok(Self::in_file(file, length));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }

    fn in_file(file: File, length: u64) -> Self {
        Self {
            length,
            file: Some(file),
            ..Self::default()
        }
    }

    /// The bytes as they are.
    pub fn raw(&self) -> PagedSlice<'_> {
        PagedSlice::of(self)
    }

    /// The text as UTF-8 with LF line ends, without a byte-order mark or a final Ctrl-Z, and
    /// otherwise unchanged.
    pub fn plain(&self) -> Result<PagedSlice<'_>, LineError> {
        let convert = || Ok(plain::convert(self.raw())?.map(Box::new));
        match self.plain.get_or_init(convert) {
            Ok(Some(converted)) => Ok(converted.raw()),
            Ok(None) => Ok(self.raw()),
            Err(error) => Err(*error),
        }
    }

    /// The first failure to read or store any of the bytes.
    pub fn verify(&self) -> io::Result<()> {
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        match self.plain.get() {
            Some(Ok(Some(converted))) => converted.verify(),
            _ => Ok(()),
        }
    }

    fn fail(&self, failure: io::Error) {
        self.failure.borrow_mut().get_or_insert(failure);
    }

    /// The page that holds this offset.
    fn page_at(&self, offset: u64) -> Page {
        let mut page = self.page.borrow_mut();
        let is_loaded = (page.start..page.start + page.bytes.len() as u64).contains(&offset);
        if !is_loaded && let Some(mut file) = self.file.as_ref() {
            let start = offset - offset % PAGE_SIZE;
            let mut bytes = vec![0; PAGE_SIZE.min(self.length - start) as usize];
            let read = file
                .seek(SeekFrom::Start(start))
                .and_then(|_| file.read_exact(&mut bytes));
            if let Err(failure) = read {
                self.fail(failure);
            }
            *page = Page {
                start,
                bytes: Rc::new(bytes),
            };
        }
        page.clone()
    }
}

/// [`PagedBytes`] in the making. Its temporary file has no name, so the system removes it however
/// `hangman` ends.
pub struct Spool {
    file: SpooledTempFile,
    length: u64,
    failure: Option<io::Error>,
}

impl Default for Spool {
    fn default() -> Self {
        Self {
            file: SpooledTempFile::new(MEMORY_LIMIT as usize),
            length: 0,
            failure: None,
        }
    }
}

impl Spool {
    pub fn append(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        if self.failure.is_none() {
            self.failure = self.file.write_all(bytes).err();
        }
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn finish(self) -> PagedBytes {
        if let Some(failure) = self.failure {
            let empty = PagedBytes::default();
            empty.fail(failure);
            return empty;
        }
        match self.file.into_inner() {
            SpooledData::InMemory(cursor) => cursor.into_inner().into(),
            SpooledData::OnDisk(file) => PagedBytes::in_file(file, self.length),
        }
    }
}
