//! Category data: TOML in, categories or an error with its place out.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hangman_core::{Letter, escape, excerpt, fold};
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::rules::{Category, Phrase};
use crate::input::data_file::DataFile;
use crate::input::toml_file::{self, Fault, fault, whole_number};

const HIGHEST_VALUE: u32 = 1_000_000;

/// At least one category, sorted by name.
pub fn parse(file: &DataFile) -> Result<Vec<Category>> {
    let categories: Vec<_> = toml_file::parse(file, |table| {
        table
            .iter()
            .map(|(name, body)| category(name, body))
            .collect()
    })?;
    if categories.is_empty() {
        return Err(file.error("expected a category such as [Transportes], found none"));
    }
    Ok(categories)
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

fn parse_entries(list: &Spanned<DeValue>) -> Result<BTreeSet<Phrase>, Fault> {
    let items = list.get_ref().as_array();
    let items = items.ok_or_else(|| fault(list, "expected a list of words, as in [\"tren\"]"))?;
    let entry = |item: &Spanned<DeValue>| {
        let entry = item.get_ref().as_str().and_then(Phrase::new);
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
                format_args!("the letter \"{letter}\" is given twice, here as \"{shown}\""),
            ));
        }
    }
    Ok(values)
}
