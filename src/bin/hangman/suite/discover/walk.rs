//! What lies under the paths that a user names, in the order in which people count.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use super::ignore::{is_hidden, is_junk_file};
use crate::language::t;
use crate::paths::{FileId, cannot_read, canonical, natural_key, path_text};

/// How often a folder may be entered through two links or more.
const MOST_VISITS: usize = 1000;

#[derive(Default)]
pub struct Walked {
    pub files: Vec<PathBuf>,
    /// A submodule that was not fetched is one. Hidden ones are left out.
    pub empty_folders: Vec<PathBuf>,
}

/// Links among folders can give more paths than any memory holds. Paths through one link are only
/// as many as the links, so they are not counted.
#[derive(Default)]
struct Visits {
    /// For each folder on the way down, whether it is a link.
    way: Vec<bool>,
    counts: HashMap<FileId, usize>,
}

impl Visits {
    fn enter(&mut self, folder: &DirEntry) -> Result<()> {
        self.way.truncate(folder.depth());
        self.way
            .push(folder.depth() > 0 && folder.path_is_symlink());
        if self.way.iter().filter(|is_link| **is_link).count() >= 2 {
            let count = self.counts.entry(FileId::of(folder.path())).or_default();
            *count += 1;
            ensure!(
                *count <= MOST_VISITS,
                t!(
                    "too-many-links",
                    path = path_text(&canonical(folder.path())),
                    limit = MOST_VISITS
                )
            );
        }
        Ok(())
    }
}

fn name_key(name: &OsStr) -> Vec<u8> {
    natural_key(name.as_encoded_bytes())
}

/// Paths keep their order, but for neighbours in one folder, which a shell lists as 1, 10, 2.
pub fn in_natural_order(paths: &[PathBuf]) -> Vec<&Path> {
    let mut paths: Vec<_> = paths.iter().map(PathBuf::as_path).collect();
    let unnumbered = |path: &Path| {
        path.to_string_lossy()
            .replace(|digit: char| digit.is_ascii_digit(), "")
    };
    let are_neighbours = |a: &&Path, b: &&Path| {
        a.parent() == b.parent() && ((a.is_file() && b.is_file()) || unnumbered(a) == unnumbered(b))
    };
    for run in paths.chunk_by_mut(are_neighbours) {
        run.sort_by_cached_key(|path| name_key(path.as_os_str()));
    }
    paths
}

pub fn walk(root: &Path) -> Result<Walked> {
    fs::metadata(root).map_err(|reason| anyhow!(cannot_read(root, reason)))?;
    let entries = WalkDir::new(root)
        .follow_links(true)
        .sort_by_key(|entry| name_key(entry.file_name()))
        .into_iter()
        .filter_entry(|entry| !is_junk_file(entry.file_name()));
    let mut walked = Walked::default();
    let mut visits = Visits::default();
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                visits.enter(&entry)?;
                let is_empty = fs::read_dir(entry.path()).is_ok_and(|mut all| all.next().is_none());
                if is_empty && !is_hidden(entry.path(), root) {
                    walked.empty_folders.push(entry.into_path());
                }
            }
            Ok(entry) => walked.files.push(entry.into_path()),
            // A link back up leads to tests that are found anyway.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                if path.is_dir() || !path.is_symlink() {
                    let reason = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    bail!(cannot_read(&path, reason));
                }
                // A broken link is a bad test, or an unused file.
                if !path.file_name().is_some_and(is_junk_file) {
                    walked.files.push(path);
                }
            }
        }
    }
    Ok(walked)
}
