//! A temporary folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Guard;

/// Another thread may still be writing into a folder, and Windows is slow to let go of a file.
const REMOVAL_TRIES: usize = 20;
const REMOVAL_PAUSE: std::time::Duration = std::time::Duration::from_millis(25);

pub struct TempDir {
    path: PathBuf,
    _guard: Guard,
}

impl TempDir {
    pub fn inside(parent: &Path) -> io::Result<Self> {
        let (path, guard) = super::guarded(|| {
            let path = tempfile::Builder::new()
                .prefix(".hangman")
                .tempdir_in(parent)?
                .keep();
            Ok((path.clone(), move || remove(&path)))
        })?;
        Ok(Self {
            path,
            _guard: guard,
        })
    }

    /// It is absolute.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

fn remove(folder: &Path) {
    for _ in 0..REMOVAL_TRIES {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        std::thread::sleep(REMOVAL_PAUSE);
    }
}
