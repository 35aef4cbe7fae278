//! Category data: TOML in, categories or an error with its place out.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use hangman_core::{Letter, escape, excerpt, fold, is_padding};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::rules::{Category, Entry};
use crate::input::data_file::{DataError, DataFile};

const HIGHEST_VALUE: u32 = 1_000_000;

/// A problem, at a byte offset of the text.
struct Fault(usize, String);

fn fault<T>(place: &Spanned<T>, problem: impl Display) -> Fault {
    Fault(place.span().start, problem.to_string())
}

/// At least one category, sorted by name.
pub fn parse(file: &DataFile) -> Result<Vec<Category>, DataError> {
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
    match categories(&text) {
        Ok(categories) if categories.is_empty() => {
            Err(file.error("expected a category such as [Transportes], found none"))
        }
        Ok(categories) => Ok(categories),
        Err(Fault(offset, problem)) => {
            Err(file.error(format_args!("{}: {problem}", place(&text, offset))))
        }
    }
}

fn place(text: &str, offset: usize) -> String {
    let before = text.char_indices().take_while(|(at, _)| *at < offset);
    let (line, column) = before.fold((1, 1), |(line, column), (_, character)| match character {
        '\n' => (line + 1, 1),
        _ => (line, column + 1),
    });
    format!("line {line}, column {column}")
}

fn categories(text: &str) -> Result<Vec<Category>, Fault> {
    let document = DeTable::parse(text).map_err(|error| {
        // The error's own display would echo the input, escape codes included.
        let offset = error.span().map_or(0, |span| span.start);
        let is_accented =
            |rest: &str| rest.starts_with(|first: char| !first.is_ascii() && first.is_alphabetic());
        let hint = match text.get(offset..).is_some_and(is_accented) {
            true => "; a name or letter beyond a-z needs quotes, as in \"ñ\"",
            false => "",
        };
        Fault(offset, escape(error.message()) + hint)
    })?;
    document
        .get_ref()
        .iter()
        .map(|(name, body)| category(name, body))
        .collect()
}

fn category(name: &Spanned<DeString>, body: &Spanned<DeValue>) -> Result<Category, Fault> {
    let shown = excerpt(name.get_ref());
    let (mut entries, mut values) = (BTreeSet::new(), BTreeMap::new());
    let table = body.get_ref().as_table();
    let table = table.ok_or_else(|| {
        fault(
            name,
            format_args!(
                "expected a category such as [Transportes], found \"{shown}\" outside any"
            ),
        )
    })?;
    for (key, value) in table {
        match key.get_ref().as_ref() {
            "palabras" => entries = parse_entries(value)?,
            "puntajes" => values = parse_values(value)?,
            other => {
                let found = excerpt(other);
                return Err(fault(
                    key,
                    format_args!("expected palabras or puntajes, found \"{found}\""),
                ));
            }
        }
    }
    if entries.is_empty() {
        return Err(fault(
            name,
            format_args!("category \"{shown}\" has no words in palabras"),
        ));
    }
    Ok(Category {
        name: escape(name.get_ref()),
        entries,
        values,
    })
}

fn parse_entries(list: &Spanned<DeValue>) -> Result<BTreeSet<Entry>, Fault> {
    let items = list.get_ref().as_array();
    let items = items.ok_or_else(|| fault(list, "expected a list of words, as in [\"tren\"]"))?;
    let entry = |item: &Spanned<DeValue>| {
        let entry = item.get_ref().as_str().and_then(Entry::new);
        entry.ok_or_else(|| fault(item, "expected a word in quotes, with at least one letter"))
    };
    items.iter().map(entry).collect()
}

fn parse_values(table: &Spanned<DeValue>) -> Result<BTreeMap<char, u32>, Fault> {
    let pairs = table.get_ref().as_table();
    let pairs =
        pairs.ok_or_else(|| fault(table, "expected a table of values, as in { a = 10 }"))?;
    let mut values = BTreeMap::new();
    for (key, value) in pairs {
        let shown = excerpt(key.get_ref());
        let letter = fold(key.get_ref()).parse::<Letter>();
        let letter = letter
            .map_err(|_| fault(key, format_args!("expected one letter, found \"{shown}\"")))?;
        let points = whole_number(value.get_ref()).filter(|points| *points <= HIGHEST_VALUE);
        let points = points.ok_or_else(|| {
            fault(
                value,
                format_args!("expected a whole number from 0 to {HIGHEST_VALUE} for \"{shown}\""),
            )
        })?;
        if values.insert(letter.as_char(), points).is_some() {
            return Err(fault(
                key,
                format_args!("\"{shown}\" counts as \"{letter}\", which has another value here"),
            ));
        }
    }
    Ok(values)
}

fn whole_number(value: &DeValue) -> Option<u32> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix())
        .ok()?
        .try_into()
        .ok()
}
