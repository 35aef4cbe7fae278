//! Tests as people keep them: the search of the paths that a user names.

mod content;
mod file_name;
mod ignore;
mod pairing;
pub mod unused;
mod walk;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use hangman_core::Problem;
use walkdir::WalkDir;

use super::{Input, Test};
use crate::input::problem_file;
use crate::language::t;
use crate::paths::{FileId, cannot_read, file_list, is_linked, path_text};
use crate::terminal;
pub use content::begins_as_input;
use file_name::{answer_name, is_dot_in};
pub use file_name::{is_named_as_input, is_named_as_output};
use ignore::{is_backup, is_hidden, is_placeholder, is_template};
use pairing::Pairing;
use unused::{OtherUses, Unused, UnusedKind, is_marked, is_to_hold};
use walk::{Walked, in_natural_order, walk};

/// How many files and folders a quick look takes in.
const QUICK_LOOK: usize = 1000;

#[derive(Default)]
pub struct Found {
    pub tests: Vec<Test>,
    pub unused: Vec<Unused>,
    /// The named folders in which no test has its input or an answer, and the named inputs that are
    /// no test.
    pub barren: Vec<PathBuf>,
}

/// The tests of each path in turn. Without a `problem`, each test gets the one of its folder.
/// A file that `is_program` is never suggested as an answer, and is unused only if it holds an input.
pub fn tests(
    paths: &[PathBuf],
    problem: Option<Problem>,
    other_uses: OtherUses,
    is_program: fn(&Path) -> bool,
) -> Result<Found> {
    let mut search = Search {
        given_problem: problem,
        ..Search::default()
    };
    let has_other_use = |path: &Path| is_program(path) || other_uses.is_in_command(path);
    let mut roots = Vec::new();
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
            search.consider(file.clone(), root, shared_prefix, &has_other_use)?;
        }
        search.others.extend(empty_folders);
        roots.push((root, files));
    }
    roots.retain(|(root, files)| search.is_barren(root, files));

    let mut to_write = other_uses.reports.to_vec();
    if other_uses.blesses {
        to_write.extend(
            search
                .tests
                .iter()
                .filter_map(|test| test.new_answer.clone()),
        );
    }
    let mut unused = search.unused()?;
    unused.retain(|Unused { path, kind }| match kind {
        UnusedKind::Input => !other_uses.is_in_command(path),
        UnusedKind::Marked => !has_other_use(path),
        UnusedKind::BrokenLink => true,
        UnusedKind::EmptyFolder => !has_other_use(path) && !is_to_hold(path, &to_write),
    });
    unused::announce(&mut unused);
    Ok(Found {
        tests: search.tests,
        unused,
        barren: roots.into_iter().map(|(root, _)| root.into()).collect(),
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
    /// The problems under which a pair runs, by input and answer, so that none runs twice under one.
    pairs: HashMap<FileId, HashMap<FileId, Vec<Problem>>>,
    used: HashSet<FileId>,
    /// Empty folders, and the files outside hidden ones that are the input of no test.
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
        let mut answers = self.pairing.answers_of(&file).with_context(cannot_pair)?;
        let mut new_answer = None;
        let mut namesakes = Vec::new();
        if answers.is_empty() {
            if is_hidden(&file.with_file_name(""), root) {
                return Ok(());
            }
            let twin = self
                .pairing
                .twin_for(&file, root)
                .with_context(cannot_pair)?;
            let is_named_as_test = is_dot_in(&file) && !is_template(&file);
            let may_be_test = twin.is_some() && !is_hidden(&file, root) && !is_backup(&file);
            if !(is_named_as_test || (may_be_test && begins_as_input(&file))) {
                self.others.push(file);
                return Ok(());
            }
            if let Some(twin) = twin {
                answers.extend(
                    self.pairing
                        .answer_in(&twin, &file)
                        .with_context(cannot_pair)?,
                );
                new_answer = answers.is_empty().then(|| twin.join(answer_name(&file)));
            }
            if answers.is_empty() && is_named_as_test {
                namesakes = self.pairing.namesakes(&file).with_context(cannot_pair)?;
                namesakes.retain(|path| !has_other_use(path) && !begins_as_input(path));
            }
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
            new_answer,
            rule: None,
            problem,
            problem_file,
        };
        let answer = test.answer_path().unwrap_or_default();
        let by_answer = self.pairs.entry(FileId::of(&file)).or_default();
        let problems = by_answer.entry(FileId::of(&answer)).or_default();
        if !problems.contains(&test.problem) {
            problems.push(test.problem.clone());
            self.tests.push(test);
            if !namesakes.is_empty() {
                terminal::note(t!(
                    "namesakes",
                    input = path_text(&file),
                    files = file_list(&namesakes),
                    answer = path_text(&answer)
                ));
            }
        }
        Ok(())
    }

    /// Whether a named path should have given a part of a test, and did not.
    fn is_barren(&self, root: &Path, files: &[PathBuf]) -> bool {
        let is_used = |file: &PathBuf| self.used.contains(&FileId::of(file));
        let is_kept_empty = !files.is_empty() && files.iter().all(|file| is_placeholder(file));
        !is_kept_empty && !files.iter().any(is_used) && (root.is_dir() || begins_as_input(root))
    }

    /// What no test uses, each once.
    fn unused(&mut self) -> Result<Vec<Unused>> {
        let mut paths = mem::take(&mut self.others);
        for folder in &self.answer_folders {
            let unclaimed = self.pairing.unclaimed_in(folder);
            let mut unclaimed = unclaimed.map_err(|reason| anyhow!(cannot_read(folder, reason)))?;
            unclaimed.retain(|path| is_marked(path, &mut self.pairing));
            paths.extend(unclaimed);
        }
        let mut unused = Vec::new();
        let mut listed = HashSet::new();
        for path in paths {
            let id = FileId::of(&path);
            if (!self.used.contains(&id) || self.is_left_out_of_variant(&path, &id)?)
                && let Some(kind) = UnusedKind::of(&path, &mut self.pairing)
                && listed.insert(id)
            {
                unused.push(Unused { path, kind });
            }
        }
        Ok(unused)
    }

    /// Whether a link brings a test's input under a problem file that no test runs it with. Git
    /// drops a variant's folder of answers with its last file, and leaves the link.
    fn is_left_out_of_variant(&mut self, path: &Path, id: &FileId) -> Result<bool> {
        if self.given_problem.is_some() || !self.pairs.contains_key(id) || !is_linked(path) {
            return Ok(false);
        }
        let (problem, problem_file) = self.problem_of(path)?;
        let mut tested = self.pairs[id].values().flatten();
        Ok(problem_file.is_some() && tested.all(|other| *other != problem))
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
        let problem = problem_file::read_found(&file)?;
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
