//! Users' text made safe to print, so that it stays text on a terminal.

use alloc::string::String;
use unicode_normalization::char::is_combining_mark;

const EXCERPT_LENGTH: usize = 40;

/// Text with its control characters and invisible characters written as escapes.
///
/// ```
/// assert_eq!(hangman_core::escape("d'ahir\t\u{1b}[2J"), r"d'ahir\t\u{1b}[2J");
/// ```
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\'' | '"' | '\\' => escaped.push(character),
            // An accent is text where it has something to sit on.
            _ if is_combining_mark(character) && !escaped.is_empty() => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// The start of a text, [escaped](escape), as the judge's messages quote it.
/// A cut is marked with `...`.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((cut, _)) => escape(&text[..cut]) + "...",
        None => escape(text),
    }
}
