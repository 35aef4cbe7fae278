//! A whole run as people read it. The built-in rules fit one screen.

use super::text::{self, Explanation, STDERR_LINES};
use super::{Audience, View, place, wording};
use crate::grade::{Cause, Evaluation};
use crate::language::t;
use crate::run::blame::{Blame, Lead, Shown};
use crate::run::{Pattern, Results, TestResult};
use crate::suite::Test;
use crate::terminal::width::paragraph;

/// After more of the user's own tests than this, a failure may have scrolled out of sight.
const LONG_RUN: usize = 20;
const FAILURES_REPEATED: usize = 10;

/// All that `check` prints above its totals.
pub fn explanations(results: Results, view: View) -> String {
    let own_tests = results.iter().filter(|(test, _)| test.rule.is_none());
    let each: String = own_tests
        .map(|(test, result)| text::result(test, result, view))
        .collect();
    each + &conclusion(results, view)
}

/// What can be said only when every test has run. The user's own tests are printed as they run.
pub fn conclusion(results: Results, view: View) -> String {
    if results.are_of_rules() {
        rules(results, view.of_run(results))
    } else if results.pattern == Some(Pattern::OwnWord) {
        paragraph(&t!("note", text = t!("cause-own-word")))
    } else {
        String::new()
    }
}

/// After a long run of the user's own tests, the first failures again, in a line each.
pub fn failures_again(results: Results, audience: Audience) -> String {
    if results.are_of_rules() || results.results.len() <= LONG_RUN || results.failed() == 0 {
        return String::new();
    }
    let mut text = t!("failed-tests") + "\n";
    let failures = results.iter().filter(|(_, result)| !result.is_pass());
    for (test, result) in failures.take(FAILURES_REPEATED) {
        let summary = place::summary(test, result, audience);
        text += &format!("  {}   {summary}\n", test.name);
    }
    if let count @ 1.. = results.failed().saturating_sub(FAILURES_REPEATED) {
        text += &format!("  {}\n", t!("so-many-more", count = count));
    }
    text
}

pub fn totals(results: Results) -> String {
    let mut text = t!(
        "totals",
        passed = results.passed(),
        failed = results.failed()
    ) + "\n";
    let evaluations = results.results.iter().filter_map(TestResult::evaluation);
    let inexact = evaluations
        .filter(|evaluation| matches!(evaluation, Evaluation::Forgiven))
        .count();
    if inexact > 0 && !results.are_of_rules() {
        text += &(t!("note", text = t!("not-byte-exact", count = inexact)) + "\n");
    }
    text
}

/// A generated test that failed after every rule had held.
pub fn one_test(test: &Test, result: &TestResult, view: View) -> String {
    let mut text = text::result(test, result, view);
    if result.joel_would_pass() {
        text += &paragraph(&t!("joel-forgives"));
    }
    text
}

fn rules(results: Results, view: View) -> String {
    if results.failed() == 0 {
        return paragraph(&t!("all-rules-hold"));
    }
    let blame = Blame::of(results);
    let mut text = match blame.lead {
        Some(Lead::OwnClosings) => paragraph(&wording::own_closings(&results.tests[0])),
        Some(Lead::OnlyTextIsWrong) => paragraph(&t!("game-right-text-wrong")),
        Some(Lead::OnlyEndIsWrong) => paragraph(&t!("game-right-then-fails")),
        None => String::new(),
    };
    text += &mistakes(&blame.shown, view);
    if blame.more_rules > 0 {
        text += &paragraph(&t!("more-broken-rules", count = blame.more_rules));
    }
    // Feedback starts with its own count, of the tests that play right.
    if blame.following > 0 && view.audience != Audience::Pupil {
        text += &paragraph(&t!("more-failures", count = blame.following));
    }
    if blame.not_run > 0 {
        text += &paragraph(&t!("others-not-run", count = blame.not_run));
    }
    if results.results.iter().all(TestResult::joel_would_pass) {
        text += &paragraph(&t!("joel-forgives"));
    }
    text
}

fn mistakes(all: &[Shown], view: View) -> String {
    let stderr_lines = STDERR_LINES / all.len().clamp(1, 2);
    let mut shown_errors = Vec::new();
    let mut text = String::new();
    for (at, shown) in all.iter().enumerate() {
        let mut explanation = Explanation::new(shown.test, shown.result, view);
        if shown.breaks_rule {
            explanation.add_rule();
        }
        explanation.add_input(shown.mistake.location());
        explanation.add_mistake(shown.mistake, &shown.causes);
        // A test that is shown twice has its error under its game. Beside a word of the program's
        // own, an error would read as a second mistake.
        let is_shown_later = |later: &Shown| later.test.name == shown.test.name;
        let messages = shown.result.messages();
        if !all[at + 1..].iter().any(is_shown_later)
            && !shown.causes.contains(&Cause::OwnWord)
            && !shown_errors.contains(&messages)
        {
            shown_errors.push(messages);
            explanation.add_stderr(stderr_lines);
        }
        text += &explanation.text;
    }
    text
}
