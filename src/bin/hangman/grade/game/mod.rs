//! The game read out of an output, whatever its form.
//!
//! The output is walked a line at a time against the answer's frames and verdicts. A line is a row
//! of a figure, a verdict, the mask that is due, a wrong mask, or else form: a prompt, a blank
//! line, the beam. `docs/check.md` has the table. The walk stops at the first fault in the game,
//! and notes on its way the mistakes of form that it can name.

mod answer;
mod line;
mod own_words;
mod verdicts;
mod walk;

use hangman_core::{Problem, is_padding};
use unicode_normalization::UnicodeNormalization;

use super::compare::Mismatch;
use super::{Cause, Note};
use crate::input::paged::PagedSlice;
use answer::Due;
use line::Cells;
pub use line::GameEnd;
pub use walk::read;

/// The first mask of an output is looked for in so many lines.
const OPENING_LINES: usize = 60;

#[derive(Default)]
pub struct Reading<'a> {
    pub fault: Option<Fault<'a>>,
    /// False if the walk came to a part of the answer that is no frame and no verdict.
    pub is_transcript: bool,
    /// The first verdict for which a line of the program's own words was taken.
    pub own_verdict: Option<Fault<'a>>,
    /// In the order in which they show.
    pub causes: Vec<Cause>,
    /// The first line with a prompt or a message, as an excerpt.
    pub prompt: Option<String>,
    pub right_frames: u64,
    /// The game went right up to a verdict, and nothing at all stands for that verdict.
    pub stops_at_verdict: bool,
}

#[derive(Clone)]
pub struct Fault<'a> {
    /// Where the frame or verdict starts in the answer, and where the output has something else.
    pub mismatch: Mismatch<'a>,
    /// What is wrong, where the reading can tell.
    pub finding: Option<Note>,
}

/// The first masks of an answer and of an output.
pub struct FirstMasks {
    pub due: String,
    pub shown: String,
}

pub fn first_masks(
    answer: PagedSlice,
    output: PagedSlice,
    problem: &Problem,
) -> Option<FirstMasks> {
    let Due::Frame { mask: due, .. } = answer::parts(answer, problem).next()?.due else {
        return None;
    };
    let shown = output.lines().take(OPENING_LINES).find_map(|line| {
        let text = without_escape_codes(&line::text_of(line));
        let mut masks = Cells::new(&text, &due)
            .masks()
            .into_iter()
            .map(|(mask, _)| mask);
        masks.find(|mask| 2 * mask.matches('_').count() >= mask.chars().count() || *mask == due)
    })?;
    Some(FirstMasks { due, shown })
}

pub fn without_escape_codes(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    let text = text.trim_matches(is_padding);
    if text.is_ascii() {
        text.into()
    } else {
        text.nfc().collect()
    }
}
