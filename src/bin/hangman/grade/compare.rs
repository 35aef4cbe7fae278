//! Whether two transcripts count as equal, and where they first differ.

use hangman_core::is_padding;

use super::Side;
use crate::input::lines::{LineError, is_line_end};
use crate::input::paged::{PagedBytes, PagedSlice};

pub const JOEL_SIZE_LIMIT: u64 = 10_000_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Comparison {
    /// Line ends, encodings, trailing spaces and blank lines at the end
    Lines,
    /// Nothing
    Exact,
    /// What JO-EL's default checker does: spaces, line breaks and ASCII letter case
    Joel,
    /// Any text around a game that is played right
    Play,
}

/// Why JO-EL fails an output in which no line is wrong.
#[derive(Clone, Copy)]
pub enum JoelRefusal {
    TooLarge,
    NotUtf8,
    Spacing,
}

/// How an output first differs from its answer. A comparison gives the place as two lines, and a
/// `Mistake` keeps it as the frames around them.
#[derive(Clone, Copy)]
pub enum Difference<Place> {
    At(Place),
    /// Every line of a text in UTF-16 differs, so none is worth showing.
    Utf16(Side),
    Refused(JoelRefusal),
}

/// A line of the answer and one of the output, with their line ends. One is empty where its text has
/// ended.
#[derive(Clone, Copy)]
pub struct LinePair<'a> {
    pub expected: PagedSlice<'a>,
    pub actual: PagedSlice<'a>,
}

impl Comparison {
    /// An answer as it is compared: how it was saved matters only to `exact`.
    pub fn decode_answer(self, answer: &PagedBytes) -> Result<PagedSlice<'_>, LineError> {
        match self {
            Self::Exact => Ok(answer.raw()),
            Self::Lines | Self::Joel | Self::Play => answer.plain(),
        }
    }

    /// An output as it is compared. Broken UTF-16 stays as it is, and differs.
    pub fn decode_output(self, output: &PagedBytes) -> PagedSlice<'_> {
        match self {
            Self::Lines | Self::Play => output.plain().unwrap_or(output.raw()),
            Self::Exact | Self::Joel => output.raw(),
        }
    }

    /// Both texts must have been decoded. Neither JO-EL's limit on size nor the reading of the game
    /// is applied here.
    pub fn difference<'a>(
        self,
        expected: PagedSlice<'a>,
        actual: PagedSlice<'a>,
    ) -> Option<Difference<LinePair<'a>>> {
        let all = |_: PagedSlice| true;
        let lines = match self {
            Self::Exact => first_unequal_lines(expected, actual, all, |a, b| a == b),
            Self::Lines | Self::Play => first_unequal_lines(expected, actual, all, |a, b| {
                trim_padding_end(a) == trim_padding_end(b)
            }),
            Self::Joel => return joel_difference(expected, actual),
        };
        lines.map(Difference::At)
    }
}

/// Compares the lines that count, in order. A text that has ended goes on as empty lines.
fn first_unequal_lines<'a>(
    mut left: PagedSlice<'a>,
    mut right: PagedSlice<'a>,
    counts: fn(PagedSlice) -> bool,
    same: fn(PagedSlice, PagedSlice) -> bool,
) -> Option<LinePair<'a>> {
    loop {
        // Lines that are equal as bytes are passed a block at a time.
        let equal = left
            .first(left.common_length(right))
            .through_last(|byte| *byte == b'\n');
        let [expected, actual] = [left, right].map(|text| {
            let mut lines = text.after(equal.length()).lines();
            lines.find(|line| counts(*line)).unwrap_or(text.last(0))
        });
        if expected.is_empty() && actual.is_empty() {
            return None;
        }
        if !same(expected, actual) {
            return Some(LinePair { expected, actual });
        }
        left = expected.beyond();
        right = actual.beyond();
    }
}

fn joel_difference<'a>(
    expected: PagedSlice<'a>,
    actual: PagedSlice<'a>,
) -> Option<Difference<LinePair<'a>>> {
    let is_utf8 = actual.is_utf8();
    if is_utf8 && joel_accepts(expected, actual) {
        return None;
    }
    // Prefer to show a line that differs in more than its spacing and letter case.
    let wrong_line = first_unequal_lines(expected, actual, has_content, |a, b| {
        normalized(a).eq(normalized(b))
    });
    if let Some(lines) = wrong_line {
        return Some(Difference::At(lines));
    }
    if !is_utf8 {
        return Some(Difference::Refused(JoelRefusal::NotUtf8));
    }
    let spacing = first_unequal_lines(expected, actual, counts_for_joel, |a, b| {
        a.is_empty() == b.is_empty() && trim_blanks(a) == trim_blanks(b)
    });
    Some(spacing.map_or(Difference::Refused(JoelRefusal::Spacing), Difference::At))
}

fn joel_accepts(expected: PagedSlice, actual: PagedSlice) -> bool {
    fn squeezed(text: PagedSlice) -> impl Iterator<Item = u8> {
        let kept = text.bytes().filter(|byte| !b" \r\n".contains(byte));
        kept.map(|byte| byte.to_ascii_lowercase())
    }
    fn trimmed_lines(text: PagedSlice<'_>) -> impl Iterator<Item = PagedSlice<'_>> {
        let lines = text.split_after(is_line_end);
        lines.filter(|line| counts_for_joel(*line)).map(trim_blanks)
    }
    expected == actual
        || squeezed(expected).eq(squeezed(actual))
        || trimmed_lines(expected).eq(trimmed_lines(actual))
}

/// JO-EL drops the empty lines before it trims the others, so a line of white space counts.
pub fn counts_for_joel(line: PagedSlice) -> bool {
    line.position(|byte| !is_line_end(byte)).is_some()
}

/// A text without its white space, and in ASCII lower case.
pub fn normalized(text: PagedSlice) -> impl Iterator<Item = u8> {
    normalized_bytes(text.bytes())
}

pub fn normalized_bytes(bytes: impl IntoIterator<Item = u8>) -> impl Iterator<Item = u8> {
    let kept = bytes.into_iter().filter(|byte| !is_blank(byte));
    kept.map(|byte| byte.to_ascii_lowercase())
}

pub fn eq_normalized(line: PagedSlice, text: &str) -> bool {
    normalized(line).eq(normalized_bytes(text.bytes()))
}

pub fn has_content(line: PagedSlice) -> bool {
    line.position(|byte| !is_blank(byte)).is_some()
}

/// `u8::is_ascii_whitespace` leaves the vertical tab out.
fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub fn trim_blanks_end(line: PagedSlice) -> PagedSlice {
    line.through_last(|byte| !is_blank(byte))
}

fn trim_blanks(line: PagedSlice) -> PagedSlice {
    trim_blanks_end(line).after(line.position(|byte| !is_blank(byte)).unwrap_or(0))
}

fn trim_padding_end(mut line: PagedSlice) -> PagedSlice {
    loop {
        line = trim_blanks_end(line);
        if line.bytes().next_back().is_none_or(|last| last.is_ascii()) {
            return line;
        }
        let end = line.last(64).to_vec();
        let end = String::from_utf8_lossy(&end);
        match end.len() - end.trim_end_matches(is_padding).len() {
            0 => return line,
            padding => line = line.first(line.length() - padding as u64),
        }
    }
}
