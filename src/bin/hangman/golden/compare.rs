//! Whether two transcripts count as equal, and where they first differ.

use std::borrow::Cow;

use hangman_core::is_padding;

use crate::lines::{LineError, to_plain_utf8};

const JOEL_SIZE_LIMIT: usize = 10_000_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Comparison {
    /// Line ends, encodings, trailing spaces and blank lines at the end
    Lines,
    /// Nothing
    Exact,
    /// What JO-EL's default checker does: spaces, line breaks and ASCII letter case
    Joel,
}

pub enum Difference<'a> {
    At(Mismatch<'a>),
    /// The output fails whatever it says.
    Unacceptable(&'static str),
}

#[derive(Clone, Copy)]
pub struct Mismatch<'a> {
    pub expected: Cut<'a>,
    pub actual: Cut<'a>,
}

/// A text cut at the start of its first differing line.
#[derive(Clone, Copy)]
pub struct Cut<'a> {
    pub before: &'a [u8],
    /// Empty where the text has ended.
    pub rest: &'a [u8],
}

impl<'a> Cut<'a> {
    fn new(text: &'a [u8], at: usize) -> Self {
        let (before, rest) = text.split_at(at);
        Self { before, rest }
    }

    /// The differing line, with its line end.
    pub fn line(self) -> &'a [u8] {
        lines(self.rest).next().unwrap_or_default()
    }
}

impl Comparison {
    /// An answer file as it is compared: how it was saved matters only to `exact`.
    pub fn decode_answer(self, answer: &[u8]) -> Result<Cow<'_, [u8]>, LineError> {
        match self {
            Self::Exact => Ok(answer.into()),
            Self::Lines | Self::Joel => to_plain_utf8(answer),
        }
    }

    /// A program's output as it is compared. Broken UTF-16 stays as it is, and differs.
    pub fn decode_output(self, output: &[u8]) -> Cow<'_, [u8]> {
        match self {
            Self::Lines => to_plain_utf8(output).unwrap_or(output.into()),
            Self::Exact | Self::Joel => output.into(),
        }
    }

    /// Both texts must have been decoded.
    pub fn difference<'a>(self, expected: &'a [u8], actual: &'a [u8]) -> Option<Difference<'a>> {
        let find =
            |counts, same| first_mismatch(expected, actual, counts, same).map(Difference::At);
        // A line that is wrong in any spacing and case is the one to show, if there is one.
        let wrong_line = || find(is_filled, |a, b| essence(a).eq(essence(b)));
        let refusal = |reason| Some(Difference::Unacceptable(reason));
        match self {
            Self::Joel if actual.len() > JOEL_SIZE_LIMIT => {
                refusal("JO-EL refuses output of over 10,000,000 bytes")
            }
            Self::Joel if str::from_utf8(actual).is_err() => {
                wrong_line().or(refusal("JO-EL refuses output that is not UTF-8"))
            }
            _ if expected == actual => None,
            Self::Exact => find(|_| true, |a, b| a == b),
            Self::Lines => find(
                |_| true,
                |a, b| a == b || trim_padding_end(a) == trim_padding_end(b),
            ),
            Self::Joel if joel_accepts(expected, actual) => None,
            Self::Joel => {
                wrong_line().or_else(|| find(is_filled, |a, b| trim_blanks(a) == trim_blanks(b)))
            }
        }
    }
}

/// Compares the lines that count, in order. A text that has ended goes on as empty lines.
fn first_mismatch<'a>(
    expected: &'a [u8],
    actual: &'a [u8],
    counts: fn(&[u8]) -> bool,
    same: fn(&[u8], &[u8]) -> bool,
) -> Option<Mismatch<'a>> {
    let numbered = |text: &'a [u8]| {
        let starts = lines(text).scan(0, |start, line| {
            Some((std::mem::replace(start, *start + line.len()), line))
        });
        starts.filter(move |(_, line)| counts(line))
    };
    let (mut expected_lines, mut actual_lines) = (numbered(expected), numbered(actual));
    loop {
        let (left, right) = (expected_lines.next(), actual_lines.next());
        left.or(right)?;
        let (left_start, left) = left.unwrap_or((expected.len(), b""));
        let (right_start, right) = right.unwrap_or((actual.len(), b""));
        if !same(left, right) {
            return Some(Mismatch {
                expected: Cut::new(expected, left_start),
                actual: Cut::new(actual, right_start),
            });
        }
    }
}

fn joel_accepts(expected: &[u8], actual: &[u8]) -> bool {
    fn squeezed(text: &[u8]) -> impl Iterator<Item = u8> {
        text.iter()
            .filter(|byte| !b" \r\n".contains(byte))
            .map(u8::to_ascii_lowercase)
    }
    fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let lines = text.split(|byte| b"\r\n".contains(byte));
        lines.map(trim_blanks).filter(|line| !line.is_empty())
    }
    squeezed(expected).eq(squeezed(actual)) || filled_lines(expected).eq(filled_lines(actual))
}

/// With their line ends.
pub fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|byte| *byte == b'\n')
}

/// What a text says, whatever its spacing and ASCII letter case.
pub fn essence(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter()
        .filter(|byte| !is_blank(byte))
        .map(u8::to_ascii_lowercase)
}

pub fn is_filled(line: &[u8]) -> bool {
    !line.iter().all(is_blank)
}

/// `u8::is_ascii_whitespace` leaves the vertical tab out.
fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn trim_blanks(line: &[u8]) -> &[u8] {
    let start = line.iter().position(|byte| !is_blank(byte));
    let last = line.iter().rposition(|byte| !is_blank(byte));
    start
        .zip(last)
        .map_or(&[], |(start, last)| &line[start..=last])
}

fn trim_padding_end(line: &[u8]) -> &[u8] {
    str::from_utf8(line).map_or(line, |text| text.trim_end_matches(is_padding).as_bytes())
}
