//! File paths: whether two lead to one file, their order, their wildcards, and how they are printed.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;

use crate::language::{short_list, t};

const FILES_NAMED: usize = 20;
/// Links may form a loop. Linux gives up after this many too.
const MOST_LINKS: usize = 40;

/// Equal for two paths that lead to one file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FileId {
    Stored(file_id::FileId),
    /// A file that is yet to be written, or that has no number.
    Path(PathBuf),
}

impl FileId {
    pub fn of(path: &Path) -> Self {
        match file_id::get_file_id(path) {
            // Some network file systems give every file the number 0.
            Ok(file_id::FileId::Inode {
                inode_number: 0, ..
            }) => Self::Path(canonical(path)),
            Ok(id) => Self::Stored(id),
            Err(_) => Self::Path(canonical_parent(path).join(path.file_name().unwrap_or_default())),
        }
    }
}

/// Expands `*` and `?`, which `cmd` and PowerShell leave to the program and a Unix shell does not.
#[cfg(unix)]
pub fn expand_wildcards(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    Ok(paths.into())
}

#[cfg(windows)]
pub fn expand_wildcards(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let mut all = Vec::new();
    for path in paths {
        let Some(pattern) = path
            .to_str()
            .filter(|text| text.contains(['*', '?']) && !path.exists())
        else {
            all.push(path.clone());
            continue;
        };
        // Brackets are ordinary characters here.
        let matches = glob::glob_with(&pattern.replace('[', "[[]"), options);
        let before = all.len();
        all.extend(matches.into_iter().flatten().flatten());
        if all.len() == before {
            anyhow::bail!(t!("unmatched-wildcard", path = path_text(path)));
        }
    }
    Ok(all)
}

/// A key that sorts names as people count, with `test2` before `test10`.
pub fn natural_key(name: &[u8]) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|digit| **digit == b'0').count()..];
            key.extend([b'0', u8::try_from(digits.len()).unwrap_or(u8::MAX)]);
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    // `01` and `1` still need an order.
    [&key, &b"\0"[..], name].concat()
}

/// The file behind any links. One that is yet to be written keeps its path.
pub fn canonical(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// A path that is safe to print: file names can hold control characters too.
pub fn path_text(path: &Path) -> String {
    hangman_core::escape(&path.to_string_lossy())
}

pub fn file_list(paths: &[PathBuf]) -> String {
    short_list(paths.iter().map(|path| path_text(path)), FILES_NAMED)
}

pub fn cannot_read(path: &Path, reason: impl ToString) -> String {
    t!(
        "cannot-read",
        path = path_text(path),
        reason = reason.to_string()
    )
}

pub fn cannot_write(path: &Path, reason: impl ToString) -> String {
    t!(
        "cannot-write",
        path = path_text(path),
        reason = reason.to_string()
    )
}

/// The real folder that holds a file, also where the path does not spell one out.
pub fn canonical_parent(path: &Path) -> PathBuf {
    canonical(&Path::new(".").join(path).with_file_name(""))
}

/// The file behind any links, also where that file or its folder is yet to be made.
pub fn link_target(path: &Path) -> PathBuf {
    let mut target = resolve_new(path);
    for _ in 0..MOST_LINKS {
        match target.read_link() {
            Ok(next) => target = resolve_new(&target.with_file_name(next)),
            Err(_) => break,
        }
    }
    target
}

/// Whether the path is a link, or leads through one.
pub fn is_linked(path: &Path) -> bool {
    link_target(path) != absolute_with_links(path)
}

/// The absolute path that this one would have once its missing folders are made, without links
/// and without `..`.
pub fn resolve_new(path: &Path) -> PathBuf {
    let mut resolved = canonical(Path::new("."));
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = resolved.pop(),
            Component::Normal(name) => resolved = canonical(&resolved.join(name)),
            Component::Prefix(_) | Component::RootDir => resolved.push(component),
        }
    }
    resolved
}

/// The absolute path without `..`. Each link after the last `..` stays as it is spelt.
pub fn absolute_with_links(path: &Path) -> PathBuf {
    let mut ancestors = path.ancestors();
    let start = ancestors.find(|ancestor| ancestor.ends_with(".."));
    let start = start.unwrap_or(Path::new(""));
    resolve_new(start).join(path.strip_prefix(start).unwrap_or(path))
}
