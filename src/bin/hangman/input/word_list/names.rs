//! What the columns of a table, and the keys of JSON, are called.

use hangman_core::{fold, is_padding};

const WORDS: [&str; 8] = [
    "palabra", "palabras", "paraula", "paraules", "mot", "mots", "word", "words",
];
/// A hint proper is better than a category.
const HINTS: [&[&str]; 2] = [
    &["pista", "pistas", "pistes", "hint", "hints"],
    &["categoria", "categorias", "categories", "category"],
];
const LONGEST: usize = 32;

fn is_among(name: &str, names: &[&str]) -> bool {
    name.len() <= LONGEST && names.contains(&fold(name.trim_matches(is_padding)).as_str())
}

pub fn is_word_column(name: &str) -> bool {
    is_among(name, &WORDS)
}

/// How good a column of this name is for hints, if at all. The lowest rank is taken.
pub fn hint_rank(name: &str) -> Option<usize> {
    HINTS.iter().position(|names| is_among(name, names))
}
