//! One test's result as people read it.

use super::advice::{self, Advice};
use super::columns::side_by_side;
use super::{Audience, View, place, stderr, wording};
use crate::grade::{Cause, Difference, Evaluation, FrameDiff, GuessLocation, Mistake};
use crate::language::t;
use crate::paths::path_text;
use crate::run::{BadTest, Outcome, TestResult};
use crate::suite::{Rule, Test};
use crate::terminal::paint;
use crate::terminal::width::{SCREEN_WIDTH, wrapped};

const INDENT: &str = "       ";
const MARK: &str = "     > ";
pub const STDERR_LINES: usize = 8;
/// Of an input with more cases, only the one that goes wrong is shown.
const CASES_SHOWN: usize = 2;

/// A test's verdict, and all that explains it.
pub fn result(test: &Test, result: &TestResult, view: View) -> String {
    let mut explanation = Explanation::new(test, result, view);
    match &result.outcome {
        Outcome::Graded(evaluation) if evaluation.is_pass() => {}
        Outcome::Graded(evaluation) if view.audience == Audience::Golden => {
            explanation.add_answers_failure(evaluation);
        }
        Outcome::Graded(evaluation) => explanation.add_programs_failure(evaluation),
        Outcome::Bad(BadTest::InputRefused(_)) => {
            explanation.add_places(test.input_path().map(path_text), None);
        }
        Outcome::Bad(BadTest::AnswerRefused(_)) => {
            explanation.add_places(None, test.answer.as_deref().map(path_text));
        }
        _ => {}
    }
    for remark in &result.remarks {
        explanation.add_unbroken(remark);
    }
    for warning in &result.warnings {
        explanation.add_unbroken(&t!("warning", text = warning));
    }
    explanation.text
}

/// A test's line, and the lines under it.
pub struct Explanation<'a> {
    pub text: String,
    test: &'a Test,
    result: &'a TestResult,
    view: View,
}

impl<'a> Explanation<'a> {
    pub fn new(test: &'a Test, result: &'a TestResult, view: View) -> Self {
        let style = if result.is_pass() {
            paint::GOOD
        } else {
            paint::BAD
        };
        let code = view.painter.paint(
            style,
            format_args!("{:<4}", wording::code(result.verdict())),
        );
        let headline = wording::headline(result, view.audience);
        let line = format!("{code} {}   {headline}", test.name);
        Self {
            text: line.trim_end().to_owned() + "\n",
            test,
            result,
            view,
        }
    }

    /// Without a program there is nobody to advise, so only the first difference is shown.
    fn add_answers_failure(&mut self, evaluation: &Evaluation) {
        if let Some(first) = evaluation.mistakes().next() {
            self.add_places_of(first);
            self.add_difference(first);
            self.add_unseen(first);
        }
    }

    fn add_programs_failure(&mut self, evaluation: &Evaluation) {
        if self.result.may_break_rule() {
            self.add_rule();
        }
        self.add_input(evaluation.mistakes().find_map(Mistake::location));
        if let Some(form) = evaluation.form() {
            self.add_mistake(form, &form.causes_here());
            match evaluation.game() {
                Some(game) if game.difference.is_some() => self.add(&t!("game-wrong-too")),
                None if form.is_disputed() => {}
                None if self.result.has_own_closing() => {
                    self.add(&wording::own_closings(self.test))
                }
                None if form.rows().is_some() && !form.causes.contains(&Cause::FailsAtEnd) => {
                    self.add(&t!("only-text-differs"))
                }
                _ => {}
            }
        }
        if let Some(game) = evaluation.game() {
            self.add_mistake(game, &game.causes_here());
        }
        self.add_stderr(STDERR_LINES);
    }

    /// A line that is not wrapped, so that a path in it can be copied.
    fn add_unbroken(&mut self, line: &str) {
        self.text += &format!("{INDENT}{line}\n");
    }

    fn add_places(&mut self, input: Option<String>, answer: Option<String>) {
        if self.view.audience == Audience::Pupil {
            return;
        }
        if let Some(place) = input {
            self.add_unbroken(&t!("input-place", place = place));
        }
        if let Some(place) = answer {
            self.add_unbroken(&t!("answer-place", place = place));
        }
    }

    fn add_places_of(&mut self, mistake: &Mistake) {
        self.add_places(
            place::in_input(self.test, self.result, mistake).map(|place| place.to_string()),
            place::in_answer(self.test, mistake).map(|place| place.to_string()),
        );
    }

    fn add(&mut self, sentence: &str) {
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
        if mistake.is_disputed() {
            // Any advice would lead the program towards an answer that may be wrong.
            self.add(&t!("answer-is-not-the-judges"));
            self.add_places_of(mistake);
            self.add_difference(mistake);
            self.add_unseen(mistake);
            return;
        }
        self.add_places_of(mistake);
        let Some(failed_run) = self.result.failed_run() else {
            return;
        };
        let advice = Advice::new(self.test, failed_run, mistake, causes, self.view.pattern);
        if advice.shows_difference {
            self.add_difference(mistake);
        }
        for sentence in advice.sentences(self.test, failed_run, mistake) {
            self.add(&sentence);
        }
    }

    fn add_difference(&mut self, mistake: &Mistake) {
        if let Some(difference) = &mistake.difference {
            let ignored = advice::blamed_ignored(mistake, self.test);
            self.add(&wording::difference(difference, ignored, self.test));
            if let Difference::At(diff) = difference {
                self.add_rows(diff);
            }
        }
    }

    fn add_unseen(&mut self, mistake: &Mistake) {
        let Some(diff) = mistake.rows() else { return };
        for note in &diff.unseen {
            self.add(&wording::note(note, diff, self.test, self.view.audience));
        }
    }

    fn add_rows(&mut self, diff: &FrameDiff) {
        let titles = self.view.audience.column_titles();
        for (index, row) in side_by_side(diff, titles, SCREEN_WIDTH - INDENT.len())
            .iter()
            .enumerate()
        {
            // The titles are the first row.
            self.text += &if index == diff.marked + 1 {
                self.view
                    .painter
                    .paint(paint::NOTICE, format_args!("{MARK}{row}"))
                    + "\n"
            } else {
                format!("{INDENT}{row}\n")
            };
        }
    }

    pub fn add_stderr(&mut self, limit: usize) {
        let (title, lines) = stderr::excerpt(&self.result.messages(), limit);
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
