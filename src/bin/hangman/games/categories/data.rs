//! Category data: TOML in, categories or an error with its place out.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hangman_core::{Letter, escape, excerpt, fold};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeString, DeValue, ValueDeserializer};

use super::rules::{Category, Phrase};
use crate::input::data_file::DataFile;
use crate::input::toml_file::{self, Field, TomlError, value};

const HIGHEST_VALUE: u32 = 1_000_000;
const EXPECTED_CATEGORY: &str = "expected a category such as [Transportes]";
const EXPECTED_WORD: &str = "expected a word in quotes, with at least one letter";

type Words = Vec<Field<String>>;
type LetterValues = BTreeMap<Spanned<String>, Field<u32>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CategoryTable {
    palabras: Option<Field<Words>>,
    puntajes: Option<Field<LetterValues>>,
}

/// At least one category, sorted by name.
pub fn parse(file: &DataFile) -> Result<Vec<Category>> {
    let categories: Vec<_> = toml_file::parse(file, |table| {
        let tables = table.into_inner().into_iter();
        tables.map(|(name, body)| category(&name, body)).collect()
    })?;
    if categories.is_empty() {
        return Err(file.error(format!("{EXPECTED_CATEGORY}, found none")));
    }
    Ok(categories)
}

fn category(name: &Spanned<DeString>, body: Spanned<DeValue>) -> Result<Category, TomlError> {
    let shown = excerpt(name.get_ref());
    // Serde would take a list for a struct's fields in order.
    if !body.get_ref().is_table() {
        let reason = format!("{EXPECTED_CATEGORY}, found \"{shown}\" outside any");
        return Err(TomlError::at(name, reason));
    }
    let table = CategoryTable::deserialize(ValueDeserializer::from(body))?;
    let entries = table.palabras.map(entries).transpose()?.unwrap_or_default();
    let values = table.puntajes.map(values).transpose()?.unwrap_or_default();
    if entries.is_empty() {
        let reason = format!("category \"{shown}\" has no words in palabras");
        return Err(TomlError::at(name, reason));
    }
    Ok(Category {
        name: escape(name.get_ref()),
        entries,
        values,
    })
}

fn entries(list: Field<Words>) -> Result<BTreeSet<Phrase>, TomlError> {
    let mut entries = BTreeSet::new();
    for item in value(&list, "expected a list of words, as in [\"tren\"]")? {
        let phrase = Phrase::new(value(item, EXPECTED_WORD)?);
        entries.insert(phrase.ok_or_else(|| TomlError::at(item, EXPECTED_WORD))?);
    }
    Ok(entries)
}

fn values(table: Field<LetterValues>) -> Result<BTreeMap<char, u32>, TomlError> {
    let mut values = BTreeMap::new();
    for (key, field) in value(&table, "expected a table of values, as in { a = 10 }")? {
        let shown = excerpt(key.get_ref());
        let Ok(letter) = fold(key.get_ref()).parse::<Letter>() else {
            return Err(TomlError::at(
                key,
                format!("expected one letter, found \"{shown}\""),
            ));
        };
        let expected = format!("expected a whole number from 0 to {HIGHEST_VALUE} for \"{shown}\"");
        let points = *value(field, &expected)?;
        if points > HIGHEST_VALUE {
            return Err(TomlError::at(field, expected));
        }
        if values.insert(letter.as_char(), points).is_some() {
            let reason = format!("the letter \"{letter}\" is given twice, here as \"{shown}\"");
            return Err(TomlError::at(key, reason));
        }
    }
    Ok(values)
}
