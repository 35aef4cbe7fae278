//! Which keys of a JSON list hold the hints of a group, as `pistas_faciles` does.

use std::collections::HashSet;

use hangman_core::{excerpt, fold};

use super::WordCollector;
use super::names::{hint_rank, is_word_column};

/// No more different keys are remembered, so that memory does not grow with the file.
const MOST_KEYS: usize = 1024;
/// A longer key is no name of a group.
pub const LONGEST_KEY: usize = 256;
/// `pistas de frutas` belongs to `frutas`.
const LINKING_WORDS: [&str; 4] = ["de", "d", "of", "for"];

/// What the keys of a file say of its groups of words.
#[derive(Default)]
pub struct GroupKeys {
    /// The topic of each key that holds no word such as `pistas`.
    groups: HashSet<Vec<String>>,
}

impl GroupKeys {
    pub fn of(text: &str) -> Self {
        let mut keys = Self::default();
        let mut seen = HashSet::new();
        // A key is what stands in quotes before a colon.
        let parts = || text.split('"');
        for (key, after) in parts().zip(parts().skip(1)) {
            if after.trim_start().starts_with(':') && seen.len() < MOST_KEYS && seen.insert(key) {
                let words = words_of(key);
                if !words.iter().any(|word| is_hint(word)) {
                    keys.groups.insert(topic(words));
                }
            }
        }
        keys
    }

    /// Whether a key holds hints, and no words to play. `pistas de esquí` may well be a group of
    /// words, so a key counts only if another shows what its hints are for.
    pub fn holds_hints(&self, key: &str, collector: &mut WordCollector) -> bool {
        if hint_rank(key).is_some() {
            return true;
        }
        let words = words_of(key);
        if !words.iter().any(|word| is_hint(word)) {
            return false;
        }
        let has_group = self.groups.contains(&topic(words));
        if !has_group {
            collector.warn_of_guess(format!(
                "the entries of \"{}\" are used as words; if they are hints, call that key \"pistas\"",
                excerpt(key)
            ));
        }
        has_group
    }
}

/// What `palabras_faciles` and `pistas_faciles` share.
fn topic(mut words: Vec<String>) -> Vec<String> {
    words.retain(|word| {
        !is_hint(word) && !is_word_column(word) && !LINKING_WORDS.contains(&word.as_str())
    });
    words
}

/// A category is no such hint: `categoria_frutas` is a group of words.
fn is_hint(word: &str) -> bool {
    hint_rank(word) == Some(0)
}

/// The words of `pistas_faciles` or `easyHints`, folded.
fn words_of(key: &str) -> Vec<String> {
    if key.len() > LONGEST_KEY {
        return Vec::new();
    }
    let mut spaced = String::new();
    for character in key.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let folded = fold(&spaced);
    let words = folded.split(|character: char| !character.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
