//! The two terminal games, in Spanish: `play` and `categories`.

pub mod categories;
mod console;
pub mod play;

use std::io;
use std::path::Path;

use crate::data_file::{DataError, DataFile};
use crate::lines::LineError;
use crate::random::{self, Random};
use crate::stdio::WriteError;

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error(transparent)]
    Data(#[from] DataError),
    #[error("cannot read standard input: {0}")]
    Read(#[from] io::Error),
    #[error("standard input: {0}")]
    Line(#[from] LineError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

#[derive(clap::Args)]
struct Chance {
    /// Makes the random choices repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Chance {
    fn random(&self) -> Random {
        Random::new(self.seed.unwrap_or_else(random::draw_seed))
    }
}

fn data_file(path: Option<&Path>, built_in: &str) -> Result<DataFile, DataError> {
    path.map_or_else(|| Ok(DataFile::built_in(built_in)), DataFile::read)
}
