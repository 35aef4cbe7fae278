//! One test's result as people read it.

use super::columns::side_by_side;
use super::{stderr, wording};
use crate::grade::{Cause, Difference, Evaluation, Note};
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
    if let Some(evaluation) = result.evaluation().filter(|evaluation| !evaluation.is_pass) {
        if !evaluation.plays {
            explanation.add_rule(evaluation);
        }
        explanation.add_input(evaluation.first_difference());
        if let Some(form) = &evaluation.form_difference {
            explanation.add_form(evaluation);
            if evaluation.game_difference.is_some() {
                explanation.add(&t!("game-wrong-too"));
            } else if evaluation.has_own_verdict {
                explanation.add(&wording::own_verdicts(test));
            } else if evaluation.plays && matches!(form, Difference::Rows(_)) {
                explanation.add(&t!("only-text-differs"));
            }
        }
        explanation.add_game(evaluation, evaluation.form_difference.is_none());
        explanation.add_stderr(evaluation, STDERR_LINES);
    }
    for remark in &result.remarks {
        explanation.text += &format!("{INDENT}{}\n", wording::remark(remark));
    }
    explanation.text
}

/// A test's line, and the lines under it.
pub struct Explanation<'a> {
    pub text: String,
    test: &'a Test,
    painter: Painter,
}

impl<'a> Explanation<'a> {
    pub fn new(test: &'a Test, result: &TestResult, painter: Painter) -> Self {
        let style = if result.is_pass() {
            paint::GOOD
        } else {
            paint::BAD
        };
        let code = painter.paint(
            style,
            format_args!("{:<4}", wording::code(result.verdict())),
        );
        let line = format!(
            "{code} {}   {}",
            test.name,
            wording::headline(&result.outcome)
        );
        Self {
            text: line.trim_end().to_owned() + "\n",
            test,
            painter,
        }
    }

    pub fn add(&mut self, sentence: &str) {
        self.text += &wrapped(INDENT, &format!("{INDENT}  "), sentence);
    }

    pub fn add_rule(&mut self, evaluation: &Evaluation) {
        // Words that say nothing of the game's end break no rule of the test that shows them.
        let is_about_words = match &evaluation.game_difference {
            Some(Difference::Rows(diff)) => diff
                .notes
                .iter()
                .any(|note| matches!(note, Note::SameWordsForBoth(_))),
            _ => false,
        };
        if self.test.rule.is_some() && !is_about_words {
            self.add(&t!("broken-rule", sentence = wording::rule(self.test)));
        }
    }

    /// The input of a built-in test, for which the pupil has no file.
    pub fn add_input(&mut self, difference: Option<&Difference>) {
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
        let wrong_case = difference
            .and_then(Difference::location)
            .map(|location| location.case);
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

    /// The first difference in the text, and the mistakes of form.
    pub fn add_form(&mut self, evaluation: &Evaluation) {
        let causes: Vec<_> = evaluation
            .causes
            .iter()
            .copied()
            .filter(|cause| cause.is_of_form())
            .collect();
        self.add_difference(evaluation.form_difference.as_ref(), &causes, evaluation);
    }

    /// The first difference in the game and its causes, with those of form if they are still untold.
    pub fn add_game(&mut self, evaluation: &Evaluation, with_form: bool) {
        let mut causes = evaluation.causes.clone();
        causes.retain(|cause| with_form || !cause.is_of_form());
        let is_silent = causes.contains(&Cause::NoOutput);
        if causes.len() > 1 {
            causes.retain(|cause| *cause != Cause::NoOutput);
        }
        let difference = evaluation.game_difference.as_ref().filter(|_| !is_silent);
        self.add_difference(difference, &causes, evaluation);
    }

    pub fn add_difference(
        &mut self,
        difference: Option<&Difference>,
        causes: &[Cause],
        evaluation: &Evaluation,
    ) {
        let mut notes = &[][..];
        if let Some(difference) = difference {
            self.add(&wording::difference(difference, self.test));
        }
        if let Some(Difference::Rows(diff)) = difference {
            notes = &diff.notes;
            for (index, row) in side_by_side(diff, SCREEN_WIDTH - INDENT.len())
                .iter()
                .enumerate()
            {
                if index == diff.marked + 1 {
                    self.text += &self
                        .painter
                        .paint(paint::NOTICE, format_args!("{MARK}{row}"));
                    self.text += "\n";
                } else {
                    self.text += &format!("{INDENT}{row}\n");
                }
            }
        }
        for cause in causes {
            self.add(&wording::cause(*cause, evaluation, self.test));
        }
        // A cause that is not of form says it better than the notes, and they might contradict it.
        if causes.iter().all(|cause| cause.is_of_form()) {
            for note in notes {
                self.add(&wording::note(note, self.test));
            }
        }
    }

    pub fn add_stderr(&mut self, evaluation: &Evaluation, limit: usize) {
        let (title, lines) = stderr::excerpt(&evaluation.stderr, limit);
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
