//! A text of any size that can be read again and again, in little memory.
//!
//! A short one is held whole. A long one stays in its file and is read a block at a time. Reads
//! and writes do not fail on the spot, which keeps the code that compares texts plain: the first
//! failure is kept, and [`PagedBytes::verify`] tells of it before any result is believed.

mod plain;
mod slice;
mod spool;

use std::cell::{OnceCell, RefCell};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::lines::LineError;
pub use slice::PagedSlice;
pub use spool::Spool;

const MEMORY_LIMIT: u64 = 1 << 20;
const PAGE_SIZE: u64 = 64 * 1024;

#[derive(Default)]
pub struct PagedBytes {
    length: u64,
    file: Option<File>,
    path: Option<PathBuf>,
    /// The block that was read last, and where it starts. Without a file, it is the whole text.
    block: RefCell<(u64, Rc<Vec<u8>>)>,
    /// `None` if the text is plain as it is.
    plain: OnceCell<Result<Option<Box<PagedBytes>>, LineError>>,
    failure: RefCell<Option<io::Error>>,
}

impl From<Vec<u8>> for PagedBytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self {
            length: bytes.len() as u64,
            block: RefCell::new((0, Rc::new(bytes))),
            ..Self::default()
        }
    }
}

impl PagedBytes {
    pub fn open(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path)?;
        // A named pipe or a device might never end.
        if !metadata.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        let text = match metadata.len() {
            ..=MEMORY_LIMIT => fs::read(path)?.into(),
            length => Self::in_file(File::open(path)?, length),
        };
        Ok(Self {
            path: Some(path.into()),
            ..text
        })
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

    /// As UTF-8 with LF line ends, without a byte-order mark or a final Ctrl-Z, and otherwise
    /// unchanged. Lines may be of any length.
    pub fn plain(&self) -> Result<PagedSlice<'_>, LineError> {
        let converted = self
            .plain
            .get_or_init(|| Ok(plain::convert(self.raw())?.map(Box::new)));
        Ok(converted
            .as_ref()
            .map_err(|error| *error)?
            .as_deref()
            .unwrap_or(self)
            .raw())
    }

    /// The first failure to read or store any of it.
    pub fn verify(&self) -> io::Result<()> {
        match (self.failure.take(), self.plain.get()) {
            (Some(failure), _) => Err(failure),
            (None, Some(Ok(Some(plain)))) => plain.verify(),
            _ => Ok(()),
        }
    }

    fn fail(&self, failure: io::Error) {
        self.failure.borrow_mut().get_or_insert(failure);
    }

    /// The block that holds this offset, and where it starts.
    fn page_at(&self, offset: u64) -> (u64, Rc<Vec<u8>>) {
        let mut block = self.block.borrow_mut();
        if let Some(mut file) = self.file.as_ref()
            && !(block.0..block.0 + block.1.len() as u64).contains(&offset)
        {
            let start = offset - offset % PAGE_SIZE;
            let mut bytes = vec![0; PAGE_SIZE.min(self.length - start) as usize];
            let read = file
                .seek(SeekFrom::Start(start))
                .and_then(|_| file.read_exact(&mut bytes));
            read.unwrap_or_else(|failure| self.fail(failure));
            *block = (start, Rc::new(bytes));
        }
        block.clone()
    }
}
