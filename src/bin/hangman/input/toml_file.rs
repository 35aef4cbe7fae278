//! A data file in TOML: its table in, a value or an error with line and column out.

use std::fmt::Display;

use hangman_core::{escape, is_padding};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::data_file::{DataError, DataFile};

/// What is wrong, at a byte offset of the text.
pub struct Fault(usize, String);

pub fn fault<T>(place: &Spanned<T>, reason: impl Display) -> Fault {
    Fault(place.span().start, reason.to_string())
}

pub fn parse<T>(
    file: &DataFile,
    read: impl FnOnce(&DeTable) -> Result<T, Fault>,
) -> Result<T, DataError> {
    let mut text = String::new();
    file.for_each_line(|line| {
        // TOML knows only spaces and tabs as padding. One space for each keeps the columns.
        text.extend(
            line.text
                .chars()
                .take_while(|character| is_padding(*character))
                .map(|_| ' '),
        );
        text.extend([line.text.trim_matches(is_padding), "\n"]);
    })?;
    let value = table(&text).and_then(|table| read(table.get_ref()));
    value.map_err(|Fault(offset, reason)| {
        file.error(format_args!("{}: {reason}", place(&text, offset)))
    })
}

fn table(text: &str) -> Result<Spanned<DeTable<'_>>, Fault> {
    DeTable::parse(text).map_err(|error| {
        // The error's own display would echo the input, escape codes included.
        let offset = error.span().map_or(0, |span| span.start);
        let is_accented =
            |rest: &str| rest.starts_with(|first: char| !first.is_ascii() && first.is_alphabetic());
        let hint = match text.get(offset..).is_some_and(is_accented) {
            true => "; a name or letter beyond a-z needs quotes, as in \"ñ\"",
            false => "",
        };
        Fault(offset, escape(error.message()) + hint)
    })
}

fn place(text: &str, offset: usize) -> String {
    let before = text.char_indices().take_while(|(at, _)| *at < offset);
    let (line, column) = before.fold((1, 1), |(line, column), (_, character)| match character {
        '\n' => (line + 1, 1),
        _ => (line, column + 1),
    });
    format!("line {line}, column {column}")
}

pub fn whole_number(value: &DeValue) -> Option<u32> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix())
        .ok()?
        .try_into()
        .ok()
}
