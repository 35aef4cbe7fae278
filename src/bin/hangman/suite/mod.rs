//! Where tests come from.

pub mod discover;
pub mod generate;
pub mod rules;

use std::path::{Path, PathBuf};

use hangman_core::Problem;

pub use discover::{begins_as_input, is_named_as_input, is_named_as_output};
use generate::Case;
pub use rules::{IgnoredRole, Rule};

pub struct Test {
    /// Safe to print.
    pub name: String,
    pub input: Input,
    /// Without a file, the answer is the built-in judge's.
    pub answer: Option<PathBuf>,
    /// Further files that are named as its answer, in order. `run/answers.rs` keeps only equal ones.
    pub other_answers: Vec<PathBuf>,
    /// Where its missing answer belongs, if that is not beside the input.
    pub new_answer: Option<PathBuf>,
    pub problem: Problem,
    /// Where its problem was found, unless the user gave one.
    pub problem_file: Option<PathBuf>,
    /// Only a built-in test has one.
    pub rule: Option<Rule>,
}

pub enum Input {
    File(PathBuf),
    Generated(String),
}

impl Test {
    pub fn of_cases(name: &str, cases: &[Case], problem: &Problem) -> Self {
        Self {
            name: name.into(),
            input: Input::Generated(generate::input_of(cases, problem)),
            answer: None,
            other_answers: Vec::new(),
            new_answer: None,
            problem_file: None,
            problem: problem.clone(),
            rule: None,
        }
    }

    pub fn generated_input(&self) -> Option<&str> {
        match &self.input {
            Input::File(_) => None,
            Input::Generated(text) => Some(text),
        }
    }

    pub fn ignored_role(&self) -> IgnoredRole {
        self.rule
            .as_ref()
            .map_or(IgnoredRole::Chance, |rule| rule.ignored)
    }

    pub fn input_path(&self) -> Option<&Path> {
        match &self.input {
            Input::File(path) => Some(path),
            Input::Generated(_) => None,
        }
    }

    /// Where its answer file is, or where a missing one is written.
    pub fn answer_path(&self) -> Option<PathBuf> {
        let beside = || Some(self.input_path()?.with_extension("out"));
        let known = self.answer.as_ref().or(self.new_answer.as_ref());
        known.cloned().or_else(beside)
    }
}
