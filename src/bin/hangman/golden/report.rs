//! A test's verdict and its explanation, as they are printed.

use std::fmt::Display;

use super::explain::Detail;
use crate::paint::{self, Painter};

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
    pub details: Vec<Detail>,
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
