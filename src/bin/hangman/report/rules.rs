//! The built-in suite on one screen: each mistake is explained once, under the rule that it breaks.

use super::text::{self, STDERR_LINES, detail};
use super::{Results, wording};
use crate::run::{Outcome, TestResult};
use crate::suite::{Rule, Test};
use crate::terminal::paint::{self, Painter};
use crate::terminal::width::wrapped;

const NOTATION: &str = "In an input above, each space and each / stands for a line break.";
const FORGIVEN: &str = "JO-EL's default checker forgives this difference (--compare joel).";

pub fn render(results: Results, painter: Painter) -> String {
    let mut passed = Vec::new();
    let mut following = Vec::new();
    let mut not_run = 0;
    let mut explained: Vec<(&Test, &TestResult)> = Vec::new();
    for (index, (test, result)) in results.iter().enumerate() {
        match result.outcome {
            Outcome::NotRun => not_run += 1,
            _ if result.is_pass() => passed.push(test.name.clone()),
            _ if results.is_broken_rule(index) => explained.push((test, result)),
            _ => following.push(format!(
                "{}\u{a0}({})",
                test.name,
                wording::code(result.verdict())
            )),
        }
    }
    let mut screen = list(&painter.paint(paint::GOOD, "AC   "), &passed);
    let stderr = |at: usize| {
        explained[at]
            .1
            .evaluation()
            .map(|evaluation| &evaluation.stderr_tail)
    };
    for (at, (test, result)) in explained.iter().enumerate() {
        let is_new_stderr = (0..at).all(|earlier| stderr(earlier) != stderr(at));
        // One mistake can break two rules, and must still fit a screen.
        let share = if explained.len() > 1 {
            STDERR_LINES / 2
        } else {
            STDERR_LINES
        };
        screen += &text::explained(test, result, if is_new_stderr { share } else { 0 }, painter);
        screen.extend(forgiveness(result).filter(|_| at == 0));
    }
    screen += &list("Also failed, probably for the same reason: ", &following);
    if not_run > 0 {
        screen += &format!(
            "The first test timed out, so the other {not_run} are TLE without being run.\n"
        );
    }
    if !explained.is_empty() {
        screen += &format!("{NOTATION}\n");
    }
    screen
}

pub fn forgiveness(result: &TestResult) -> Option<String> {
    result
        .evaluation()
        .filter(|evaluation| evaluation.joel_forgives)
        .map(|_| detail(FORGIVEN))
}

fn list(lead: &str, names: &[String]) -> String {
    match names {
        [] => String::new(),
        _ => wrapped(lead, "     ", &names.join(", ")).replace('\u{a0}', " "),
    }
}

/// The rule and its input, as they stand under a failure.
pub fn statement(rule: &Rule) -> String {
    let item = |line: &String| {
        if line.contains(' ') {
            format!("\"{}\"", line.replace(' ', "\u{a0}"))
        } else {
            hangman_core::escape(line)
        }
    };
    let cases = rule
        .cases
        .iter()
        .map(|lines| lines.iter().map(item).collect::<Vec<_>>().join(" "));
    let input = cases.fold(format!("input: {}", rule.cases.len()), |input, case| {
        input + " / " + &case
    });
    detail(&format!("rule: {}", rule.sentence)) + &detail(&input).replace('\u{a0}', " ")
}
