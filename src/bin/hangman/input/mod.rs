//! Reading: bytes to lines, one input through a judge, and the users' data files.

pub mod data_file;
pub mod encoding;
pub mod lines;
pub mod paged;
pub mod problem_file;
pub mod session;
pub mod toml_file;
pub mod word_list;
pub mod worksheet;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A named pipe or a device might never open, or never end.
pub fn open_regular(path: &Path) -> io::Result<File> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    File::open(path)
}

/// The start of a file; empty if it is no regular file, or cannot be read.
pub fn first_bytes(path: &Path, count: u64) -> Vec<u8> {
    let mut start = Vec::new();
    let _ = open_regular(path).and_then(|file| file.take(count).read_to_end(&mut start));
    start
}
