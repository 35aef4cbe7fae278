//! A whole run as people read it. The built-in rules fit one screen, on which each mistake is
//! explained once: the first fault of form, and then the rules that are to blame.

use super::text::{self, Explanation, STDERR_LINES};
use super::wording;
use crate::grade::{Cause, Evaluation};
use crate::language::t;
use crate::run::{Outcome, Results, TestResult};
use crate::suite::Test;
use crate::terminal::paint::Painter;
use crate::terminal::width::paragraph;

const RULES_EXPLAINED: usize = 3;

/// All that `check` prints.
pub fn whole(results: Results, painter: Painter) -> String {
    let mut screen = String::new();
    if !results.are_of_rules() {
        screen.extend(
            results
                .iter()
                .map(|(test, result)| text::result(test, result, painter)),
        );
    }
    screen + &closing(results, painter)
}

/// What `check` prints when every test has run. The user's own tests were printed as they ran.
pub fn closing(results: Results, painter: Painter) -> String {
    let totals = t!(
        "totals",
        passed = results.passed(),
        failed = results.failed()
    ) + "\n";
    if results.are_of_rules() {
        return rules(results, painter) + &totals;
    }
    let mut text = String::new();
    if let Some(index) = results.first_with(Cause::OwnWord)
        && let Some(evaluation) = results.results[index].evaluation()
    {
        text += &paragraph(&t!(
            "note",
            text = wording::cause(Cause::OwnWord, evaluation, &results.tests[index])
        ));
    }
    text += &totals;
    let evaluations = results.results.iter().filter_map(TestResult::evaluation);
    let inexact = evaluations
        .filter(|evaluation| evaluation.is_pass && !evaluation.is_exact)
        .count();
    if inexact > 0 {
        text += &t!("note", text = t!("not-byte-exact", count = inexact));
        text += "\n";
    }
    text
}

/// A generated test that failed after every rule had held.
pub fn one_test(test: &Test, result: &TestResult, painter: Painter) -> String {
    let mut text = text::result(test, result, painter);
    if result
        .evaluation()
        .is_some_and(|evaluation| evaluation.joel_forgives)
    {
        text += &paragraph(&t!("joel-forgives"));
    }
    text
}

fn rules(results: Results, painter: Painter) -> String {
    if results.failed() == 0 {
        return paragraph(&t!("all-rules-hold"));
    }
    let mut screen = Screen {
        results,
        painter,
        text: String::new(),
        explained: Vec::new(),
        shown_errors: Vec::new(),
    };
    let mut unexplained_rules = 0;
    if let Some(index) = results.first_with(Cause::OwnWord) {
        screen.add_own_word(index);
    } else {
        let mut broken = results.broken_rules();
        unexplained_rules = broken.len().saturating_sub(RULES_EXPLAINED);
        broken.truncate(RULES_EXPLAINED);
        screen.add_mistakes(&broken);
    }
    let not_run = results
        .results
        .iter()
        .filter(|result| matches!(result.outcome, Outcome::NotRun))
        .count();
    let following = results
        .failed()
        .saturating_sub(screen.explained.len() + unexplained_rules + not_run);
    let mut text = screen.text;
    if unexplained_rules > 0 {
        text += &paragraph(&t!("more-broken-rules", count = unexplained_rules));
    }
    if following > 0 {
        text += &paragraph(&t!("more-failures", count = following));
    }
    if not_run > 0 {
        text += &paragraph(&t!("others-not-run", count = not_run));
    }
    text
}

struct Screen<'a> {
    results: Results<'a>,
    painter: Painter,
    text: String,
    /// The tests that have a line on the screen.
    explained: Vec<usize>,
    shown_errors: Vec<&'a [u8]>,
}

impl<'a> Screen<'a> {
    fn add_mistakes(&mut self, broken: &[usize]) {
        let form = self.results.first_fault_of_form();
        if self.results.has_own_verdicts() {
            self.text += &paragraph(&wording::own_verdicts(&self.results.tests[0]));
        } else if broken.is_empty()
            && let Some(evaluation) = form.and_then(|index| self.evaluation(index))
        {
            self.text += &paragraph(&match evaluation.causes.len() {
                _ if evaluation.form_difference.is_none() => t!("game-right-then-fails"),
                0 | 1 => t!("game-right-one-thing"),
                _ => t!("game-right-several-things"),
            });
        }
        // A mistake of form that hides the game itself is told with the rule that it breaks.
        let form = form.filter(|index| {
            !broken.contains(index)
                || self
                    .evaluation(*index)
                    .is_some_and(|evaluation| evaluation.form_difference.is_some())
        });
        let mistakes = broken.len() + usize::from(form.is_some());
        let stderr_lines = if mistakes > 1 {
            STDERR_LINES / 2
        } else {
            STDERR_LINES
        };
        if let Some(index) = form {
            self.add_form(index, stderr_lines);
        }
        for &index in broken {
            self.add_rule(index, form.is_none(), stderr_lines);
        }
    }

    fn add_form(&mut self, index: usize, stderr_lines: usize) {
        let Some(evaluation) = self.evaluation(index) else {
            return;
        };
        let mut explanation = self.start(index);
        explanation.add_input(evaluation.form_difference.as_ref());
        explanation.add_form(evaluation);
        if evaluation.plays {
            explanation.add_game(evaluation, false);
            self.add_stderr(&mut explanation, evaluation, stderr_lines);
        }
        if evaluation.joel_forgives {
            explanation.add(&t!("joel-forgives"));
        }
        self.text += &explanation.text;
    }

    fn add_rule(&mut self, index: usize, with_form: bool, stderr_lines: usize) {
        let mut explanation = self.start(index);
        if let Some(evaluation) = self.evaluation(index) {
            explanation.add_rule(evaluation);
            explanation.add_input(evaluation.game_difference.as_ref());
            explanation.add_game(evaluation, with_form);
            self.add_stderr(&mut explanation, evaluation, stderr_lines);
            if evaluation.joel_forgives && with_form {
                explanation.add(&t!("joel-forgives"));
            }
        }
        self.text += &explanation.text;
    }

    /// Nothing else is explained, since nothing else can be told.
    fn add_own_word(&mut self, index: usize) {
        let Some(evaluation) = self.evaluation(index) else {
            return;
        };
        let mut explanation = self.start(index);
        explanation.add_input(None);
        explanation.add_difference(
            evaluation.game_difference.as_ref(),
            &[Cause::OwnWord],
            evaluation,
        );
        self.text += &explanation.text;
    }

    fn add_stderr(
        &mut self,
        explanation: &mut Explanation,
        evaluation: &'a Evaluation,
        limit: usize,
    ) {
        if !self.shown_errors.contains(&&evaluation.stderr[..]) {
            self.shown_errors.push(&evaluation.stderr);
            explanation.add_stderr(evaluation, limit);
        }
    }

    fn start(&mut self, index: usize) -> Explanation<'a> {
        if !self.explained.contains(&index) {
            self.explained.push(index);
        }
        Explanation::new(
            &self.results.tests[index],
            &self.results.results[index],
            self.painter,
        )
    }

    fn evaluation(&self, index: usize) -> Option<&'a Evaluation> {
        self.results.results[index].evaluation()
    }
}
