//! What one line of an output holds: a row of a figure, a mask, or words.

use std::ops::Range;

use hangman_core::{Problem, Word};

use crate::input::lines::LINE_LIMIT;
use crate::input::paged::PagedSlice;

/// The rows of a gallows that start with the post.
pub const FIGURE_ROWS: usize = 3;
const POST: char = '|';
const HIDDEN: char = '_';
const MARKS: [char; 3] = ['·', '-', '\''];
/// The longest mask with a comma and a space after each letter fits.
const LONGEST_READ: u64 = 4 * LINE_LIMIT as u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameEnd {
    Won,
    Lost,
}

impl GameEnd {
    pub fn verdict(self, problem: &Problem) -> &str {
        match self {
            Self::Won => problem.won(),
            Self::Lost => problem.lost(),
        }
    }
}

pub fn text_of(line: PagedSlice) -> String {
    String::from_utf8_lossy(&line.first(LONGEST_READ).to_vec()).into_owned()
}

/// How many parts of the figure a trimmed line has, if it is a row.
pub fn parts_in_row(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(POST)?;
    let is_boxed_title = rest.ends_with(POST) && has_word(rest);
    (!is_boxed_title).then(|| rest.chars().filter(|mark| !mark.is_whitespace()).count())
}

/// Whether a line is the beam, the base or their like.
pub fn is_decoration(text: &str) -> bool {
    text.chars()
        .all(|mark| matches!(mark, '+' | '-' | '=' | ' '))
}

pub fn is_mask(text: &str) -> bool {
    text.replace(HIDDEN, "a").parse::<Word>().is_ok()
}

/// The runs of two letters or more.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|character: char| !character.is_alphabetic());
    runs.filter(|run| run.chars().nth(1).is_some())
}

pub fn has_word(text: &str) -> bool {
    words(text).next().is_some()
}

/// Whether a word could be the one that a mask hides.
pub fn fits_mask(word: &str, mask: &str) -> bool {
    word.chars().count() == mask.chars().count()
        && word
            .chars()
            .zip(mask.chars())
            .all(|(letter, shown)| shown == HIDDEN || shown == letter)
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
    /// Marks count as letters if the mask that is looked for has some.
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
        let wanted = mask.chars().count();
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
            // A spaced mask goes on in a lone letter too.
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
