//! Writing a file all at once, or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Guard;

/// A hidden file beside the target, which takes its place when it is whole.
pub struct AtomicFile {
    file: File,
    draft: PathBuf,
    target: PathBuf,
    _guard: Guard,
}

/// The file behind any links. One that is yet to be written keeps its path.
pub fn canonical(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

impl AtomicFile {
    /// A link stays a link, and a file keeps its permissions.
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = canonical(path);
        let old = fs::metadata(&target).ok();
        // A rename would heed neither.
        match &old {
            Some(old) if !old.is_file() => return Err(io::Error::other("not a regular file")),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Some(_) => drop(File::options().append(true).open(&target)?),
            None => {}
        }
        let ((file, draft), guard) = super::guarded(|| {
            let folder = target.parent().unwrap_or(Path::new("."));
            // Made as an ordinary file, since a temporary one would be private to its owner.
            let mut builder = tempfile::Builder::new();
            let named = builder.prefix(".hangman");
            let (file, draft) = named
                .make_in(folder, |path| File::create_new(path))?
                .into_parts();
            Ok(((file, draft.to_path_buf()), move || drop(draft)))
        })?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self {
            file,
            draft,
            target,
            _guard: guard,
        })
    }

    pub fn write(mut self, mut content: impl Read) -> io::Result<()> {
        io::copy(&mut content, &mut self.file)?;
        self.file.sync_all()?;
        fs::rename(&self.draft, &self.target)
    }
}
