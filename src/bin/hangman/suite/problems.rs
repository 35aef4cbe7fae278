//! The problem that a test's folder sets: its own `hangman.toml`, or the nearest above it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use hangman_core::Problem;

use crate::cleanup::canonical;
use crate::input::data_file::DataError;
use crate::input::problem_file;
use crate::terminal::message::{self, path_text};

/// Each file is read once, and named when it is.
#[derive(Default)]
pub struct Problems {
    by_folder: HashMap<PathBuf, Problem>,
    by_file: HashMap<PathBuf, Problem>,
}

impl Problems {
    pub fn nearest(&mut self, input: &Path) -> Result<Problem, DataError> {
        let folder = input.parent().unwrap_or(Path::new(""));
        if let Some(known) = self.by_folder.get(folder) {
            return Ok(known.clone());
        }
        let real = canonical(&Path::new(".").join(folder));
        let mut files = real
            .ancestors()
            .map(|folder| folder.join(problem_file::NAME));
        let problem = match files.find(|file| file.symlink_metadata().is_ok()) {
            Some(file) => self.read(file)?,
            None => Problem::default(),
        };
        Ok(self
            .by_folder
            .entry(folder.into())
            .or_insert(problem)
            .clone())
    }

    fn read(&mut self, file: PathBuf) -> Result<Problem, DataError> {
        if let Some(known) = self.by_file.get(&file) {
            return Ok(known.clone());
        }
        let short = file
            .strip_prefix(canonical(Path::new(".")))
            .unwrap_or(&file);
        let problem = problem_file::read(short)?;
        message::note(format_args!("using the problem in {}", path_text(short)));
        Ok(self.by_file.entry(file).or_insert(problem).clone())
    }
}
