//! Filling a folder all at once, or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Guard, TempDir};
use crate::terminal::message::path_text;
use crate::tool_error::ToolError;

/// Files are written to a hidden folder inside it, and moved up when all are whole.
pub struct StagedDir {
    path: PathBuf,
    draft: TempDir,
    _guard: Guard,
}

fn unwritable<E: Display>(path: &Path) -> impl Fn(E) -> ToolError + use<E> {
    ToolError::failed_to(format!("write to {}", path_text(path)))
}

impl StagedDir {
    /// It must be empty, or not be there.
    pub fn prepare(path: &Path) -> Result<Self, ToolError> {
        let made = super::guarded(|| {
            let to_remove = (!path.exists()).then(|| path.to_owned());
            fs::create_dir_all(path)?;
            if fs::read_dir(path)?.next().is_some() {
                return Err(io::Error::other("it is not empty"));
            }
            // This fails once the files are in place.
            Ok(((), move || _ = to_remove.map(fs::remove_dir)))
        });
        let ((), guard) = made.map_err(unwritable(path))?;
        let draft = TempDir::inside(path).map_err(unwritable(path))?;
        Ok(Self {
            path: path.into(),
            draft,
            _guard: guard,
        })
    }

    pub fn failure<E: Display>(&self) -> impl Fn(E) -> ToolError + use<E> {
        unwritable(&self.path)
    }

    pub fn create(&self, name: &str) -> io::Result<File> {
        let path = self.draft.path().join(name);
        super::uninterrupted(|| {
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            File::create_new(&path)
        })
    }

    pub fn write(&self, name: &str, mut content: impl Read) -> Result<(), ToolError> {
        let written = self
            .create(name)
            .and_then(|mut file| io::copy(&mut content, &mut file));
        written.map(drop).map_err(self.failure())
    }

    pub fn finish(self) -> Result<(), ToolError> {
        let moved = super::uninterrupted(|| {
            let entries = fs::read_dir(self.draft.path())?.collect::<io::Result<Vec<_>>>()?;
            entries
                .iter()
                .try_for_each(|entry| fs::rename(entry.path(), self.path.join(entry.file_name())))
        });
        moved.map_err(self.failure())
    }
}
