//! Results as people read them.

use super::columns::{printable, side_by_side};
use super::{Results, rules, wording};
use crate::grade::{Cause, Difference, Evaluation};
use crate::program::Termination;
use crate::run::TestResult;
use crate::suite::Test;
use crate::terminal::paint::{self, Painter};
use crate::terminal::width::{SCREEN_WIDTH, clipped, width, wrapped};

const INDENT: &str = "       ";
const MARK: &str = "     > ";
pub const STDERR_LINES: usize = 8;
pub const STDERR_WIDTH: usize = 120;

/// A test's verdict, and all that explains it.
pub fn result(test: &Test, result: &TestResult, painter: Painter) -> String {
    explained(test, result, STDERR_LINES, painter)
}

pub fn explained(
    test: &Test,
    result: &TestResult,
    stderr_limit: usize,
    painter: Painter,
) -> String {
    let mut text = verdict_line(&test.name, result, painter);
    if let Some(rule) = &test.rule
        && !result.is_pass()
    {
        text += &rules::statement(rule);
    }
    if let Some(evaluation) = result.evaluation() {
        text += &explanation(evaluation, painter);
        text += &stderr_excerpt(&evaluation.stderr_tail, stderr_limit);
    }
    for remark in &result.remarks {
        text += &format!("{INDENT}{}\n", wording::remark(remark));
    }
    text
}

fn verdict_line(name: &str, result: &TestResult, painter: Painter) -> String {
    let style = if result.is_pass() {
        paint::GOOD
    } else {
        paint::BAD
    };
    let code = painter.paint(
        style,
        format_args!("{:<4}", wording::code(result.verdict())),
    );
    let headline = wording::headline(&result.outcome);
    let fits = width(&format!("CODE {name}   {headline}")) <= SCREEN_WIDTH;
    match result.evaluation() {
        _ if headline.is_empty() => format!("{code} {name}\n"),
        Some(_) if !fits => format!("{code} {name}\n{}", detail(&headline)),
        // A line that names a file stays whole, as an error message does.
        _ => format!("{code} {name}   {headline}\n"),
    }
}

pub fn detail(sentence: &str) -> String {
    wrapped(INDENT, &format!("{INDENT}  "), sentence)
}

fn explanation(evaluation: &Evaluation, painter: Painter) -> String {
    let cause = evaluation
        .cause
        .map(|cause| detail(wording::cause(cause).1))
        .unwrap_or_default();
    let mut text = match &evaluation.difference {
        None => return cause,
        _ if evaluation.cause == Some(Cause::NoOutput) => return cause,
        _ if evaluation.termination == Termination::Success => String::new(),
        Some(difference) => detail(&format!("difference: {}", wording::difference(difference))),
    };
    if let Some(Difference::Rows(frame_diff)) = &evaluation.difference {
        for (index, row) in side_by_side(frame_diff, SCREEN_WIDTH - INDENT.len())
            .iter()
            .enumerate()
        {
            text += &if index == frame_diff.marked + 1 {
                painter.paint(paint::NOTICE, format_args!("{MARK}{row}")) + "\n"
            } else {
                format!("{INDENT}{row}\n")
            };
        }
        text += &cause;
        text.extend(
            frame_diff
                .notes
                .iter()
                .map(|note| detail(&wording::note(note))),
        );
    }
    text
}

/// The lines of standard error that say something.
pub fn stderr_lines(stderr: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let lines = stderr
        .split(|byte| *byte == b'\n')
        .map(<[u8]>::trim_ascii_end);
    // Java announces the options that it finds in its environment.
    lines.filter(|line| !line.is_empty() && !line.starts_with(b"Picked up "))
}

fn stderr_excerpt(tail: &[u8], lines: usize) -> String {
    // Stack traces are indented with tabs.
    let last: Vec<_> = stderr_lines(tail)
        .map(<[u8]>::trim_ascii)
        .rev()
        .take(lines)
        .collect();
    let title = (!last.is_empty()).then(|| detail("standard error ends with:"));
    let shown = last
        .iter()
        .rev()
        .map(|line| format!("{INDENT}  {}\n", clipped(&printable(line), STDERR_WIDTH)));
    title.into_iter().chain(shown).collect()
}

/// All that `check` prints, without colour.
pub fn whole(results: Results) -> String {
    let body = if results.tests.iter().any(|test| test.rule.is_some()) {
        rules::render(results, Painter::PLAIN)
    } else {
        results
            .iter()
            .map(|(test, outcome)| result(test, outcome, Painter::PLAIN))
            .collect()
    };
    body + &summary(results)
}

pub fn summary(results: Results) -> String {
    let mut text = format!("{} passed, {} failed\n", results.passed(), results.failed());
    let grades = results.results.iter().filter_map(TestResult::evaluation);
    if let inexact @ 1.. = grades
        .filter(|evaluation| evaluation.is_pass() && !evaluation.is_exact)
        .count()
    {
        text += &format!(
            "note: {inexact} passed without being byte-exact; --compare exact shows how\n"
        );
    }
    text
}
