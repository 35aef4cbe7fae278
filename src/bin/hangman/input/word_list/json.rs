//! JSON: a list of strings, or at any depth the strings under a key such as `palabra`.
//!
//! It is walked as it is parsed, since a tree of it would take many times the file's size.

use std::fmt;

use hangman_core::{escape, excerpt, is_padding};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::collector::is_word;
use super::json_keys::GroupKeys;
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
        keys: &GroupKeys::of(text),
        place,
    };
    let error = match walk.deserialize(&mut parser).and_then(|_| parser.end()) {
        Ok(()) if collector.found() > 0 => return Some(Ok(collector)),
        Ok(()) => {
            let unnamed = [json_rows::groups, json_rows::named_lists, json_rows::pairs];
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

/// What a value turned out to be.
enum Value {
    Text(String),
    List(List),
    Other,
}

#[derive(Default)]
struct List {
    length: usize,
    /// How many of its own strings are words.
    words: usize,
    second_word: Option<String>,
}

impl List {
    fn count(&mut self, text: &str) {
        if is_word(text.trim_matches(is_padding)) {
            self.words += 1;
            if self.words == 2 {
                self.second_word = Some(text.into());
            }
        }
    }

    /// Whether it may as well be a word with its hint, and perhaps its category.
    fn may_be_row(&self) -> bool {
        self.length <= 3 && self.second_word.is_some()
    }
}

/// Visits one value, and collects the words within it. A string is left to the caller.
struct Walk<'w, 'a> {
    collector: &'w mut WordCollector<'a>,
    keys: &'w GroupKeys,
    place: Place,
}

impl Walk<'_, '_> {
    fn add_all(&mut self, words: impl IntoIterator<Item = String>) {
        for word in words {
            self.collector.add(&word, "", None);
        }
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_any(self)
    }
}

macro_rules! ignore {
    ($($method:ident($($kind:ty)?)),*) => {
        $(fn $method<E: Error>(self $(, _: $kind)?) -> Result<Self::Value, E> {
            Ok(Value::Other)
        })*
    };
}

impl<'de> Visitor<'de> for Walk<'_, '_> {
    type Value = Value;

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
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self::Value, A::Error> {
        let place = if matches!(self.place, Place::Words | Place::WordItem) {
            Place::WordItem
        } else {
            Place::Elsewhere
        };
        let mut list = List::default();
        // The first string waits, since it is only a name in `["frutas", ["pera", "uva"]]`.
        let mut first: Option<String> = None;
        // The first item, while all are lists of one length that may be rows.
        let mut row: Option<List> = None;
        while let Some(item) = items.next_element_seed(Walk {
            collector: self.collector,
            keys: self.keys,
            place,
        })? {
            let is_first = list.length == 0;
            list.length += 1;
            match item {
                Value::List(inner) if is_first => row = Some(inner).filter(List::may_be_row),
                Value::List(inner) => {
                    row.take_if(|row| row.length != inner.length);
                    if self.place == Place::WordItem && 2 * inner.words > inner.length {
                        first.take_if(|_| list.length == 2);
                    }
                }
                Value::Text(text) if self.place != Place::Elsewhere => {
                    row = None;
                    if self.place == Place::WordItem {
                        list.count(&text);
                    }
                    if is_first {
                        first = Some(text);
                    } else {
                        self.add_all(first.take().into_iter().chain([text]));
                    }
                }
                Value::Text(_) | Value::Other => row = None,
            }
        }
        self.add_all(first);
        if let Some(word) = row.and_then(|row| row.second_word) {
            let word = excerpt(&word);
            self.collector.warn_of_guess(format!(
                "\"{word}\" is used as a word, like all in its list; if it is a hint, \
                 write each list as {{\"palabra\": \"...\", \"pista\": \"{word}\"}}"
            ));
        }
        Ok(Value::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Self::Value, A::Error> {
        let mut word = None;
        let mut hint = String::new();
        let mut best_rank = usize::MAX;
        while let Some(key) = pairs.next_key::<String>()? {
            let names_words = is_word_column(&key);
            let rank = hint_rank(&key);
            let is_group =
                self.place == Place::Words && !self.keys.holds_hints(&key, self.collector);
            let place = if names_words || is_group {
                Place::Words
            } else {
                Place::Elsewhere
            };
            let walk = Walk {
                collector: self.collector,
                keys: self.keys,
                place,
            };
            let Value::Text(text) = pairs.next_value_seed(walk)? else {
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
        Ok(Value::Other)
    }
}
