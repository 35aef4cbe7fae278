//! Temporary folders, and files and folders that are written all at once or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Guard, tree};
use crate::language::t;
use crate::paths::{file_list, link_target, path_text, resolve_new};

/// A hidden file beside the target, which takes its place when it is whole.
pub struct AtomicFile {
    file: File,
    staging: PathBuf,
    target: PathBuf,
    _guard: Guard,
}

impl AtomicFile {
    /// Refuses a device or a read-only file, which a rename would replace without complaint.
    pub fn check_target(path: &Path) -> io::Result<()> {
        match fs::metadata(path) {
            Ok(old) if !old.is_file() => Err(io::Error::other("not a regular file")),
            Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
            _ => Ok(()),
        }
    }

    /// A target that is a link stays a link, and a file keeps its permissions.
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = link_target(path);
        Self::check_target(&target)?;
        let old = fs::metadata(&target).ok();
        if old.is_some() {
            // The file may be writable only for another user.
            File::options().append(true).open(&target)?;
        }
        let ((file, staging), guard) = super::guarded(|| {
            let folder = target.parent().unwrap_or(Path::new("."));
            // Made as an ordinary file, since a temporary one would be private to its owner.
            let mut builder = tempfile::Builder::new();
            let named = builder.prefix(".hangman");
            let (file, staging) = named
                .make_in(folder, |path| File::create_new(path))?
                .into_parts();
            Ok(((file, staging.to_path_buf()), move || drop(staging)))
        })?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self {
            file,
            staging,
            target,
            _guard: guard,
        })
    }

    pub fn write(mut self, mut content: impl Read) -> io::Result<()> {
        io::copy(&mut content, &mut self.file)?;
        self.file.sync_all()?;
        fs::rename(&self.staging, &self.target)
    }
}

/// A hidden folder that is removed when it is dropped. No other account can read it.
pub struct TempDir {
    path: PathBuf,
    _guard: Guard,
}

impl TempDir {
    pub fn inside(parent: &Path) -> io::Result<Self> {
        let (path, guard) = super::guarded(|| {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let path = builder.prefix(".hangman").tempdir_in(parent)?.keep();
            Ok((path.clone(), move || tree::remove(&path)))
        })?;
        Ok(Self {
            path,
            _guard: guard,
        })
    }

    /// Makes a file and its folders. It waits out a signal, or it would make the removed folder again.
    pub fn create(&self, name: &Path) -> io::Result<File> {
        let path = self.path.join(name);
        super::uninterrupted(|| {
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            File::create(&path)
        })
    }

    /// The absolute path.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// Makes a folder and those above it. The guard removes the new ones again, if they are still empty.
pub fn make_folders(path: &Path) -> io::Result<Guard> {
    let missing = path.ancestors().take_while(|folder| !folder.exists());
    let innermost_first: Vec<_> = missing.map(Path::to_owned).collect();
    let remove_empty = move || {
        for folder in innermost_first {
            let _ = fs::remove_dir(folder);
        }
    };
    let ((), guard) = super::guarded(|| Ok(((), remove_empty)))?;
    super::uninterrupted(|| fs::create_dir_all(path))?;
    Ok(guard)
}

/// A new folder. Its files are written to a hidden folder inside it, and moved up when all are whole.
pub struct StagedDir {
    /// As the user spelt it.
    name: PathBuf,
    path: PathBuf,
    staging: TempDir,
    _guard: Guard,
}

impl StagedDir {
    /// The folder must be empty, or not be there.
    pub fn prepare(name: &Path) -> Result<Self> {
        let path = resolve_new(name);
        let cannot_write = || t!("cannot-write-folder", path = path_text(name));
        let guard = make_folders(&path).with_context(cannot_write)?;
        let entries = fs::read_dir(&path).with_context(cannot_write)?.flatten();
        let mut present: Vec<PathBuf> = entries.map(|entry| entry.file_name().into()).collect();
        present.sort();
        ensure!(
            present.is_empty(),
            t!(
                "folder-not-empty",
                path = path_text(name),
                files = file_list(&present)
            )
        );
        let staging = TempDir::inside(&path).with_context(cannot_write)?;
        Ok(Self {
            name: name.into(),
            path,
            staging,
            _guard: guard,
        })
    }

    /// The context for an error in writing one of its files.
    pub fn cannot_write(&self) -> String {
        t!("cannot-write-folder", path = path_text(&self.name))
    }

    pub fn create(&self, name: &str) -> io::Result<File> {
        // Two names may be one file to the file system.
        if self.staging.path().join(name).exists() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        self.staging.create(name.as_ref())
    }

    pub fn write(&self, name: &str, mut content: impl Read) -> Result<()> {
        let written = self
            .create(name)
            .and_then(|mut file| io::copy(&mut content, &mut file));
        written.map(drop).with_context(|| self.cannot_write())
    }

    pub fn finish(self) -> Result<()> {
        let move_up = || -> io::Result<()> {
            let entries: io::Result<Vec<_>> = fs::read_dir(self.staging.path())?.collect();
            for entry in entries? {
                fs::rename(entry.path(), self.path.join(entry.file_name()))?;
            }
            Ok(())
        };
        super::uninterrupted(move_up).with_context(|| self.cannot_write())
    }
}
