//! The sources in a submission's files, folders and zips, and what else it holds.
//!
//! A file that cannot be read is one more of the others, since the program may not need it. Only a
//! limit on the whole is an error.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

use anyhow::{Result, ensure};
use hangman_core::escape;
use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

use super::other_file::{ONLINE_TEXT, OtherFile, OtherKind};
use super::{Item, archive, is_generated};
use crate::input::open_regular;
use crate::language::t;
use crate::paths::{cannot_read, path_text};
use crate::program::compile::language::{Language, has_extension};
use crate::program::compile::source::SourceFile;

const MOST_ENTRIES: usize = 200_000;
const SOURCE_LIMIT_MIB: u64 = 16;
/// For all the sources of a submission together. Nothing else is unpacked.
const SOURCES_LIMIT_MIB: u64 = 64;
/// For a pupil's zip inside the class's zip.
const ZIP_LIMIT_MIB: u64 = 2048;
/// The file that makes a folder a virtual environment, and the folders that are then its own.
const VENV_MARK: &str = "pyvenv.cfg";
const VENV_FOLDERS: [&str; 6] = ["bin", "scripts", "lib", "lib64", "include", "share"];

#[derive(Default)]
pub struct Contents {
    /// The source files and their headers.
    pub sources: Vec<SourceFile>,
    pub others: Vec<OtherFile>,
    entries: usize,
    source_bytes: u64,
}

/// What was read from a file, or why it cannot be used.
type Usable<T> = Result<T, String>;

impl Contents {
    pub(super) fn of(items: &[(PathBuf, Item)]) -> Result<Self> {
        let mut contents = Self::default();
        let is_own = own_files(items.iter().map(|(name, _)| name));
        for (name, item) in items {
            match item {
                Item::OnDisk(path) if path.is_dir() => contents.add_folder(path)?,
                Item::OnDisk(path) => contents.add_from_disk(name, path)?,
                Item::InZip(zip, index) if is_own(name) => {
                    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                    if has_extension(name, &["zip"]) {
                        let copy = temporary_copy(name, &mut zip, *index);
                        drop(zip);
                        contents.add_zip(name, copy)?;
                    } else {
                        contents.add_file(name, || read_member(name, &mut zip, *index))?;
                    }
                }
                Item::InZip(..) => {}
            }
        }
        contents.others.sort_by(|a, b| a.kind.cmp(&b.kind));
        Ok(contents)
    }

    /// Advice for a build that lacks something.
    pub fn advice_on_libraries(&self) -> Option<String> {
        let is_library =
            |name: &Path| has_extension(name, &["jar"]) && !name.ends_with("gradle-wrapper.jar");
        let library = self.others.iter().find(|other| is_library(&other.name))?;
        Some(t!("no-libraries", path = path_text(&library.name)))
    }

