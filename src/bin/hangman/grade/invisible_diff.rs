//! The differences that two lines side by side do not show, or that are easily missed.

use hangman_core::excerpt;
use unicode_normalization::UnicodeNormalization;

use super::compare::{Comparison, LinePair, counts_for_joel, has_content, trim_blanks_end};
use super::note::{Edge, Feature, Note, Side};

/// Longer lines are not examined. This is four times the longest mask.
const LONGEST_EXAMINED: u64 = 1 << 18;

pub fn notes(LinePair { expected, actual }: LinePair, comparison: Comparison) -> Vec<Note> {
    let lines = [expected, actual];
    let is_white = |line| counts_for_joel(line) && !has_content(line);
    if comparison == Comparison::Joel && lines.into_iter().any(is_white) {
        return vec![Note::WhiteLineCounts];
    }
    let mut notes = Vec::new();
    if lines
        .iter()
        .any(|line| line.is_empty() || line.length() > LONGEST_EXAMINED)
    {
        return notes;
    }
    let expected = &expected.to_vec()[..];
    let actual = &actual.to_vec()[..];
    let mut note_if_only_in_one = |feature, has: fn(&[u8]) -> bool| {
        if has(expected) != has(actual) {
            let side = if has(expected) {
                Side::Expected
            } else {
                Side::Actual
            };
            notes.push(Note::OnlyIn(side, feature));
        }
    };
    note_if_only_in_one(Feature::ByteOrderMark, |line| {
        line.starts_with("\u{feff}".as_bytes())
    });
    note_if_only_in_one(Feature::NotUtf8, |line| str::from_utf8(line).is_err());
    if comparison == Comparison::Exact {
        note_if_only_in_one(Feature::CarriageReturn, |line| {
            trailing(line).contains(&b'\r')
        });
        note_if_only_in_one(Feature::Newline, |line| line.ends_with(b"\n"));
        notes.extend(blanks(Edge::Trailing, trailing(expected), trailing(actual)));
    }
    // Beside other differences, the indentation is plain to see and not the point.
    if expected.trim_ascii() == actual.trim_ascii() {
        notes.extend(blanks(Edge::Leading, leading(expected), leading(actual)));
    }
    let [expected, actual] = [expected, actual].map(|line| str::from_utf8(line.trim_ascii_end()));
    if notes.is_empty()
        && let (Ok(expected), Ok(actual)) = (expected, actual)
    {
        notes.extend(look_alike(expected, actual));
    }
    notes
}

/// What one line adds to the end of the other, such as a full stop.
pub fn tail(LinePair { expected, actual }: LinePair) -> Option<Note> {
    let [expected, actual] = [expected, actual].map(trim_blanks_end);
    let shared = expected.common_length(actual);
    let (side, longer) = match (expected.length() == shared, actual.length() == shared) {
        (true, false) => (Side::Actual, actual),
        (false, true) => (Side::Expected, expected),
        _ => return None,
    };
    let tail = longer.after(shared).first(LONGEST_EXAMINED).to_vec();
    (shared > 0).then(|| Note::Tail(side, excerpt(&String::from_utf8_lossy(&tail))))
}

/// A note for each blank character of which one edge has more than the other.
fn blanks(edge: Edge, expected: &[u8], actual: &[u8]) -> Vec<Note> {
    let mut notes = Vec::new();
    for blank in *b" \t\x0c" {
        let count = |edge: &[u8]| edge.iter().filter(|byte| **byte == blank).count();
        let (expected, actual) = (count(expected), count(actual));
        if expected != actual {
            notes.push(Note::Blanks {
                edge,
                blank,
                expected,
                actual,
            });
        }
    }
    notes
}

/// A line of nothing but white space has it all at its end.
fn leading(line: &[u8]) -> &[u8] {
    let line = line.trim_ascii_end();
    &line[..line.len() - line.trim_ascii_start().len()]
}

fn trailing(line: &[u8]) -> &[u8] {
    &line[line.trim_ascii_end().len()..]
}

fn look_alike(expected_line: &str, actual_line: &str) -> Option<Note> {
    let (expected, actual) = expected_line
        .chars()
        .zip(actual_line.chars())
        .find(|(a, b)| a != b)?;
    if expected_line.nfc().eq(actual_line.nfc()) {
        return Some(Note::AccentStoredApart);
    }
    if expected_line.to_lowercase() == actual_line.to_lowercase() {
        return Some(Note::LetterCase);
    }
    // A difference between two Latin letters, accented or not, is easy to see and needs no note.
    let is_familiar =
        |character: char| character.is_ascii() || (character < 'ƀ' && character.is_alphabetic());
    let may_deceive =
        !is_familiar(expected) || !is_familiar(actual) || (expected, actual) == ('O', '0');
    let is_hidden_letter = expected == '_' || actual == '_';
    (may_deceive && !is_hidden_letter).then_some(Note::LookAlike { expected, actual })
}
