//! A data file in TOML: its table in, a value or an error with line and column out.

use std::fmt::Display;

use anyhow::Result;
use hangman_core::{escape, is_padding};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::data_file::DataFile;

/// What is wrong, at a byte offset of the text.
pub struct Fault(usize, String);

pub fn fault<T>(place: &Spanned<T>, reason: impl Display) -> Fault {
    Fault(place.span().start, reason.to_string())
}

pub fn parse<T>(file: &DataFile, read: impl FnOnce(&DeTable) -> Result<T, Fault>) -> Result<T> {
    let (mut text, mut numbers, mut end) = (String::new(), Vec::new(), 1);
    let mut has_long_strings = false;
    file.ensure_short_lines()?;
    for (number, line) in (1..).zip(file.text.lines()) {
        let content = line.trim_matches(is_padding);
        end = number + 1;
        if content.is_empty() || (content.starts_with('#') && !has_long_strings) {
            continue;
        }
        has_long_strings |= content.contains("\"\"\"") || content.contains("'''");
        numbers.push(number);
        text.extend(
            line.chars()
                .take_while(|character| is_padding(*character))
                .map(|_| ' '),
        );
        text.extend([content, "\n"]);
    }
    ensure_memory(&text).map_err(|reason| file.error(reason))?;
    let value = table(&text).and_then(|table| read(table.get_ref()));
    value.map_err(|Fault(offset, reason)| {
        let (index, column) = place(&text, offset);
        file.error(format_args!(
            "line {}, column {column}: {reason}",
            numbers.get(index).unwrap_or(&end)
        ))
    })
}

/// The parser takes many times a text's size, and aborts if it cannot have it. So more than it
/// could need is asked for first, where a refusal can be reported.
fn ensure_memory(text: &str) -> Result<(), String> {
    const PIECE: usize = 256 << 20;
    let cost = |byte: u8| match byte {
        // Each may open a table.
        b'[' | b'{' | b'.' => 2000,
        b'"' | b'\'' => 100,
        _ if byte.is_ascii() && !byte.is_ascii_alphanumeric() => 400,
        _ => 32,
    };
    let needed = text.bytes().map(cost).fold(0, usize::saturating_add);
    // In pieces, since a system may refuse one large request that it could serve in use.
    let piece = |start| {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(PIECE.min(needed - start))
            .map(|()| room)
    };
    let reserved: Result<Vec<_>, _> = (0..needed).step_by(PIECE).map(piece).collect();
    std::hint::black_box(reserved).map(drop).map_err(|_| {
        format!(
            "too large: reading it may take {} MiB of memory, which cannot be had",
            needed >> 20
        )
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

/// The line, from 0, and the column, from 1.
fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = text.char_indices().take_while(|(at, _)| *at < offset);
    before.fold((0, 1), |(line, column), (_, character)| match character {
        '\n' => (line + 1, 1),
        _ => (line, column + 1),
    })
}

pub fn whole_number(value: &DeValue) -> Option<u32> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix())
        .ok()?
        .try_into()
        .ok()
}
