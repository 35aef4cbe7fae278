//! A data file in TOML: its table in, a value or an error with line and column out.

use std::fmt::Display;

use anyhow::Result;
use hangman_core::{escape, is_padding};
use serde::{Deserialize, Deserializer};
use toml::Spanned;
use toml::de::DeTable;

use super::data_file::DataFile;
use crate::terminal::width::clipped;

/// The parser's messages may quote any amount of the input.
const MESSAGE_WIDTH: usize = 160;

/// What is wrong, at a byte offset of the parsed text.
pub struct TomlError {
    offset: usize,
    reason: String,
}

impl TomlError {
    pub fn at<T>(place: &Spanned<T>, reason: impl Display) -> Self {
        Self {
            offset: place.span().start,
            reason: reason.to_string(),
        }
    }
}

impl From<toml::de::Error> for TomlError {
    fn from(error: toml::de::Error) -> Self {
        // The error's own display would echo the input, escape codes included.
        Self {
            offset: error.span().map_or(0, |span| span.start),
            reason: clipped(&escape(error.message()), MESSAGE_WIDTH),
        }
    }
}

/// A value with its place. One of the wrong type is refused when it is used, so that the message
/// can speak of the file and not of Rust's types.
pub type Field<T> = Spanned<IfValid<T>>;

pub struct IfValid<T>(Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for IfValid<T> {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        Ok(Self(T::deserialize(value).ok()))
    }
}

pub fn value<T>(field: &Field<T>, expected: impl Display) -> Result<&T, TomlError> {
    field
        .get_ref()
        .0
        .as_ref()
        .ok_or_else(|| TomlError::at(field, expected))
}

pub fn parse<T>(
    file: &DataFile,
    read: impl FnOnce(Spanned<DeTable>) -> Result<T, TomlError>,
) -> Result<T> {
    file.ensure_short_lines()?;
    let (text, line_numbers) = compact(&file.text);
    let parsed = match DeTable::parse(&text) {
        Ok(table) => read(table),
        Err(error) => Err(with_hint_on_quotes(error.into(), &text)),
    };
    parsed.map_err(|TomlError { offset, reason }| {
        let (index, column) = line_and_column(&text, offset);
        let line = match line_numbers.get(index) {
            Some(number) => *number as usize,
            None => file.text.lines().count() + 1,
        };
        file.error(format!("line {line}, column {column}: {reason}"))
    })
}

/// The text without blank lines and comments, on each of which the parser spends memory, and the
/// number of each line that is left.
fn compact(text: &str) -> (String, Vec<u32>) {
    let mut kept = String::new();
    let mut line_numbers = Vec::new();
    let mut has_long_strings = false;
    for (number, line) in (1..).zip(text.lines()) {
        let content = line.trim_matches(is_padding);
        // A `#` within a long string is no comment.
        if content.is_empty() || (content.starts_with('#') && !has_long_strings) {
            continue;
        }
        has_long_strings |= content.contains("\"\"\"") || content.contains("'''");
        line_numbers.push(number);
        // TOML knows only spaces and tabs as padding. One space for each keeps the columns.
        let indent = line
            .chars()
            .take_while(|character| is_padding(*character))
            .count();
        kept.push_str(&" ".repeat(indent));
        kept.push_str(content);
        kept.push('\n');
    }
    (kept, line_numbers)
}

fn with_hint_on_quotes(mut error: TomlError, text: &str) -> TomlError {
    let rest = text.get(error.offset..).unwrap_or_default();
    if rest.starts_with(|first: char| !first.is_ascii() && first.is_alphabetic()) {
        error.reason += "; a name or letter beyond a-z needs quotes, as in \"ñ\"";
    }
    error
}

/// The line from 0, and the column from 1.
fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let mut line = 0;
    let mut column = 1;
    for (_, character) in text.char_indices().take_while(|(at, _)| *at < offset) {
        if character == '\n' {
            line += 1;
            column = 1;
        } else {
            column += 1;
        }
    }
    (line, column)
}
