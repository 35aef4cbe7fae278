//! What a file's first lines say of its part in a test, whatever its name.

use std::io::Read;
use std::path::Path;

use hangman_core::{Letter, is_padding};

use crate::input::lines::LineReader;
use crate::input::open_regular;

/// Room for blank lines, and for the longest word in any encoding.
const MOST_READ: u64 = 256 * 1024;

/// Whether a regular file starts with a count above 0, a word, and a guess that is one letter or
/// a whole number. That holds under any problem, and for an input that is broken further down.
pub fn begins_as_input(path: &Path) -> bool {
    open_regular(path).is_ok_and(|file| has_start_of_input(file.take(MOST_READ)))
}

fn has_start_of_input(source: impl Read) -> bool {
    let mut due: &[fn(&str) -> bool] = &[is_count, is_word, is_guess];
    let mut reader = LineReader::new(source);
    while reader.fill().is_ok_and(|has_read| has_read) {
        while let Ok(Some(batch)) = reader.batch() {
            let texts = batch.map(|line| line.text.trim_matches(is_padding));
            for text in texts.filter(|text| !text.is_empty()) {
                match due {
                    [is_due, rest @ ..] if is_due(text) => due = rest,
                    _ => return false,
                }
                if due.is_empty() {
                    return true;
                }
            }
        }
    }
    false
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_count(text: &str) -> bool {
    is_number(text) && text.bytes().any(|digit| digit != b'0')
}

fn is_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !text.contains(char::is_whitespace)
}

fn is_guess(text: &str) -> bool {
    is_number(text) || text.parse::<Letter>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_known_however_it_is_saved_and_whatever_follows() {
        let long = format!("1\n{}\na", "a".repeat(60_000));
        for start in [
            &b"1\nsol\ns"[..],
            b"02\nr2d2\n1974\n\0\xff",
            b"\xef\xbb\xbf\r\n 9 \r\n\r\n\tcol.legi\r\nA\xcc\x80\r\n",
            b"1\rca\xe7a\r\xe7\r",
            b"\xff\xfe1\0\n\0a\0\n\0a\0",
            long.as_bytes(),
        ] {
            assert!(has_start_of_input(start), "{}", start.escape_ascii());
        }
    }

    #[test]
    fn a_list_a_table_and_a_transcript_are_none() {
        for start in [
            "",
            "1\nsol\n",
            "0\nsol\ns\n",
            "3\ngat\ngos\nllop\n",
            "3\n10\n20\n30\n",
            "1\nFirst step\n2\n",
            "1.\nsol\ns\n",
            "1\nsol\n-1\n",
            "___\n+---+\n|\n",
        ] {
            assert!(!has_start_of_input(start.as_bytes()), "{start}");
        }
    }
}
