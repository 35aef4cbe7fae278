//! JSON: a list of strings, or at any depth the strings under a key such as `palabra`.
//!
//! It is walked as it is parsed, since a tree of it would take many times the file's size.

use std::fmt;

use hangman_core::{escape, is_padding};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::names::{hint_rank, is_word_column};
use super::{NESTING_LIMIT, Parsed, WordCollector};

pub fn read<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let start = text.trim_start_matches(is_padding);
    let inside = start.strip_prefix(['[', '{'])?.trim_start();
    let mut parser = serde_json::Deserializer::from_str(text);
    let place = if start.starts_with('[') {
        Place::Top
    } else {
        Place::Elsewhere
    };
    match (Walk { collector: &mut collector, place }).deserialize(&mut parser).and_then(|_| parser.end()) {
        Ok(()) if collector.found() > 0 => Some(Ok(collector)),
        Ok(()) => Some(Err("expected JSON with a list of words, or with words under a key such as \"palabra\"; found none".into())),
        Err(error) if error.to_string().starts_with("recursion") => {
            Some(Err(format!("line {}: the JSON nests deeper than the limit of {NESTING_LIMIT}", error.line())))
        }
        // Cut into lines, its keys and hints would pass for words. A flat list is safe to try.
        Err(error) if inside.starts_with(['[', '{']) || text.contains("\":") => Some(Err(format!("broken JSON: {}", escape(&error.to_string())))),
        Err(_) => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// The list that is the whole file.
    Top,
    /// The value of a key that names words, or of a group within it: `{"words": {"easy": [...]}}`.
    Words,
    /// An item of a list there. An object here is a record, whose other keys are not words.
    WordItem,
    Elsewhere,
}

/// It gives back a value that is a string.
struct Walk<'w, 'a> {
    collector: &'w mut WordCollector<'a>,
    place: Place,
}

impl<'de> DeserializeSeed<'de> for Walk<'_, '_> {
    type Value = Option<String>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_any(self)
    }
}

macro_rules! ignore {
    ($($method:ident($($kind:ty)?)),*) => {
        $(fn $method<E: Error>(self $(, _: $kind)?) -> Result<Self::Value, E> {
            Ok(None)
        })*
    };
}

impl<'de> Visitor<'de> for Walk<'_, '_> {
    type Value = Option<String>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    ignore!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64)
    );

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Some(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let place = if matches!(self.place, Place::Words | Place::WordItem) {
            Place::WordItem
        } else {
            Place::Elsewhere
        };
        while let Some(item) = items.next_element_seed(Walk {
            collector: self.collector,
            place,
        })? {
            if let Some(word) = item.filter(|_| self.place != Place::Elsewhere) {
                self.collector.add(&word, "", None);
            }
        }
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Self::Value, A::Error> {
        let (mut word, mut hint) = (None, (usize::MAX, String::new()));
        while let Some(key) = pairs.next_key::<String>()? {
            let (names_words, rank) = (is_word_column(&key), hint_rank(&key));
            let is_group = self.place == Place::Words && rank.is_none();
            let place = if names_words || is_group {
                Place::Words
            } else {
                Place::Elsewhere
            };
            match (
                pairs.next_value_seed(Walk {
                    collector: self.collector,
                    place,
                })?,
                rank,
            ) {
                (Some(text), _) if names_words => word
                    .replace(text)
                    .into_iter()
                    .for_each(|earlier: String| self.collector.add(&earlier, "", None)),
                (Some(text), Some(rank)) if rank < hint.0 && !text.is_empty() => {
                    hint = (rank, text)
                }
                _ => {}
            }
        }
        word.into_iter()
            .for_each(|word| self.collector.add(&word, &hint.1, None));
        Ok(None)
    }
}
