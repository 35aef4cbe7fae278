//! The two terminal games, in Spanish: `play` and `categories`.

pub mod categories;
mod console;
pub mod play;

use std::path::Path;

use anyhow::Result;

use crate::input::data_file::DataFile;

fn data_file(path: Option<&Path>, built_in: &str) -> Result<DataFile> {
    path.map_or_else(|| Ok(DataFile::built_in(built_in)), DataFile::read)
}
