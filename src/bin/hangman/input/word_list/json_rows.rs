//! JSON in which no key names the words: lists of words by group, or a list of pairs.
//!
//! Values stay slices of the text until they are used, since a tree would take many times its size.

use std::fmt;

use hangman_core::excerpt;
use serde::Deserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::collector::is_long_word;
use super::json_keys::{GroupKeys, LONGEST_KEY};
use super::names::{is_usual_heading, is_word_column};
use super::{Parsed, WordCollector};

/// `None` for any value but a string.
fn string(value: &RawValue) -> Option<String> {
    serde_json::from_str(value.get()).ok()
}

/// The hint that a group's name gives its words.
fn as_hint(name: &str) -> &str {
    if name.len() <= LONGEST_KEY { name } else { "" }
}

/// `{"frutas": ["pera", "uva"]}`, where each key is the hint of its words.
pub fn groups<'a>(text: &str, collector: WordCollector<'a>) -> Parsed<'a> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let keys = GroupKeys::of(text);
    let collector = parser.deserialize_map(Groups { collector, keys }).ok()?;
    (collector.found() > 0).then_some(Ok(collector))
}

struct Groups<'a> {
    collector: WordCollector<'a>,
    keys: GroupKeys,
}

impl<'de, 'a> Visitor<'de> for Groups<'a> {
    type Value = WordCollector<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("lists of strings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut groups: A) -> Result<Self::Value, A::Error> {
        let misfit = || A::Error::custom("no group of words");
        while let Some((key, value)) = groups.next_entry::<String, &RawValue>()? {
            if is_word_column(&key) {
                return Err(misfit());
            }
            if self.keys.holds_hints(&key, &mut self.collector) {
                continue;
            }
            let hint = as_hint(&key);
            let words: Vec<&RawValue> = serde_json::from_str(value.get()).map_err(|_| misfit())?;
            for word in words {
                self.collector
                    .add(&string(word).ok_or_else(misfit)?, hint, None);
            }
        }
        Ok(self.collector)
    }
}

/// `[["frutas", ["pera", "uva"]]]`, where each name is the hint of its words. If the lists are mostly
/// phrases, they are the hints of `pairs`.
pub fn named_lists<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let all: Vec<[&RawValue; 2]> = serde_json::from_str(text).ok()?;
    for (index, [left, right]) in all.into_iter().enumerate() {
        let (name, list) = match (string(left), string(right)) {
            (Some(name), None) => (name, right),
            (None, Some(name)) => (name, left),
            (Some(_), Some(second)) if index == 0 && is_word_column(&second) => continue,
            _ => return None,
        };
        let hint = as_hint(&name);
        for word in serde_json::from_str::<Vec<&RawValue>>(list.get()).ok()? {
            collector.add(&string(word)?, hint, None);
        }
    }
    collector.is_mostly_words().then_some(Ok(collector))
}

/// `[["LOBO", "Aúlla de noche"]]`, which is read as a table of two columns.
pub fn pairs<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let all: Vec<[&RawValue; 2]> = serde_json::from_str(text).ok()?;
    let cell = |pair: &[&RawValue; 2], column: usize| string(pair[column]).unwrap_or_default();
    let first = all.first()?;
    let first_cells = [0, 1].map(|column| cell(first, column));
    let has_header = first_cells.iter().any(|name| is_word_column(name));
    let rows = &all[usize::from(has_header)..];
    let holds_words = [0, 1].map(|column| {
        if has_header {
            return is_word_column(&first_cells[column]);
        }
        let words = rows.iter().filter(|pair| is_long_word(&cell(pair, column)));
        2 * words.count() > rows.len()
    });
    let word_column = match holds_words {
        [true, false] => 0,
        [false, true] => 1,
        [false, false] => return None,
        [true, true] => {
            let [left, right] = first_cells.map(|cell| excerpt(&cell));
            return Some(Err(format!(
                "both columns could be the words; a first pair would settle that: \
                 [\"palabra\", \"pista\"] for \"{left}\", or [\"pista\", \"palabra\"] for \"{right}\""
            )));
        }
    };
    if !has_header && first_cells.iter().all(|name| is_usual_heading(name)) {
        let before = text.split(first[0].get()).next().unwrap_or_default();
        let line = 1 + before.matches('\n').count() as u64;
        collector.warn_of_heading(&first_cells[word_column], line);
    }
    for pair in rows {
        collector.add(&cell(pair, word_column), &cell(pair, 1 - word_column), None);
    }
    (collector.found() > 0).then_some(Ok(collector))
}
