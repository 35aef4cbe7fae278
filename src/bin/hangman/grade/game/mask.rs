//! Masks in a line, however they are spaced.

use std::collections::BTreeSet;
use std::ops::Range;

use hangman_core::Word;

pub const HIDDEN: char = '_';
const MARKS: [char; 3] = ['·', '-', '\''];
/// A text with this many letters that the game has not shown is no mask, but a name such as
/// `num_errors`.
const FOREIGN_LETTERS: usize = 3;

pub fn is_mask(text: &str) -> bool {
    text.replace(HIDDEN, "a").parse::<Word>().is_ok()
}

/// Whether a text with a `_` may be a mask of the game that has these masks.
pub fn is_like(text: &str, masks: [&str; 2]) -> bool {
    let is_foreign =
        |letter: &char| *letter != HIDDEN && !masks.iter().any(|mask| mask.contains(*letter));
    let mut foreign = BTreeSet::new();
    text.chars().filter(is_foreign).all(|letter| {
        foreign.insert(letter);
        foreign.len() < FOREIGN_LETTERS
    })
}

/// The maximal runs of characters that `belongs` accepts.
pub fn runs(text: &str, belongs: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, character) in text
        .char_indices()
        .filter(|(_, character)| belongs(*character))
    {
        let end = at + character.len_utf8();
        match runs.last_mut() {
            Some(run) if run.end == at => run.end = end,
            _ => runs.push(at..end),
        }
    }
    runs
}

/// A line as its runs of letters and `_`, one or several of which may be a mask.
pub struct Cells<'a> {
    text: &'a str,
    runs: Vec<Range<usize>>,
}

impl<'a> Cells<'a> {
    /// Marks such as `-` count as letters if the mask that is looked for has them.
    pub fn new(text: &'a str, mask: &str) -> Self {
        let is_cell = |character: char| {
            character.is_alphabetic()
                || character == HIDDEN
                || (MARKS.contains(&character) && mask.contains(character))
        };
        Self {
            text,
            runs: runs(text, is_cell),
        }
    }

    fn run(&self, index: usize) -> &'a str {
        &self.text[self.runs[index].clone()]
    }

    /// Whether only spaces or commas part this run from the one before.
    fn follows_on(&self, index: usize) -> bool {
        let Some((before, after)) = index.checked_sub(1).zip(self.runs.get(index)) else {
            return false;
        };
        let gap = &self.text[self.runs[before].end..after.start];
        gap.chars().all(|mark| mark == ',' || mark.is_whitespace())
    }

    /// Whether a run is more likely a piece of a mask than a word.
    fn is_piece(&self, index: usize) -> bool {
        let run = self.run(index);
        run.contains(HIDDEN) || run.chars().nth(1).is_none()
    }

    fn joined(&self, runs: Range<usize>) -> String {
        runs.map(|index| self.run(index).to_lowercase()).collect()
    }

    fn span(&self, runs: Range<usize>) -> Range<usize> {
        self.runs[runs.start].start..self.runs[runs.end - 1].end
    }

    /// Where the line holds this mask, in any case and with any spaces or commas in it.
    pub fn find(&self, mask: &str) -> Option<Range<usize>> {
        let wanted = Some(mask.chars().count()).filter(|length| *length > 0)?;
        let mut first = 0;
        let mut length = 0;
        for last in 0..self.runs.len() {
            if !self.follows_on(last) {
                first = last;
                length = 0;
            }
            length += self.run(last).chars().count();
            while length > wanted {
                length -= self.run(first).chars().count();
                first += 1;
            }
            // A match is only a part of a longer mask if the next run has a `_`. In a spaced mask,
            // a single letter there counts too.
            let goes_on_in =
                |index| self.run(index).contains(HIDDEN) || (first < last && self.is_piece(index));
            if length == wanted
                && !(self.follows_on(first) && goes_on_in(first - 1))
                && !(self.follows_on(last + 1) && goes_on_in(last + 1))
                && self.joined(first..last + 1) == mask
            {
                return Some(self.span(first..last + 1));
            }
        }
        None
    }

    /// All that looks like a mask, without its spaces and in lower case, and where it stands.
    pub fn masks(&self) -> Vec<(String, Range<usize>)> {
        let mut groups: Vec<Range<usize>> = Vec::new();
        for index in (0..self.runs.len()).filter(|index| self.is_piece(*index)) {
            match groups.last_mut() {
                Some(group) if group.end == index && self.follows_on(index) => group.end += 1,
                _ => groups.push(index..index + 1),
            }
        }
        let masks = groups
            .into_iter()
            .map(|group| (self.joined(group.clone()), self.span(group)));
        masks.filter(|(mask, _)| mask.contains(HIDDEN)).collect()
    }
}
