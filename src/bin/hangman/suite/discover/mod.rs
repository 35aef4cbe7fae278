//! Tests as people keep them: the search of the paths that a user names.

mod file_name;
mod ignore;
mod pairing;

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail};
use hangman_core::Problem;
use walkdir::WalkDir;

use super::{Input, Test};
use crate::input::problem_file;
use crate::paths::{FileId, canonical, natural_key, path_text};
use crate::terminal;
use file_name::is_dot_in;
pub use file_name::is_named_as_input;
use ignore::{is_junk_file, is_template, looks_like_test_file};
use pairing::Pairing;

const UNUSED_NAMED: usize = 20;

/// The tests of each path in turn, and at least one. A note names what may have been meant as one.
/// Without a `problem`, each test gets the one of its folder.
pub fn tests(paths: &[PathBuf], problem: Option<Problem>) -> Result<Vec<Test>> {
    let mut search = Search {
        problem,
        ..Search::default()
    };
    for root in in_natural_order(paths) {
        // Under a single path, the part that all names share says nothing.
        let shared = if root.is_dir() {
            Some(root)
        } else {
            root.parent()
        };
        for file in files(root)? {
            search.consider(file, root, shared.filter(|_| paths.len() == 1))?;
        }
    }
    search.note_unused();
    if search.tests.is_empty() {
        let names: Vec<_> = paths.iter().map(|path| path_text(path)).collect();
        bail!(
            "no tests found in {}: expected a NAME.in file, or an input with its answer",
            names.join(", ")
        );
    }
    Ok(search.tests)
}

#[derive(Default)]
struct Search {
    pairing: Pairing,
    problem: Option<Problem>,
    problems: Problems,
    tests: Vec<Test>,
    pairs: HashSet<(FileId, Option<FileId>)>,
    used: HashSet<FileId>,
    /// Files that are no input, but look like a part of a test.
    others: Vec<PathBuf>,
}

impl Search {
    fn consider(&mut self, file: PathBuf, root: &Path, shared: Option<&Path>) -> Result<()> {
        let answer = self.pairing.answer_of(&file);
        let answer = answer
            .with_context(|| format!("cannot look for the answer of {}", path_text(&file)))?;
        if answer.is_none() {
            let mut folders = file
                .strip_prefix(root)
                .unwrap_or(&file)
                .iter()
                .rev()
                .skip(1);
            if folders.any(|name| name.as_encoded_bytes().starts_with(b".")) || is_template(&file) {
                return Ok(());
            }
            if !is_dot_in(&file) {
                self.others
                    .extend(looks_like_test_file(&file).then_some(file));
                return Ok(());
            }
        }
        let name = shared
            .and_then(|shared| file.strip_prefix(shared).ok())
            .unwrap_or(&file);
        // `1.inp` is test `1`, and `input1.txt` stays as it is.
        let is_marked_last =
            is_named_as_input(name) && !is_named_as_input(&name.with_extension(""));
        let test = Test {
            name: path_text(&if is_dot_in(name) || is_marked_last {
                name.with_extension("")
            } else {
                name.into()
            }),
            input: Input::File(file.clone()),
            answer,
            rule: None,
            problem: self
                .problem
                .clone()
                .map_or_else(|| self.problems.nearest(&file), Ok)?,
        };
        let pair = (
            FileId::of(&file),
            test.answer_path().map(|path| FileId::of(&path)),
        );
        self.used.extend(pair.1.iter().chain([&pair.0]).cloned());
        self.tests.extend(self.pairs.insert(pair).then_some(test));
        Ok(())
    }

    fn note_unused(&mut self) {
        self.others
            .retain(|path| self.used.insert(FileId::of(path)));
        let named = self.others.iter().take(UNUSED_NAMED);
        let mut names = named
            .map(|path| path_text(path))
            .collect::<Vec<_>>()
            .join(", ");
        if let more @ 1.. = self.others.len().saturating_sub(UNUSED_NAMED) {
            names += &format!(" and {more} more");
        }
        if !names.is_empty() {
            terminal::note(format_args!(
                "unused, though named like an input or an answer: {names}"
            ));
        }
    }
}

fn name_key(name: &OsStr) -> Vec<u8> {
    natural_key(name.as_encoded_bytes())
}

/// Paths keep their order, but for neighbours in one folder, which a shell lists as 1, 10, 2.
fn in_natural_order(paths: &[PathBuf]) -> Vec<&Path> {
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

fn files(root: &Path) -> Result<Vec<PathBuf>> {
    let unreadable =
        |path: &Path, reason: io::Error| anyhow!("cannot read {}: {reason}", path_text(path));
    fs::metadata(root).map_err(|reason| unreadable(root, reason))?;
    let walk = WalkDir::new(root).follow_links(true);
    let walk = walk
        .sort_by_key(|entry| name_key(entry.file_name()))
        .into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !is_junk_file(entry.file_name())) {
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
                files.extend(Some(path).filter(|path| !path.file_name().is_some_and(is_junk_file)));
            }
        }
    }
    Ok(files)
}

/// Each file is read once, and named when it is.
#[derive(Default)]
pub struct Problems {
    by_folder: HashMap<PathBuf, Problem>,
    by_file: HashMap<PathBuf, Problem>,
}

impl Problems {
    pub fn nearest(&mut self, input: &Path) -> Result<Problem> {
        let folder = input.parent().unwrap_or(Path::new(""));
        if let Some(known) = self.by_folder.get(folder) {
            return Ok(known.clone());
        }
        let real = canonical(&Path::new(".").join(folder));
        let mut files = real
            .ancestors()
            .map(|folder| folder.join(problem_file::NAME));
        let problem = match files.find(|file| file.symlink_metadata().is_ok()) {
            Some(file) => self.read(file)?,
            None => Problem::default(),
        };
        Ok(self
            .by_folder
            .entry(folder.into())
            .or_insert(problem)
            .clone())
    }

    fn read(&mut self, file: PathBuf) -> Result<Problem> {
        if let Some(known) = self.by_file.get(&file) {
            return Ok(known.clone());
        }
        let short = file
            .strip_prefix(canonical(Path::new(".")))
            .unwrap_or(&file);
        let problem = problem_file::read(short)?;
        terminal::note(format_args!("using the problem in {}", path_text(short)));
        Ok(self.by_file.entry(file).or_insert(problem).clone())
    }
}
