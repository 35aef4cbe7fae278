//! Finding tests and their answers.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::golden::ToolError;
use crate::message::path_text;

pub struct Test {
    pub name: String,
    pub input: PathBuf,
}

impl Test {
    /// `NAME.ans`, or else `NAME.out`, in any letter case.
    pub fn answer(&self) -> Option<PathBuf> {
        let extensions = ["ans", "out"].into_iter().flat_map(spellings);
        let mut paths = extensions.map(|extension| self.input.with_extension(extension));
        paths.find(|path| path.symlink_metadata().is_ok())
    }

    /// Where a missing answer is written.
    pub fn new_answer(&self) -> PathBuf {
        self.input.with_extension("out")
    }
}

/// Every mix of lower and upper case, with all lower case first.
fn spellings(extension: &str) -> impl Iterator<Item = String> {
    (0..1 << extension.len()).map(|capitals: u32| {
        let spell = |(at, letter): (usize, char)| match capitals >> at & 1 {
            0 => letter,
            _ => letter.to_ascii_uppercase(),
        };
        extension.char_indices().map(spell).collect()
    })
}

fn is_input(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}

/// The tests of each path in turn, sorted, and at least one.
pub fn tests(paths: &[PathBuf]) -> Result<Vec<Test>, ToolError> {
    let (mut tests, mut seen) = (Vec::new(), HashSet::new());
    for root in paths {
        let is_folder = fs::metadata(root)
            .map_err(|reason| unreadable(root, reason))?
            .is_dir();
        if !is_folder && !is_input(root) {
            return Err(unreadable(
                root,
                io::Error::other("expected a NAME.in file or a folder"),
            ));
        }
        // Under a single path, the part that all names share says nothing.
        let shared = if is_folder {
            Some(root.as_path())
        } else {
            root.parent()
        };
        let shared = shared.filter(|_| paths.len() == 1);
        for input in inputs(root)?
            .into_iter()
            .filter(|input| seen.insert(input.clone()))
        {
            let name = shared
                .and_then(|shared| input.strip_prefix(shared).ok())
                .unwrap_or(&input);
            tests.push(Test {
                name: path_text(&name.with_extension("")),
                input,
            });
        }
    }
    if tests.is_empty() {
        let names: Vec<_> = paths.iter().map(|path| path_text(path)).collect();
        return Err(ToolError::NoTests(names.join(", ")));
    }
    Ok(tests)
}

fn inputs(root: &Path) -> Result<Vec<PathBuf>, ToolError> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            // A link back up leads to tests that are found anyway.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                if path.is_dir() || !path.is_symlink() {
                    let reason = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    return Err(unreadable(&path, reason));
                }
                // A broken link is a bad test, or no test at all.
                files.push(path);
            }
        }
    }
    files.retain(|path| is_input(path));
    Ok(files)
}

fn unreadable(path: &Path, reason: io::Error) -> ToolError {
    ToolError::Unreadable {
        path: path_text(path),
        reason,
    }
}
