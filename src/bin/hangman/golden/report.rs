//! A program's run, graded and put in words.

use std::borrow::Cow;
use std::fmt::Display;

use super::compare::{self, Comparison, is_filled};
use super::explain::{self, Detail};
use super::solution::{Ending, Run};
use crate::lines::LineError;
use crate::paint::{self, Painter};

const STDERR_LINES: usize = 8;
const STDERR_WIDTH: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    BadTest,
    OutputLimit,
    TimeLimit,
    RuntimeError,
    WrongAnswer,
    Accepted { is_exact: bool },
}

impl Verdict {
    pub fn is_pass(self) -> bool {
        matches!(self, Self::Accepted { .. })
    }

    fn code(self) -> &'static str {
        match self {
            Self::BadTest => "BAD",
            Self::OutputLimit => "OLE",
            Self::TimeLimit => "TLE",
            Self::RuntimeError => "RE",
            Self::WrongAnswer => "WA",
            Self::Accepted { .. } => "AC",
        }
    }
}

pub struct Report {
    pub verdict: Verdict,
    headline: String,
    details: Vec<Detail>,
}

impl Report {
    pub fn new(verdict: Verdict, headline: impl Display) -> Self {
        Self {
            verdict,
            headline: headline.to_string(),
            details: Vec::new(),
        }
    }

    pub fn add(&mut self, line: impl Display) {
        self.details.push(Detail::plain(line));
    }

    pub fn render(&self, name: &str, painter: Painter) -> String {
        let style = if self.verdict.is_pass() {
            paint::GOOD
        } else {
            paint::BAD
        };
        let code = painter.paint(style, format_args!("{:<4}", self.verdict.code()));
        let gap = if self.headline.is_empty() { "" } else { "   " };
        let mut text = format!("{code} {name}{gap}{}\n", self.headline);
        for detail in &self.details {
            text += &match detail.is_marked {
                true => painter.paint(paint::NOTICE, format_args!("     > {}", detail.text)),
                false => format!("       {}", detail.text),
            };
            text.push('\n');
        }
        text
    }
}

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
            (None, Some((place, details))) => Report {
                details,
                ..Report::new(Verdict::WrongAnswer, place)
            },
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
