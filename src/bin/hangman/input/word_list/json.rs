//! JSON: a list of strings, or at any depth the strings under a key such as `palabra`.
//!
//! It is walked as it is parsed, since a tree of it would take many times the file's size.

use std::fmt;

use hangman_core::{escape, is_padding};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::names::{hint_rank, is_word_column};
use super::{NESTING_LIMIT, Parsed, WordCollector, first_fit, json_rows};

const NO_WORDS: &str = "expected JSON with a list of words, lists of words by group, pairs of a word and its hint, \
     or words under a key such as \"palabra\"; found none";

pub fn read<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let start = text.trim_start_matches(is_padding);
    let inside = start.strip_prefix(['[', '{'])?.trim_start();
    let place = if start.starts_with('[') {
        Place::Top
    } else {
        Place::Elsewhere
    };
    let mut parser = serde_json::Deserializer::from_str(text);
    let walk = Walk {
        collector: &mut collector,
        place,
    };
    let error = match walk.deserialize(&mut parser).and_then(|_| parser.end()) {
        Ok(()) if collector.found() > 0 => return Some(Ok(collector)),
        Ok(()) => {
            let unnamed = [json_rows::groups, json_rows::pairs];
            return first_fit(&unnamed, text, collector.is_usable).or(Some(Err(NO_WORDS.into())));
        }
        Err(error) => error,
    };
    let message = error.to_string();
    if message.starts_with("recursion") {
        let line = error.line();
        return Some(Err(format!(
            "line {line}: the JSON nests deeper than the limit of {NESTING_LIMIT}"
        )));
    }
    // Broken JSON is refused, since its keys and hints would pass for words if it were read as
    // lines. A flat list has neither, so it is read as lines.
    let is_flat = !inside.starts_with(['[', '{']) && !text.contains("\":");
    if is_flat {
        None
    } else {
        Some(Err(format!("broken JSON: {}", escape(&message))))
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

/// Visits one value, collects the words within it, and gives it back if it is a string.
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
        let mut word = None;
        let mut hint = String::new();
        let mut best_rank = usize::MAX;
        while let Some(key) = pairs.next_key::<String>()? {
            let names_words = is_word_column(&key);
            let rank = hint_rank(&key);
            let is_group = self.place == Place::Words && rank.is_none();
            let place = if names_words || is_group {
                Place::Words
            } else {
                Place::Elsewhere
            };
            let walk = Walk {
                collector: self.collector,
                place,
            };
            let Some(text) = pairs.next_value_seed(walk)? else {
                continue;
            };
            if names_words {
                if let Some(earlier) = word.replace(text) {
                    self.collector.add(&earlier, "", None);
                }
            } else if let Some(rank) = rank
                && rank < best_rank
                && !text.is_empty()
            {
                best_rank = rank;
                hint = text;
            }
        }
        if let Some(word) = word {
            self.collector.add(&word, &hint, None);
        }
        Ok(None)
    }
}
