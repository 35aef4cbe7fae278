//! The two terminal games, in Spanish: `play` and `categories`.

pub mod categories;
mod console;
pub mod play;

use std::path::Path;

use crate::input::data_file::{DataError, DataFile};

fn data_file(path: Option<&Path>, built_in: &str) -> Result<DataFile, DataError> {
    path.map_or_else(|| Ok(DataFile::built_in(built_in)), DataFile::read)
}
