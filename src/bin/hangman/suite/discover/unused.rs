//! What looks like a part of a test, and belongs to none.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::content::begins_as_input;
use super::file_name::Name;
use super::ignore::{is_document, is_template};
use super::pairing::Pairing;
use crate::language::t;
use crate::paths::{FileId, canonical, file_list, link_target};
use crate::terminal;

pub struct Unused {
    pub path: PathBuf,
    pub kind: UnusedKind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnusedKind {
    /// It begins as an input.
    Input,
    /// Its name or its folder marks it as an input or an answer.
    Marked,
    /// It may have been a whole folder of tests.
    BrokenLink,
    EmptyFolder,
}

/// What else a run does with files and folders.
#[derive(Clone, Copy, Default)]
pub struct OtherUses<'a> {
    pub command: &'a [OsString],
    pub reports: &'a [PathBuf],
    /// It writes the missing answers.
    pub blesses: bool,
}

impl OtherUses<'_> {
    pub(super) fn is_in_command(self, path: &Path) -> bool {
        let is_path = |word: &OsString| FileId::of(word.as_ref()) == FileId::of(path);
        self.command.iter().any(is_path)
    }
}

/// Whether one of these files, which may not be there yet, lies in the folder.
pub fn is_to_hold(folder: &Path, files: &[PathBuf]) -> bool {
    let folder = canonical(folder);
    files
        .iter()
        .any(|file| link_target(file).starts_with(&folder))
}

impl UnusedKind {
    /// What a path is, if no test uses it.
    pub(super) fn of(path: &Path, pairing: &mut Pairing) -> Option<Self> {
        if path.is_dir() {
            Some(Self::EmptyFolder)
        } else if !path.exists() {
            (!is_template(path)).then_some(Self::BrokenLink)
        } else if path.file_name()?.as_encoded_bytes().starts_with(b".") {
            None
        } else if begins_as_input(path) {
            Some(Self::Input)
        } else {
            is_marked(path, pairing).then_some(Self::Marked)
        }
    }

    pub fn sentence(self, paths: &[PathBuf]) -> String {
        let files = file_list(paths);
        match self {
            Self::Input => t!("unused-inputs", files = files),
            Self::Marked => t!("unused-files", files = files),
            Self::BrokenLink => t!("unused-links", files = files),
            Self::EmptyFolder => t!("unused-folders", files = files),
        }
    }
}

impl Unused {
    pub fn sentence(&self) -> String {
        self.kind.sentence(std::slice::from_ref(&self.path))
    }
}

pub fn paths_of(unused: &[Unused]) -> Vec<PathBuf> {
    unused.iter().map(|one| one.path.clone()).collect()
}

/// Sorts them by kind, and gives a note for each kind.
pub(super) fn announce(unused: &mut [Unused]) {
    unused.sort_by_key(|one| one.kind);
    for alike in unused.chunk_by(|a, b| a.kind == b.kind) {
        terminal::note(alike[0].kind.sentence(&paths_of(alike)));
    }
}

/// Whether its name or a folder's marks it as an input or an answer.
pub(super) fn is_marked(path: &Path, pairing: &mut Pairing) -> bool {
    let spelling = path.file_name().unwrap_or_default();
    let name = Name::of_file(spelling);
    let spelling = spelling.as_encoded_bytes();
    let folder = path.parent().and_then(Path::file_name).map(Name::of_folder);
    let is_library = spelling.starts_with(b"lib") && spelling.ends_with(b".a");
    if !name.is_data || is_library || spelling.starts_with(b".") {
        return false;
    }
    let has_marker = name.marker.is_some()
        || folder.is_some_and(|folder| folder.marker.is_some())
        || pairing.is_in_twin_folder(path);
    has_marker && !is_template(path) && !is_document(path)
}
