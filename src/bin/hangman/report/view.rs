//! Who reads a result, which decides what is said of it.

use crate::language::t;
use crate::program::Program;
use crate::run::{Pattern, Results};
use crate::terminal::paint::Painter;

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Someone who compares answer files with the built-in judge. No program is on trial.
    Golden,
    /// Someone who tests a program, and can open the tests' files.
    Tester,
    /// A pupil who gets feedback, and must not see the teacher's paths.
    Pupil,
}

impl Audience {
    /// Who runs `check` on this program.
    pub fn of(program: &Program) -> Self {
        match program {
            Program::Judge => Self::Golden,
            Program::External(_) => Self::Tester,
        }
    }

    /// The titles of the answer's column and of the output's.
    pub fn column_titles(self) -> [String; 2] {
        match self {
            Self::Golden => [t!("column-answer-file"), t!("column-judge")],
            Self::Tester | Self::Pupil => [t!("column-expected"), t!("column-actual")],
        }
    }

    pub fn plain_view(self) -> View {
        View::new(self, Painter::PLAIN)
    }
}

#[derive(Clone, Copy)]
pub struct View {
    pub audience: Audience,
    pub painter: Painter,
    /// What the whole run showed. A result that is printed before the run ends has none.
    pub(super) pattern: Option<Pattern>,
}

impl View {
    pub fn new(audience: Audience, painter: Painter) -> Self {
        Self {
            audience,
            painter,
            pattern: None,
        }
    }

    /// The built-in rules are explained once all have run, and the user's own tests as they run.
    pub(super) fn of_run(self, results: Results) -> Self {
        Self {
            pattern: results.pattern.filter(|_| results.are_of_rules()),
            ..self
        }
    }
}
