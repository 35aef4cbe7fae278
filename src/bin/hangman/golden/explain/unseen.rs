//! Names for the differences that two lines side by side do not show.

use encoding_rs::{Encoding, UTF_8};
use hangman_core::escape;
use unicode_normalization::UnicodeNormalization;

use crate::golden::compare::{Comparison, Cut, Mismatch};

/// Every line of a text in UTF-16 differs, so none is worth showing.
pub fn utf16(Mismatch { expected, actual }: Mismatch) -> Option<String> {
    let is_utf16 = |cut: Cut| {
        let start = if cut.before.is_empty() {
            cut.rest
        } else {
            cut.before
        };
        Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
    };
    let side = match (is_utf16(expected), is_utf16(actual)) {
        (true, _) => "answer",
        (_, true) => "output",
        _ => return None,
    };
    Some(format!(
        "the {side} starts with the byte-order mark of UTF-16"
    ))
}

pub fn notes(Mismatch { expected, actual }: Mismatch, comparison: Comparison) -> Vec<String> {
    let (expected, actual) = (expected.line(), actual.line());
    let mut notes = Vec::new();
    if expected.is_empty() || actual.is_empty() {
        return notes;
    }
    let mut contrast = |feature: &str, has: fn(&[u8]) -> bool| {
        if has(expected) != has(actual) {
            let side = if has(expected) { "expected" } else { "actual" };
            notes.push(format!("only the {side} line {feature}"));
        }
    };
    contrast("starts with a byte-order mark", |line| {
        line.starts_with("\u{feff}".as_bytes())
    });
    contrast("has bytes that are not UTF-8", |line| {
        str::from_utf8(line).is_err()
    });
    if comparison == Comparison::Exact {
        contrast("ends in a carriage return (CR)", |line| {
            trailing(line).contains(&b'\r')
        });
        contrast("ends in a newline", |line| line.ends_with(b"\n"));
        for (name, blank) in [("spaces", b' '), ("tabs", b'\t'), ("form feeds", b'\x0c')] {
            let count = |line| trailing(line).iter().filter(|byte| **byte == blank).count();
            let (wanted, found) = (count(expected), count(actual));
            if wanted != found {
                notes.push(format!(
                    "trailing {name}: expected {wanted}, actual {found}"
                ));
            }
        }
    }
    let [expected, actual] = [expected, actual].map(|line| str::from_utf8(line.trim_ascii_end()));
    if notes.is_empty()
        && let (Ok(expected), Ok(actual)) = (expected, actual)
    {
        notes.extend(look_alike(expected, actual));
    }
    notes
}

fn trailing(line: &[u8]) -> &[u8] {
    &line[line.trim_ascii_end().len()..]
}

fn look_alike(expected: &str, actual: &str) -> Option<String> {
    let (wanted, found) = expected.chars().zip(actual.chars()).find(|(a, b)| a != b)?;
    if expected.nfc().eq(actual.nfc()) {
        return Some(
            "the same letters, but one line stores an accent apart from its letter".into(),
        );
    }
    if expected.to_lowercase() == actual.to_lowercase() {
        return Some("only the letter case differs".into());
    }
    let is_hidden_letter = wanted == '_' || found == '_';
    let may_deceive = !wanted.is_ascii() || !found.is_ascii() || (wanted, found) == ('O', '0');
    let name = |character: char| {
        format!(
            "'{}' (U+{:04X})",
            escape(&character.to_string()),
            u32::from(character)
        )
    };
    (may_deceive && !is_hidden_letter)
        .then(|| format!("expected {}, actual {}", name(wanted), name(found)))
}
