//! The sources in a submission's files, folders and zips, and what else it holds.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

use anyhow::{Result, anyhow, ensure};
use hangman_core::escape;
use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

use super::{Item, Submission, archive, is_generated};
use crate::input::paged::PagedBytes;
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

#[derive(Clone, Debug)]
pub struct OtherFile {
    pub name: PathBuf,
    pub kind: OtherKind,
}

/// The likeliest to hold the program first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OtherKind {
    Archive,
    Language(&'static str),
    OnlineText,
    Document,
    Compiled,
    Unknown,
}

const OTHER_KINDS: [(&[&str], OtherKind); 13] = [
    (
        &["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"],
        OtherKind::Archive,
    ),
    (&["cs"], OtherKind::Language("C#")),
    (&["js", "mjs"], OtherKind::Language("JavaScript")),
    (&["ts"], OtherKind::Language("TypeScript")),
    (&["php"], OtherKind::Language("PHP")),
    (&["rb"], OtherKind::Language("Ruby")),
    (&["go"], OtherKind::Language("Go")),
    (&["swift"], OtherKind::Language("Swift")),
    (&["pas"], OtherKind::Language("Pascal")),
    (&["vb"], OtherKind::Language("Visual Basic")),
    (&["psc"], OtherKind::Language("PSeInt")),
    (
        &[
            "docx", "doc", "odt", "rtf", "pages", "pdf", "ipynb", "png", "jpg", "jpeg",
        ],
        OtherKind::Document,
    ),
    (&["class", "jar", "exe", "pyc"], OtherKind::Compiled),
];

impl OtherFile {
    pub fn new(name: &Path) -> Self {
        let known = OTHER_KINDS
            .iter()
            .find(|(extensions, _)| has_extension(name, extensions));
        let kind = match known {
            Some((_, kind)) => *kind,
            None if name.ends_with("onlinetext.html") => OtherKind::OnlineText,
            None => OtherKind::Unknown,
        };
        Self {
            name: name.into(),
            kind,
        }
    }

    /// What to do, where there is no source beside it.
    pub fn advice(&self) -> String {
        let path = path_text(&self.name);
        match self.kind {
            OtherKind::Archive => t!("other-archive", path = path),
            OtherKind::Language(language) => t!("other-language", path = path, language = language),
            OtherKind::OnlineText => t!("other-online-text"),
            OtherKind::Document => t!("other-document", path = path),
            OtherKind::Compiled => t!("other-compiled", path = path),
            OtherKind::Unknown => t!("other-unknown", path = path),
        }
    }
}

fn zip_error(name: &Path, error: impl Into<ZipError>) -> anyhow::Error {
    let path = path_text(name);
    let reason = match error.into() {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            return anyhow!(t!("locked-zip", path = path));
        }
        ZipError::Io(reason) => reason.to_string(),
        other => other.to_string(),
    };
    anyhow!(t!("broken-zip", path = path, reason = escape(&reason)))
}

impl Contents {
    pub fn of(submission: &Submission) -> Result<Self> {
        let mut contents = Self::default();
        let is_own = own_files(submission.items.iter().map(|(name, _)| name));
        for (name, item) in &submission.items {
            match item {
                Item::OnDisk(path) if path.is_dir() => contents.add_folder(path)?,
                Item::OnDisk(path) => contents.add_file(name, path)?,
                Item::InZip(zip, index) if is_own(name) => {
                    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                    if has_extension(name, &["zip"]) {
                        let member = zip
                            .by_index(*index)
                            .map_err(|error| zip_error(name, error))?;
                        let copy = temporary_copy(name, member)?;
                        drop(zip);
                        contents.add_zip(name, copy)?;
                    } else {
                        contents.add_member(name, name, &mut zip, *index)?;
                    }
                }
                Item::InZip(..) => {}
            }
        }
        contents.others.sort_by_key(|other| other.kind);
        Ok(contents)
    }

