//! Tests as people keep them: the search of the paths that a user names.

mod file_name;
mod ignore;
mod pairing;
mod walk;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use hangman_core::Problem;
use walkdir::WalkDir;

use super::{Input, Test};
use crate::input::problem_file;
use crate::language::t;
use crate::paths::{FileId, cannot_read, file_list, path_text};
use crate::terminal;
use file_name::is_dot_in;
pub use file_name::{is_named_as_input, is_named_as_output};
use ignore::{is_hidden, is_template, looks_like_test_file};
use pairing::Pairing;
use walk::{Walked, in_natural_order, walk};

/// How many files and folders a quick look takes in.
const QUICK_LOOK: usize = 1000;

#[derive(Default)]
pub struct Found {
    pub tests: Vec<Test>,
    /// Files that look like a part of a test and belong to none, links that lead nowhere, and empty
    /// folders.
    pub unused: Vec<PathBuf>,
    /// The named folders in which no test has its input or an answer.
    pub barren_folders: Vec<PathBuf>,
}

/// The tests of each path in turn. Without a `problem`, each test gets the one
/// of its folder. A path that `has_other_use` is never suggested as an answer, nor unused.
pub fn tests(
    paths: &[PathBuf],
    problem: Option<Problem>,
    has_other_use: &dyn Fn(&Path) -> bool,
) -> Result<Found> {
    let mut search = Search {
        given_problem: problem,
        ..Search::default()
    };
    let mut folders = Vec::new();
    for root in in_natural_order(paths) {
        // With a single path, the names of the tests leave that path out.
        let shared_prefix = if paths.len() > 1 {
            Path::new("")
        } else if root.is_dir() {
            root
        } else {
            root.parent().unwrap_or(root)
        };
        let Walked {
            files,
            empty_folders,
        } = walk(root)?;
        for file in &files {
            search.consider(file.clone(), root, shared_prefix, has_other_use)?;
        }
        search.others.extend(empty_folders);
        if root.is_dir() {
            folders.push((root, files));
        }
    }
    folders.retain(|(_, files)| {
        !files
            .iter()
            .any(|file| search.used.contains(&FileId::of(file)))
    });
    let unused = search.unused(has_other_use)?;
    Ok(Found {
        tests: search.tests,
        unused,
        barren_folders: folders.into_iter().map(|(root, _)| root.into()).collect(),
    })
}

/// Whether a folder holds a test, as far as a quick look can tell.
pub fn holds_a_test(folder: &Path) -> bool {
    let mut pairing = Pairing::default();
    let mut entries = WalkDir::new(folder).into_iter().take(QUICK_LOOK).flatten();
    entries.any(|entry| {
        let file = entry.path();
        let has_answer = pairing.answers_of(file).is_ok_and(|all| !all.is_empty());
        has_answer || (is_dot_in(file) && !is_template(file))
    })
}

#[derive(Default)]
struct Search {
    pairing: Pairing,
    given_problem: Option<Problem>,
    /// By an input's folder, so that each is searched once.
    problem_files: HashMap<PathBuf, Option<PathBuf>>,
    /// By the path of its file, so that each is read once.
    problems: HashMap<PathBuf, Problem>,
    tests: Vec<Test>,
    /// The problems under which each input and answer run, so that no pair runs twice under one.
    pairs: HashMap<(FileId, FileId), Vec<Problem>>,
    used: HashSet<FileId>,
    /// Files that are no input, but look like a part of a test; and empty folders.
    others: Vec<PathBuf>,
    /// The folders that gave answers to inputs in another. They may lie outside the search.
    answer_folders: BTreeSet<PathBuf>,
}

impl Search {
    fn consider(
        &mut self,
        file: PathBuf,
        root: &Path,
        shared_prefix: &Path,
        has_other_use: &dyn Fn(&Path) -> bool,
    ) -> Result<()> {
        let cannot_pair = || format!("cannot look for the answer of {}", path_text(&file));
        let answers = self.pairing.answers_of(&file).with_context(cannot_pair)?;
        let mut namesakes = Vec::new();
        if answers.is_empty() {
            if is_hidden(&file.with_file_name(""), root) || is_template(&file) {
                return Ok(());
            }
            if !is_dot_in(&file) {
                // A link that leads nowhere may have been a whole folder of tests.
                if looks_like_test_file(&file, &mut self.pairing) || !file.exists() {
                    self.others.push(file);
                }
                return Ok(());
            }
            namesakes = self.pairing.namesakes(&file).with_context(cannot_pair)?;
            namesakes.retain(|path| !has_other_use(path));
        }
        let (problem, problem_file) = match &self.given_problem {
            Some(problem) => (problem.clone(), None),
            None => self.problem_of(&file)?,
        };
        self.used.extend(
            answers
                .iter()
                .chain(&namesakes)
                .chain([&file])
                .map(|path| FileId::of(path)),
        );
        // A path that is a file names only itself.
        if file != root {
            let folders = answers.iter().filter_map(|answer| answer.parent());
            let elsewhere = folders.filter(|folder| Some(*folder) != file.parent());
            self.answer_folders.extend(elsewhere.map(Path::to_owned));
        }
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
        let problems = self
            .pairs
            .entry((FileId::of(&file), answer_id))
            .or_default();
        if !problems.contains(&test.problem) {
            problems.push(test.problem.clone());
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

    /// The files that no test uses, each once. A note names them.
    fn unused(&mut self, has_other_use: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
        let mut unused = mem::take(&mut self.others);
        for folder in &self.answer_folders {
            let unclaimed = self.pairing.unclaimed_in(folder);
            let unclaimed = unclaimed.map_err(|reason| anyhow!(cannot_read(folder, reason)))?;
            unused.extend(
                unclaimed
                    .into_iter()
                    .filter(|path| looks_like_test_file(path, &mut self.pairing)),
            );
        }
        unused.retain(|path| self.used.insert(FileId::of(path)));
        let (mut present, links): (Vec<_>, Vec<_>) =
            unused.into_iter().partition(|path| path.exists());
        present.retain(|path| !has_other_use(path));
        let (folders, files): (Vec<_>, Vec<_>) =
            present.into_iter().partition(|path| path.is_dir());
        if !files.is_empty() {
            terminal::note(t!("unused-files", files = file_list(&files)));
        }
        if !links.is_empty() {
            terminal::note(t!("unused-links", files = file_list(&links)));
        }
        if !folders.is_empty() {
            terminal::note(t!("unused-folders", files = file_list(&folders)));
        }
        Ok([files, links, folders].concat())
    }

    /// The problem that an input's folder has, and the file that it stands in.
    fn problem_of(&mut self, input: &Path) -> Result<(Problem, Option<PathBuf>)> {
        let nearest = self
            .problem_files
            .entry(input.with_file_name(""))
            .or_insert_with_key(|folder| problem_file::nearest(folder));
        let Some(file) = nearest.clone() else {
            return Ok((Problem::default(), None));
        };
        if let Some(known) = self.problems.get(&file) {
            return Ok((known.clone(), Some(file)));
        }
        // The user did not name this file. If it is a named pipe, reading it would wait for ever.
        if file.exists() && !file.is_file() {
            bail!("{}: cannot be read: not a regular file", path_text(&file));
        }
        let problem = problem_file::read(&file)?;
        terminal::note(t!("using-problem", path = path_text(&file)));
        self.problems.insert(file.clone(), problem.clone());
        Ok((problem, Some(file)))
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
