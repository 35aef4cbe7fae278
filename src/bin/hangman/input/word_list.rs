//! A file of words, one a line.

use hangman_core::{Word, is_padding};

use crate::input::data_file::{DataError, DataFile};

/// The distinct words that `is_usable` accepts, sorted, and at least one.
pub fn parse(file: &DataFile, is_usable: impl Fn(&Word) -> bool) -> Result<Vec<Word>, DataError> {
    let mut words = Vec::new();
    let (mut skipped, mut first_skipped) = (0_u64, None);
    file.for_each_line(|line| {
        let text = line.text.trim_matches(is_padding);
        match text.parse() {
            Ok(word) => words.extend(Some(word).filter(&is_usable)),
            Err(_) if text.is_empty() => {}
            Err(_) => {
                skipped += 1;
                first_skipped.get_or_insert_with(|| (line.number, line.excerpt()));
            }
        }
    })?;
    if let Some((line, text)) = first_skipped {
        let count = match skipped {
            1 => "1 line that is no word:".into(),
            _ => format!("{skipped} lines that are no word; the first is"),
        };
        file.warn(format_args!("skipped {count} line {line}, \"{text}\""));
    }
    if words.is_empty() {
        return Err(file.error("expected one word a line, found no usable word"));
    }
    words.sort();
    words.dedup();
    Ok(words)
}
