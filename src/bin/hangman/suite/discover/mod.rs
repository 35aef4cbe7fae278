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
use crate::language::t;
use crate::paths::{
    FileId, cannot_read, canonical, canonical_parent, file_list, natural_key, path_text,
};
use crate::terminal;
use file_name::is_dot_in;
pub use file_name::is_named_as_input;
use ignore::{is_in_hidden_folder, is_junk_file, is_template, looks_like_test_file};
use pairing::Pairing;

pub struct Found {
    pub tests: Vec<Test>,
    /// Files that are named like an input or an answer, and belong to no test.
    pub unused: Vec<PathBuf>,
}

/// The tests of each path in turn. Without a `problem`, each test gets the one
/// of its folder. A file that `is_program` is never suggested as an answer.
pub fn tests(
    paths: &[PathBuf],
    problem: Option<Problem>,
    is_program: &dyn Fn(&Path) -> bool,
) -> Result<Found> {
    let mut search = Search {
        given_problem: problem,
        ..Search::default()
    };
    for root in in_natural_order(paths) {
        // Under a single path, the part that all names share says nothing.
        let shared_prefix = if paths.len() > 1 {
            Path::new("")
        } else if root.is_dir() {
            root
        } else {
            root.parent().unwrap_or(root)
        };
        for file in files_under(root)? {
            search.consider(file, root, shared_prefix, is_program)?;
        }
    }
    search
        .others
        .retain(|path| search.used.insert(FileId::of(path)));
    if !search.others.is_empty() {
        terminal::note(t!("unused-files", files = file_list(&search.others)));
    }
    Ok(Found {
        tests: search.tests,
        unused: search.others,
    })
}

#[derive(Default)]
struct Search {
    pairing: Pairing,
    given_problem: Option<Problem>,
    /// By the real path of a folder, so that each problem file is read once.
    problems: HashMap<PathBuf, (Problem, Option<PathBuf>)>,
    tests: Vec<Test>,
    /// The input and the answer of each test, so that no pair runs twice.
    pairs: HashSet<(FileId, FileId)>,
    used: HashSet<FileId>,
    /// Files that are no input, but look like a part of a test.
    others: Vec<PathBuf>,
}

impl Search {
    fn consider(
        &mut self,
        file: PathBuf,
        root: &Path,
        shared_prefix: &Path,
        is_program: &dyn Fn(&Path) -> bool,
    ) -> Result<()> {
        let cannot_pair = || format!("cannot look for the answer of {}", path_text(&file));
        let answers = self.pairing.answers_of(&file).with_context(cannot_pair)?;
        let mut namesakes = Vec::new();
        if answers.is_empty() {
            if is_in_hidden_folder(&file, root) || is_template(&file) {
                return Ok(());
            }
            if !is_dot_in(&file) {
                if looks_like_test_file(&file) {
                    self.others.push(file);
                }
                return Ok(());
            }
            namesakes = self.pairing.namesakes(&file).with_context(cannot_pair)?;
            namesakes.retain(|path| !is_program(path));
        }
        let (problem, problem_file) = match &self.given_problem {
            Some(problem) => (problem.clone(), None),
            None => self.nearest_problem(&canonical_parent(&file))?,
        };
        self.used.extend(
            answers
                .iter()
                .chain(&namesakes)
                .chain([&file])
                .map(|path| FileId::of(path)),
        );
        let mut answers = answers.into_iter();
        let test = Test {
            name: test_name(file.strip_prefix(shared_prefix).unwrap_or(&file)),
            input: Input::File(file.clone()),
            answer: answers.next(),
            other_answers: answers.collect(),
            rule: None,
            problem,
            problem_file,
        };
        let answer_id = FileId::of(&test.answer_path().unwrap_or_default());
        if self.pairs.insert((FileId::of(&file), answer_id)) {
            self.tests.push(test);
            if !namesakes.is_empty() {
                terminal::note(t!(
                    "namesakes",
                    input = path_text(&file),
                    files = file_list(&namesakes),
                    answer = path_text(&file.with_extension("out"))
                ));
            }
        }
        Ok(())
    }

    /// The problem in a folder's own `hangman.toml` or in the nearest above it, and that file.
    fn nearest_problem(&mut self, folder: &Path) -> Result<(Problem, Option<PathBuf>)> {
        if let Some(known) = self.problems.get(folder) {
            return Ok(known.clone());
        }
        let file = folder.join(problem_file::NAME);
        let found = if file.symlink_metadata().is_ok() {
            let short = file
                .strip_prefix(canonical(Path::new(".")))
                .unwrap_or(&file);
            // Nobody asked for this file, so nobody writes to it if it is a named pipe.
            if file.exists() && !file.is_file() {
                bail!("{}: cannot be read: not a regular file", path_text(short));
            }
            let problem = problem_file::read(short)?;
            terminal::note(t!("using-problem", path = path_text(short)));
            (problem, Some(file))
        } else if let Some(parent) = folder.parent() {
            self.nearest_problem(parent)?
        } else {
            (Problem::default(), None)
        };
        self.problems.insert(folder.into(), found.clone());
        Ok(found)
    }
}

/// `1.inp` is test `1`, and `input1.txt` stays as it is.
fn test_name(input: &Path) -> String {
    let stem = input.with_extension("");
    let ends_in_marker = is_named_as_input(input) && !is_named_as_input(&stem);
    if is_dot_in(input) || ends_in_marker {
        path_text(&stem)
    } else {
        path_text(input)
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

fn files_under(root: &Path) -> Result<Vec<PathBuf>> {
    fs::metadata(root).map_err(|reason| anyhow!(cannot_read(root, reason)))?;
    let walk = WalkDir::new(root)
        .follow_links(true)
        .sort_by_key(|entry| name_key(entry.file_name()))
        .into_iter()
        .filter_entry(|entry| !is_junk_file(entry.file_name()));
    let mut files = Vec::new();
    for entry in walk {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            // A link back up leads to tests that are found anyway.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                if path.is_dir() || !path.is_symlink() {
                    let reason = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    bail!(cannot_read(&path, reason));
                }
                // A broken link is a bad test, or no test at all.
                if !path.file_name().is_some_and(is_junk_file) {
                    files.push(path);
                }
            }
        }
    }
    Ok(files)
}
