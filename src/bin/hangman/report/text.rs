//! One test's result as people read it.

use super::columns::side_by_side;
use super::{stderr, wording};
use crate::grade::{Cause, Difference, Failure, FrameDiff, GuessLocation, Mistake};
use crate::language::t;
use crate::run::TestResult;
use crate::suite::{Rule, Test};
use crate::terminal::paint::{self, Painter};
use crate::terminal::width::{SCREEN_WIDTH, wrapped};

const INDENT: &str = "       ";
const MARK: &str = "     > ";
pub const STDERR_LINES: usize = 8;
/// Of an input with more cases, only the one that goes wrong is shown.
const CASES_SHOWN: usize = 2;

/// A test's verdict, and all that explains it.
pub fn result(test: &Test, result: &TestResult, painter: Painter) -> String {
    let mut explanation = Explanation::new(test, result, painter);
    if let Some(evaluation) = result
        .evaluation()
        .filter(|evaluation| !evaluation.is_pass())
    {
        if !result.plays() {
            explanation.add_rule();
        }
        explanation.add_input(evaluation.mistakes().find_map(Mistake::location));
        if let Some(form) = evaluation.form() {
            explanation.add_mistake(form, &form.causes);
            match evaluation.game() {
                Some(game) if game.difference.is_some() => explanation.add(&t!("game-wrong-too")),
                None if result.has_own_verdict() => explanation.add(&wording::own_verdicts(test)),
                None if form.rows().is_some() && !form.causes.contains(&Cause::FailsAtEnd) => {
                    explanation.add(&t!("only-text-differs"))
                }
                _ => {}
            }
        }
        if let Some(game) = evaluation.game() {
            explanation.add_mistake(game, &game.causes);
        }
        explanation.add_stderr(STDERR_LINES);
    }
    for remark in &result.remarks {
        explanation.text += &format!("{INDENT}{remark}\n");
    }
    explanation.text
}

/// A test's line, and the lines under it.
pub struct Explanation<'a> {
    pub text: String,
    test: &'a Test,
    failure: Option<&'a Failure>,
    painter: Painter,
}

impl<'a> Explanation<'a> {
    pub fn new(test: &'a Test, result: &'a TestResult, painter: Painter) -> Self {
        let style = if result.is_pass() {
            paint::GOOD
        } else {
            paint::BAD
        };
        let code = painter.paint(
            style,
            format_args!("{:<4}", wording::code(result.verdict())),
        );
        let line = format!("{code} {}   {}", test.name, wording::headline(result));
        Self {
            text: line.trim_end().to_owned() + "\n",
            test,
            failure: result.failure(),
            painter,
        }
    }

    pub fn add(&mut self, sentence: &str) {
        self.text += &wrapped(INDENT, &format!("{INDENT}  "), sentence);
    }

    pub fn add_rule(&mut self) {
        if self.test.rule.is_some() {
            self.add(&t!("broken-rule", sentence = wording::rule(self.test)));
        }
    }

    /// The input of a built-in test, for which the pupil has no file.
    pub fn add_input(&mut self, location: Option<&GuessLocation>) {
        let Some(Rule { cases, .. }) = &self.test.rule else {
            return;
        };
        if let [case] = &cases[..] {
            self.add(&t!(
                "input-one-case",
                word = &case[0],
                guesses = guesses(case)
            ));
            return;
        }
        self.add(&t!("input-cases", count = cases.len()));
        let wrong_case = location.map(|location| location.case);
        for (number, case) in (1_u64..).zip(cases) {
            if cases.len() <= CASES_SHOWN || wrong_case == Some(number) {
                self.add(&t!(
                    "input-case",
                    case = number,
                    word = &case[0],
                    guesses = guesses(case)
                ));
            }
        }
    }

    pub fn add_mistake(&mut self, mistake: &Mistake, causes: &[Cause]) {
        // A crash before any output has nothing to show, and any other cause says more of it.
        let is_silent_crash = mistake.causes.contains(&Cause::NoOutput);
        let is_told = |cause: &&Cause| **cause != Cause::NoOutput || causes.len() == 1;
        if let Some(difference) = mistake.difference.as_ref().filter(|_| !is_silent_crash) {
            self.add(&wording::difference(difference, self.test));
            if let Difference::Rows(diff) = difference {
                self.add_rows(diff);
            }
        }
        let prompt = self.failure.and_then(|failure| failure.prompt.as_deref());
        for cause in causes.iter().filter(is_told) {
            self.add(&wording::cause(*cause, mistake, prompt, self.test));
        }
        for note in mistake.rows().iter().flat_map(|diff| &diff.notes) {
            self.add(&wording::note(note, self.test));
        }
    }

    fn add_rows(&mut self, diff: &FrameDiff) {
        for (index, row) in side_by_side(diff, SCREEN_WIDTH - INDENT.len())
            .iter()
            .enumerate()
        {
            // The titles are the first row.
            self.text += &if index == diff.marked + 1 {
                self.painter
                    .paint(paint::NOTICE, format_args!("{MARK}{row}"))
                    + "\n"
            } else {
                format!("{INDENT}{row}\n")
            };
        }
    }

    pub fn add_stderr(&mut self, limit: usize) {
        let printed = self.failure.map_or(&[][..], |failure| &failure.stderr);
        let (title, lines) = stderr::excerpt(printed, limit);
        if !lines.is_empty() {
            self.add(&title);
        }
        for line in lines {
            self.text += &format!("{INDENT}  {line}\n");
        }
    }
}

/// The guesses of a case, whose first line is its word.
fn guesses(case: &[String]) -> String {
    let quoted = |guess: &String| {
        let guess = hangman_core::escape(guess);
        if guess.contains([' ', ',']) {
            format!("\"{guess}\"")
        } else {
            guess
        }
    };
    case[1..].iter().map(quoted).collect::<Vec<_>>().join(", ")
}