    /// Links inside a folder are not followed.
    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let is_skipped = |entry: &walkdir::DirEntry| {
            is_generated(entry.file_name())
                || (is_venv_folder(entry.path()) && entry.path().with_file_name(VENV_MARK).exists())
        };
        let name_of = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        for entry in walk.filter_entry(|entry| !is_skipped(entry)) {
            self.count_entries(1)?;
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    self.add_from_disk(&name_of(entry.path()), entry.path())?
                }
                Ok(_) => {}
                Err(error) => {
                    let name = name_of(error.path().unwrap_or(folder));
                    let reason = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    self.add_unusable(&name, cannot_read(&name, reason));
                }
            }
        }
        Ok(())
    }

    fn add_from_disk(&mut self, name: &Path, path: &Path) -> Result<()> {
        let unreadable = |reason| cannot_read(name, reason);
        if has_extension(name, &["zip"]) {
            self.add_zip(name, open_regular(path).map_err(unreadable))
        } else {
            self.add_file(name, || {
                open_regular(path).and_then(read_start).map_err(unreadable)
            })
        }
    }

    fn add_zip(&mut self, name: &Path, file: Usable<File>) -> Result<()> {
        let opened = file.and_then(|file| {
            let mut zip = ZipArchive::new(file).map_err(|error| zip_error(name, error))?;
            let members = archive::members(&mut zip).map_err(|error| zip_error(name, error))?;
            Ok((zip, members))
        });
        let (mut zip, members) = match opened {
            Ok(opened) => opened,
            Err(reason) => {
                self.add_unusable(name, reason);
                return Ok(());
            }
        };
        self.count_entries(zip.len())?;
        let is_own = own_files(members.iter().map(|member| &member.path));
        for member in members
            .iter()
            .filter(|member| !member.is_folder && is_own(&member.path))
        {
            self.add_file(&name.join(&member.path), || {
                read_member(name, &mut zip, member.index)
            })?;
        }
        Ok(())
    }

    fn add_file(&mut self, name: &Path, read: impl FnOnce() -> Usable<Vec<u8>>) -> Result<()> {
        let Some(language) = Language::taking(name) else {
            // Moodle adds such a page for a pupil who typed nothing.
            if !name.ends_with(ONLINE_TEXT) || !read().is_ok_and(|page| is_empty_page(&page)) {
                self.others.push(OtherFile::new(name));
            }
            return Ok(());
        };
        let source = read().and_then(|bytes| {
            self.source_bytes += bytes.len() as u64;
            check_size(name, bytes.len() as u64, SOURCE_LIMIT_MIB)?;
            SourceFile::decode(name, language, &bytes.into())
                .map_err(|reason| cannot_read(name, reason))
        });
        match source {
            Ok(source) => self.sources.push(source),
            Err(reason) => self.add_unusable(name, reason),
        }
        ensure!(
            self.source_bytes <= SOURCES_LIMIT_MIB << 20,
            t!("sources-too-large", size = SOURCES_LIMIT_MIB)
        );
        Ok(())
    }

    fn add_unusable(&mut self, name: &Path, reason: String) {
        self.others.push(OtherFile {
            name: name.into(),
            kind: OtherKind::Unusable(reason),
        });
    }

    fn count_entries(&mut self, more: usize) -> Result<()> {
        self.entries += more;
        ensure!(
            self.entries <= MOST_ENTRIES,
            t!("too-many-entries", limit = MOST_ENTRIES)
        );
        Ok(())
    }
}

fn zip_error(name: &Path, error: impl Into<ZipError>) -> String {
    let path = path_text(name);
    let reason = match error.into() {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            return t!("locked-zip", path = path);
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            return t!("other-archive", path = path);
        }
        ZipError::Io(reason) => reason.to_string(),
        other => other.to_string(),
    };
    t!("broken-zip", path = path, reason = escape(&reason))
}

/// A byte more than a source may have.
fn read_start(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take((SOURCE_LIMIT_MIB << 20) + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_member(zip_name: &Path, zip: &mut ZipArchive<File>, index: usize) -> Usable<Vec<u8>> {
    let member = zip
        .by_index(index)
        .map_err(|error| zip_error(zip_name, error))?;
    read_start(member).map_err(|error| zip_error(zip_name, error))
}

pub(super) fn temporary_copy(
    name: &Path,
    zip: &mut ZipArchive<File>,
    index: usize,
) -> Usable<File> {
    let unreadable = |reason| cannot_read(name, reason);
    let member = zip
        .by_index(index)
        .map_err(|error| zip_error(name, error))?;
    let mut copy = tempfile::tempfile().map_err(unreadable)?;
    let size =
        io::copy(&mut member.take((ZIP_LIMIT_MIB << 20) + 1), &mut copy).map_err(unreadable)?;
    check_size(name, size, ZIP_LIMIT_MIB)?;
    copy.rewind().map_err(unreadable)?;
    Ok(copy)
}

fn check_size(name: &Path, size: u64, limit_mib: u64) -> Usable<()> {
    if size > limit_mib << 20 {
        return Err(t!(
            "file-too-large",
            path = path_text(name),
            size = limit_mib
        ));
    }
    Ok(())
}

/// Whether HTML has nothing but tags.
fn is_empty_page(page: &[u8]) -> bool {
    let mut pieces = page.split(|byte| *byte == b'>').map(<[u8]>::trim_ascii);
    pieces.all(|piece| piece.is_empty() || piece.starts_with(b"<"))
}

fn is_venv_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    VENV_FOLDERS
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known))
}

/// Tells which of an archive's paths are the pupil's, and no tool's.
fn own_files<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> impl Fn(&Path) -> bool {
    let marks: HashSet<_> = paths.filter(|path| path.ends_with(VENV_MARK)).collect();
    move |path| {
        let is_venv = |folder: &Path| {
            is_venv_folder(folder) && marks.contains(&folder.with_file_name(VENV_MARK))
        };
        !path.iter().any(is_generated) && !path.ancestors().any(is_venv)
    }
}
