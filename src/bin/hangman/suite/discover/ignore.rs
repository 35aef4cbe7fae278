//! The files that lie among tests and are none.

use std::ffi::OsStr;
use std::path::Path;

use hangman_core::Gallows;

use super::file_name::{Name, is_dot_in, is_one_of};
use super::pairing::Pairing;
use crate::input::first_bytes;

/// `Makefile.in` and its kin, by their first word.
const TEMPLATES: [&str; 11] = [
    "makefile",
    "gnumakefile",
    "manifest",
    "configure",
    "aclocal",
    "doxyfile",
    "dockerfile",
    "cmakelists",
    "potfiles",
    "requirements",
    "readme",
];
/// `LICENSE` and its kin, by their first word.
const DOCUMENTS: [&str; 13] = [
    "license",
    "licence",
    "copying",
    "authors",
    "changelog",
    "about",
    "notes",
    "notas",
    "todo",
    "leeme",
    "léeme",
    "llegeix",
    "llegiu",
];
/// `config.h.in` and its kin, by the extension before `.in`.
const TEMPLATE_EXTENSIONS: [&str; 22] = [
    "h", "hpp", "c", "cpp", "rs", "java", "py", "sh", "cmake", "mk", "pc", "spec", "desktop",
    "service", "conf", "cfg", "toml", "json", "xml", "yml", "md", "rc",
];

/// What macOS, its zips and Emacs leave beside people's files.
pub fn is_junk_file(name: &OsStr) -> bool {
    matches!(
        name.as_encoded_bytes(),
        [b'.', b'_' | b'#', ..] | b"__MACOSX"
    )
}

fn first_word(path: &Path) -> &[u8] {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let mut words = stem.split(|byte| b".-_".contains(byte));
    words.next().unwrap_or_default()
}

/// A test may be named after its word, so `notes.txt` is no document if it starts like a test.
fn is_document(path: &Path) -> bool {
    let starts_like_test = || {
        let start = first_bytes(path, 64);
        let mut lines = start.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii);
        let is_count = |line: &[u8]| !line.is_empty() && line.iter().all(u8::is_ascii_digit);
        let gallows_top = Gallows::COMPLETE.rows()[0].as_bytes();
        lines.next().is_some_and(is_count) || lines.next() == Some(gallows_top)
    };
    let word = first_word(path);
    (is_one_of(word, &DOCUMENTS) || is_one_of(word, &TEMPLATES)) && !starts_like_test()
}

pub fn is_template(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let inner = Path::new(path.file_stem().unwrap_or_default())
        .extension()
        .unwrap_or_default();
    // `test.c.in` may as well be the third test.
    let starts_with_count = || first_bytes(path, 4).iter().any(u8::is_ascii_digit);
    is_dot_in(path)
        && (is_one_of(first_word(path), &TEMPLATES)
            || is_one_of(stem, &["dev-requirements", "test-requirements"])
            || (is_one_of(inner.as_encoded_bytes(), &TEMPLATE_EXTENSIONS) && !starts_with_count()))
}

/// Whether its name or a folder's marks it as an input or an answer.
pub fn looks_like_test_file(path: &Path, pairing: &mut Pairing) -> bool {
    let spelling = path.file_name().unwrap_or_default();
    let name = Name::of_file(spelling);
    let spelling = spelling.as_encoded_bytes();
    let folder = path.parent().and_then(Path::file_name).map(Name::of_folder);
    let is_library = spelling.starts_with(b"lib") && spelling.ends_with(b".a");
    if !name.is_data || is_library || spelling.starts_with(b".") {
        return false;
    }
    let is_marked = name.marker.is_some()
        || folder.is_some_and(|folder| folder.marker.is_some())
        || pairing.is_in_twin_folder(path);
    is_marked && !is_document(path)
}

/// Whether a folder below `root` is hidden, or lies in one that is.
pub fn is_hidden(folder: &Path, root: &Path) -> bool {
    let mut names = folder.strip_prefix(root).into_iter().flatten();
    names.any(|name| name.as_encoded_bytes().starts_with(b"."))
}