    /// Links inside a folder are not followed.
    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let is_skipped = |entry: &walkdir::DirEntry| {
            is_generated(entry.file_name())
                || (is_venv_folder(entry.path()) && entry.path().with_file_name(VENV_MARK).exists())
        };
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        for entry in walk.filter_entry(|entry| !is_skipped(entry)) {
            let name_of = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
            let entry = entry.map_err(|error| {
                let name = name_of(error.path().unwrap_or(folder));
                anyhow!(cannot_read(
                    &name,
                    error.into_io_error().unwrap_or(io::ErrorKind::Other.into())
                ))
            })?;
            self.count_entries(1)?;
            if entry.file_type().is_file() {
                self.add_file(&name_of(entry.path()), entry.path())?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, name: &Path, path: &Path) -> Result<()> {
        let unreadable = |reason| anyhow!(cannot_read(name, reason));
        if let Some(language) = Language::taking(name) {
            self.add_source(name, language, &PagedBytes::open(path).map_err(unreadable)?)
        } else if has_extension(name, &["zip"]) && path.is_file() {
            self.add_zip(name, File::open(path).map_err(unreadable)?)
        } else {
            self.others.push(OtherFile::new(name));
            Ok(())
        }
    }

    fn add_zip(&mut self, name: &Path, file: File) -> Result<()> {
        let mut zip = ZipArchive::new(file).map_err(|error| zip_error(name, error))?;
        self.count_entries(zip.len())?;
        let members = archive::members(&mut zip).map_err(|error| zip_error(name, error))?;
        let is_own = own_files(members.iter().map(|member| &member.path));
        for member in members
            .iter()
            .filter(|member| !member.is_folder && is_own(&member.path))
        {
            self.add_member(&name.join(&member.path), name, &mut zip, member.index)?;
        }
        Ok(())
    }

    fn add_member(
        &mut self,
        name: &Path,
        zip_name: &Path,
        zip: &mut ZipArchive<File>,
        index: usize,
    ) -> Result<()> {
        let Some(language) = Language::taking(name) else {
            self.others.push(OtherFile::new(name));
            return Ok(());
        };
        let member = zip
            .by_index(index)
            .map_err(|error| zip_error(zip_name, error))?;
        let mut bytes = Vec::new();
        let read = member
            .take((SOURCE_LIMIT_MIB << 20) + 1)
            .read_to_end(&mut bytes);
        read.map_err(|error| zip_error(zip_name, error))?;
        self.add_source(name, language, &bytes.into())
    }

    fn add_source(
        &mut self,
        name: &Path,
        language: &'static Language,
        saved: &PagedBytes,
    ) -> Result<()> {
        ensure_within(SOURCE_LIMIT_MIB, name, saved.raw().length())?;
        let file = SourceFile::decode(name, language, saved);
        self.sources
            .push(file.map_err(|reason| anyhow!(cannot_read(name, reason)))?);
        self.source_bytes += saved.raw().length();
        ensure!(
            self.source_bytes <= SOURCES_LIMIT_MIB << 20,
            t!("sources-too-large", size = SOURCES_LIMIT_MIB)
        );
        Ok(())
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

fn ensure_within(limit_mib: u64, name: &Path, size: u64) -> Result<()> {
    ensure!(
        size <= limit_mib << 20,
        t!("file-too-large", path = path_text(name), size = limit_mib)
    );
    Ok(())
}

fn temporary_copy(name: &Path, member: impl Read) -> Result<File> {
    let unreadable = |reason| anyhow!(cannot_read(name, reason));
    let mut copy = tempfile::tempfile().map_err(unreadable)?;
    let mut limited = member.take((ZIP_LIMIT_MIB << 20) + 1);
    let size = io::copy(&mut limited, &mut copy).map_err(unreadable)?;
    ensure_within(ZIP_LIMIT_MIB, name, size)?;
    copy.rewind().map_err(unreadable)?;
    Ok(copy)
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
