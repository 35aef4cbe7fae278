//! An answer as the frames and verdicts that are due.

use std::iter;

use hangman_core::{Gallows, Problem, is_padding};

use super::line::{self, GameEnd};
use crate::grade::compare::{eq_normalized, has_content};
use crate::input::paged::PagedSlice;

#[derive(Clone)]
pub enum Due {
    /// The mask is in lower case.
    Frame {
        mask: String,
        parts: usize,
    },
    Verdict(GameEnd),
    /// The answer has ended.
    Nothing,
    /// The answer is no transcript of its problem from here on.
    Unknown,
}

/// What is due, with the answer's line on which it starts.
#[derive(Clone)]
pub struct DuePart<'a> {
    pub due: Due,
    pub line: PagedSlice<'a>,
}

pub fn parts<'a>(
    answer: PagedSlice<'a>,
    problem: &'a Problem,
) -> impl Iterator<Item = DuePart<'a>> {
    let [beam, .., base] = Gallows::COMPLETE.rows();
    let mut lines = answer.lines().filter(|line| has_content(*line)).peekable();
    iter::from_fn(move || {
        let first = lines.next()?;
        let text = line::text_of(first);
        let text = text.trim_matches(is_padding);
        // A mask may spell a short verdict, so the beam is looked for first.
        let due = if lines.next_if(|line| eq_normalized(*line, beam)).is_some() {
            let rows = lines.by_ref().take(line::FIGURE_ROWS);
            let parts: Option<usize> = rows
                .map(|row| line::parts_in_row(line::text_of(row).trim()))
                .sum();
            let has_base = lines.next().is_some_and(|line| eq_normalized(line, base));
            match parts {
                Some(parts) if has_base && line::is_mask(text) => Due::Frame {
                    mask: text.to_lowercase(),
                    parts,
                },
                _ => Due::Unknown,
            }
        } else if text == problem.won().trim_matches(is_padding) {
            Due::Verdict(GameEnd::Won)
        } else if text == problem.lost().trim_matches(is_padding) {
            Due::Verdict(GameEnd::Lost)
        } else {
            Due::Unknown
        };
        Some(DuePart { due, line: first })
    })
}
