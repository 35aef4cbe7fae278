//! A program's run, graded against an answer.

use std::borrow::Cow;

use super::compare::{self, Comparison, is_filled};
use super::explain;
use super::report::{Report, Verdict};
use super::solution::{Ending, Run};
use crate::lines::LineError;

const STDERR_LINES: usize = 8;
const STDERR_WIDTH: usize = 120;

/// An input, and what a right program prints for it.
pub struct Expectation<'a> {
    input: &'a [u8],
    answer: &'a [u8],
    decoded: Cow<'a, [u8]>,
    comparison: Comparison,
}

impl<'a> Expectation<'a> {
    pub fn new(
        input: &'a [u8],
        answer: &'a [u8],
        comparison: Comparison,
    ) -> Result<Self, LineError> {
        let decoded = comparison.decode_answer(answer)?;
        Ok(Self {
            input,
            answer,
            decoded,
            comparison,
        })
    }

    pub fn output_limit(&self) -> usize {
        self.answer.len().saturating_mul(2).saturating_add(1 << 20)
    }

    pub fn grade(&self, run: &Run) -> Report {
        let output = self.comparison.decode_output(&run.stdout);
        let difference = self.comparison.difference(&self.decoded, &output);
        let explanation =
            difference.map(|found| explain::explain(self.input, found, self.comparison));
        let mut report = match (self.misconduct(run), explanation) {
            (None, None) => Report::new(
                Verdict::Accepted {
                    is_exact: run.stdout == self.answer,
                },
                "",
            ),
            (None, Some((place, details))) => {
                let mut report = Report::new(Verdict::WrongAnswer, place);
                report.details = details;
                report
            }
            (Some(mut report), None) => {
                report.add("the output is right and complete");
                report
            }
            (Some(mut report), Some((place, details))) => {
                report.add(format_args!("first difference: {place}"));
                report.details.extend(details);
                report
            }
        };
        if report.verdict == Verdict::RuntimeError {
            add_stderr(&mut report, &run.stderr_tail);
        }
        report
    }

    /// What fails a run, whatever it printed.
    fn misconduct(&self, run: &Run) -> Option<Report> {
        let limit = self.output_limit();
        let (verdict, reason) = match &run.ending {
            _ if run.stdout.len() > limit => (
                Verdict::OutputLimit,
                format!("printed more than {limit} bytes"),
            ),
            Ending::Stopped { timeout } => (
                Verdict::TimeLimit,
                format!("still running after {} s", timeout.as_secs_f64()),
            ),
            Ending::Exited(status) if status.success() => return None,
            Ending::Exited(status) => (Verdict::RuntimeError, format!("ended with {status}")),
        };
        Some(Report::new(verdict, reason))
    }
}

fn add_stderr(report: &mut Report, tail: &[u8]) {
    let lines = compare::lines(tail).filter(|line| is_filled(line));
    let last: Vec<_> = lines.rev().take(STDERR_LINES).collect();
    if !last.is_empty() {
        report.add("standard error ends with:");
    }
    for line in last.into_iter().rev() {
        // Stack traces are indented with tabs.
        let text = explain::printable(line.trim_ascii(), STDERR_WIDTH);
        report.add(format_args!("  {text}"));
    }
}
