//! The files that lie among tests and are none.

use std::ffi::OsStr;
use std::path::Path;

use hangman_core::Gallows;

use super::content::begins_as_input;
use super::file_name::{is_dot_in, is_one_of};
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
pub fn is_document(path: &Path) -> bool {
    let begins_as_transcript = || {
        let start = first_bytes(path, 64);
        let mut lines = start.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii);
        lines.nth(1) == Some(Gallows::COMPLETE.rows()[0].as_bytes())
    };
    let word = first_word(path);
    (is_one_of(word, &DOCUMENTS) || is_one_of(word, &TEMPLATES))
        && !begins_as_input(path)
        && !begins_as_transcript()
}

pub fn is_template(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let inner = Path::new(path.file_stem().unwrap_or_default())
        .extension()
        .unwrap_or_default();
    // `test.c.in` may as well be the third test.
    is_dot_in(path)
        && (is_one_of(first_word(path), &TEMPLATES)
            || is_one_of(stem, &["dev-requirements", "test-requirements"])
            || (is_one_of(inner.as_encoded_bytes(), &TEMPLATE_EXTENSIONS)
                && !begins_as_input(path)))
}

/// What an editor, `patch` or a merge leaves of a file.
pub fn is_backup(path: &Path) -> bool {
    let name = path.as_os_str().as_encoded_bytes().to_ascii_lowercase();
    ["~", "#", ".bak", ".orig"]
        .iter()
        .any(|end| name.ends_with(end.as_bytes()))
}

/// It makes Git keep a folder that is empty on purpose.
pub fn is_placeholder(path: &Path) -> bool {
    path.ends_with(".gitkeep") || path.ends_with(".keep")
}

/// Whether a file or folder below `root` is hidden, or lies in one that is.
pub fn is_hidden(path: &Path, root: &Path) -> bool {
    let mut names = path.strip_prefix(root).into_iter().flatten();
    names.any(|name| name.as_encoded_bytes().starts_with(b"."))
}
