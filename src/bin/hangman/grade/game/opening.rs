//! How an output starts, and the mistakes in reading the input that this gives away.

use std::collections::BTreeSet;

use super::due::Frame;
use super::gap::{Gap, GapEnd};
use super::own_words::PROMPT_ENDS;
use crate::grade::{Cause, Event, GuessLocation};

/// A word of this length fits any program's array, so a wrong mask for it is no overflow.
const SHORT_WORD: usize = 6;

#[derive(Clone)]
pub struct Opening {
    due: String,
    /// The first text that looks like a mask, of any length.
    pub shown: Option<String>,
    /// The parts of the figure right under that text, or of the first figure if no mask comes
    /// before it.
    parts: Option<usize>,
    /// The line above that figure is blank, or only a prompt.
    has_empty_heading: bool,
}

impl Opening {
    pub(super) fn new(frame: &Frame, gap: &Gap) -> Self {
        let mut figure = gap.figure.as_ref();
        let mut shown = (gap.end == GapEnd::DueMask).then(|| frame.mask.clone());
        if let Some((line, mask)) = &gap.first_mask {
            figure = figure.filter(|figure| figure.start().offset() == line.offset());
            shown = Some(mask.clone());
        }
        let heading = figure.and_then(|figure| figure.heading.as_ref());
        let is_empty = |text: &str| text.is_empty() || text.ends_with(PROMPT_ENDS);
        Self {
            due: frame.mask.clone(),
            shown,
            parts: figure.map(|figure| figure.parts),
            has_empty_heading: heading.is_some_and(|(_, text)| is_empty(text)),
        }
    }

    /// A mistake in reading the first word. `location` is that of the first frame.
    pub fn cause(&self, location: &GuessLocation) -> Option<Cause> {
        let misses_a_hit = self.parts? > 0 && location.event != Event::Miss;
        let Some(mask) = &self.shown else {
            return (misses_a_hit && self.has_empty_heading).then_some(Cause::EmptyWord);
        };
        // A mask that is one letter off may be an off-by-one error. It is taken for the count only
        // if a hit was drawn as a miss too.
        let tolerance = if misses_a_hit { 0 } else { 1 };
        let is_unlike_word = location.count_length.abs_diff(self.due.chars().count()) > tolerance;
        (is_unlike_word && *mask == "_".repeat(location.count_length)).then_some(Cause::CountAsWord)
    }
}

/// Whether the first masks of several tests show that a program plays words of its own.
pub fn plays_own_word<'a>(openings: impl Iterator<Item = &'a Opening>) -> bool {
    let length = |mask: &str| mask.chars().count();
    let masks: Vec<_> = openings
        .filter_map(|opening| Some((&opening.due, opening.shown.as_ref()?)))
        .collect();
    let lengths: BTreeSet<_> = masks
        .iter()
        .map(|(due, shown)| (length(due), length(shown)))
        .collect();
    // With an off-by-one error, the masks still grow as the words do.
    let follow_the_words = lengths.iter().is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1);
    // Two other mistakes give odd masks. One or two characters are the count, or a letter on each
    // line. A mask that starts with the right one comes from an array of fixed size.
    let mut unrelated = masks;
    unrelated.retain(|(due, shown)| {
        length(shown) > 2 && length(shown) != length(due) && !shown.starts_with(*due)
    });
    !follow_the_words
        && unrelated.len() > 1
        && unrelated.iter().any(|(due, _)| length(due) <= SHORT_WORD)
}
