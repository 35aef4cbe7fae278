//! Writing the judge's transcript as a test's answer, and the guard on all that `check` writes.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use hangman_core::{Gallows, Problem};

use super::{BadTest, Outcome, TestResult};
use crate::cleanup::{AtomicFile, make_folders};
use crate::input::paged::{PagedBytes, PagedSlice};
use crate::input::problem_file;
use crate::language::t;
use crate::paths::{FileId, cannot_write, is_linked, link_target};
use crate::suite::{Test, begins_as_input, is_named_as_input, is_named_as_output};
use crate::terminal::printable::says;

/// A transcript shows what it is within so many bytes.
const SEARCHED: u64 = 4 << 20;

/// Why a file is not to be written over.
#[derive(Clone, Copy)]
pub enum Protection {
    Answer,
    /// The answer of several inputs or problems: what is right for one may spoil it for another.
    SharedAnswer,
    Program,
    Problem,
    Input,
}

impl Protection {
    pub fn reason(self) -> String {
        match self {
            Self::Answer => t!("protected-answer"),
            Self::SharedAnswer => t!("protected-shared-answer"),
            Self::Program => t!("protected-program"),
            Self::Problem => t!("protected-problem"),
            Self::Input => t!("protected-input"),
        }
    }
}

/// The files that a run reads, under whatever name or link they are reached.
pub struct WriteGuard {
    files: HashMap<FileId, Protection>,
    /// The user gave one problem for all the tests.
    has_given_problem: bool,
}

impl WriteGuard {
    pub fn new(tests: &[Test], problem_file: Option<&Path>, command: &[OsString]) -> Self {
        // The reasons are inserted from the weakest to the strongest, so a file keeps its
        // strongest.
        let mut files = HashMap::new();
        let mut owners = HashMap::new();
        for test in tests {
            let owner = (test.input_path().map(FileId::of), &test.problem);
            for answer in answers_to_bless(test) {
                let answer = FileId::of(&answer);
                if *owners.entry(answer.clone()).or_insert(owner.clone()) == owner {
                    files.entry(answer).or_insert(Protection::Answer);
                } else {
                    files.insert(answer, Protection::SharedAnswer);
                }
            }
        }
        for path in command.iter().map(Path::new).filter(|path| path.exists()) {
            files.insert(FileId::of(path), Protection::Program);
        }
        let found_problems = tests.iter().filter_map(|test| test.problem_file.as_deref());
        for path in found_problems.chain(problem_file) {
            files.insert(FileId::of(path), Protection::Problem);
        }
        for input in tests.iter().filter_map(Test::input_path) {
            files.insert(FileId::of(input), Protection::Input);
        }
        Self {
            files,
            has_given_problem: problem_file.is_some(),
        }
    }

    /// The reason not to write over this file, if there is one.
    pub fn protection(&self, path: &Path) -> Option<Protection> {
        let target = link_target(path);
        // A link may also lead to an input of some other run.
        if path.is_symlink() && is_named_as_input(&target) {
            return Some(Protection::Input);
        }
        self.files.get(&FileId::of(&target)).copied()
    }

    /// Whether `--bless` would turn this result of the built-in judge into a pass.
    pub fn can_mend(&self, test: &Test, result: &TestResult) -> bool {
        let answer_is_at_fault = match &result.outcome {
            Outcome::Graded(evaluation) => !evaluation.is_pass(),
            Outcome::Bad(BadTest::NoAnswer(_) | BadTest::AnswerRefused(_)) => true,
            _ => false,
        };
        answer_is_at_fault && self.writable_answers(test).is_ok()
    }

    pub fn bless(&self, test: &Test, transcript: PagedSlice) -> Result<Outcome, BadTest> {
        let paths = self.writable_answers(test)?;
        for path in &paths {
            let write = || {
                let _new_folders = make_folders(path.parent().unwrap_or(path))?;
                AtomicFile::of(path)?.write(transcript)
            };
            write().map_err(|reason| BadTest::UnusableFile(cannot_write(path, reason)))?;
        }
        let was_missing = test.answer.is_none();
        Ok(Outcome::Blessed { paths, was_missing })
    }

    fn writable_answers(&self, test: &Test) -> Result<Vec<PathBuf>, BadTest> {
        let paths = answers_to_bless(test);
        for path in &paths {
            if let Some(reason) = self.reason_to_keep(path, test) {
                return Err(BadTest::UnusableFile(cannot_write(path, reason)));
            }
        }
        Ok(paths)
    }

    fn reason_to_keep(&self, answer: &Path, test: &Test) -> Option<String> {
        match self.protection(answer) {
            None | Some(Protection::Answer) => {}
            Some(protection) => return Some(protection.reason()),
        }
        if begins_as_input(answer) {
            Some(t!("protected-input-content"))
        } else if test.answer.is_none() && answer.is_file() {
            // The search saw this file, and left it to an input that may lie outside this run.
            Some(Protection::SharedAnswer.reason())
        } else if !self.has_given_problem && leads_to_other_problem(answer, &test.problem) {
            Some(t!("protected-linked-answer"))
        } else if may_be_notes(answer, test) {
            Some(t!("protected-notes"))
        } else {
            AtomicFile::check_target(answer)
                .err()
                .map(|reason| reason.to_string())
        }
    }
}

/// Whether an answer is reached through a link, and its real folder has another problem.
fn leads_to_other_problem(answer: &Path, problem: &Problem) -> bool {
    let problem_there = || match problem_file::nearest(&link_target(answer).with_file_name("")) {
        Some(file) => problem_file::read_found(&file).ok(),
        None => Some(Problem::default()),
    };
    is_linked(answer) && problem_there().as_ref() != Some(problem)
}

fn answers_to_bless(test: &Test) -> Vec<PathBuf> {
    let equal = test.other_answers.iter().cloned();
    test.answer_path().into_iter().chain(equal).collect()
}

/// Whether a file such as `gos.sol` has text, and nothing of a transcript of this problem or of JO-EL's.
fn may_be_notes(answer: &Path, test: &Test) -> bool {
    let input = test.input_path().unwrap_or(answer);
    let (own, joels) = (&test.problem, Problem::default());
    let top = Gallows::COMPLETE.rows()[0];
    let signs = [top, own.won(), own.lost(), joels.won(), joels.lost()];
    !is_named_as_output(answer, input)
        && PagedBytes::open(answer).is_ok_and(|file| {
            let text = file.plain().unwrap_or(file.raw()).first(SEARCHED).to_vec();
            !text.trim_ascii().is_empty() && !says(&text, &signs)
        })
}
