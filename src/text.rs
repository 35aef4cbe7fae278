//! The one normal form that letters and words are compared in.

use alloc::string::String;
use unicode_normalization::UnicodeNormalization;

/// Text below this character is in NFC already: the combining marks start here.
const FIRST_COMBINING: char = '\u{300}';

/// Whether a character means nothing at either end of a line: white space of any kind,
/// a zero-width space or a byte-order mark.
///
/// ```
/// assert_eq!("\u{feff} sol\u{a0}".trim_matches(hangman_core::is_padding), "sol");
/// ```
pub fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Text as it is compared under [accent folding](crate::Rules::with_accent_folding): in the
/// normal form of a [`Word`](crate::Word), with plain vowels. Any other character is kept.
///
/// ```
/// assert_eq!(hangman_core::fold("Pingüino del Año"), "pinguino del año");
/// ```
pub fn fold(text: &str) -> String {
    let mut normal = String::new();
    normalize_into(text, &mut normal);
    normal.chars().map(plain_vowel).collect()
}

/// Replaces `normal` with `text` in NFC and lower case, with one spelling for each mark.
pub(crate) fn normalize_into(text: &str, normal: &mut String) {
    normal.clear();
    if text.chars().all(|character| character < FIRST_COMBINING) {
        for next in text.chars() {
            respell(lower(next), normal);
        }
    } else {
        // Composed twice, because some letters have a composed form only in lower case.
        for next in text.nfc().map(lower).nfc() {
            respell(next, normal);
        }
    }
}

/// Only `İ` has a lower case of two characters, and the first is the `i` that it counts as.
#[inline]
pub(crate) fn lower(character: char) -> char {
    match character {
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        'ß'..='ÿ' => character,
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

#[inline]
fn respell(next: char, normal: &mut String) {
    match next {
        'ŀ' => normal.push_str("l·"),
        '’' | 'ʼ' => normal.push('\''),
        'l' if normal.ends_with("l.") || normal.ends_with("l•") => {
            normal.pop();
            normal.push_str("·l");
        }
        _ => normal.push(next),
    }
}

#[inline]
pub(crate) fn is_mark(character: char) -> bool {
    matches!(character, '·' | '-' | '\'')
}

pub(crate) fn plain_vowel(character: char) -> char {
    match character {
        'á' | 'à' | 'â' | 'ä' => 'a',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'í' | 'ì' | 'î' | 'ï' => 'i',
        'ó' | 'ò' | 'ô' | 'ö' => 'o',
        'ú' | 'ù' | 'û' | 'ü' => 'u',
        _ => character,
    }
}

/// A line without the [padding](is_padding) at its ends.
#[inline]
pub(crate) fn trim_padding(line: &str) -> &str {
    // Nearly every line has none, and two bytes tell that sooner than a search.
    let is_plain = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_plain(line.as_bytes().first()) && is_plain(line.as_bytes().last()) {
        line
    } else {
        line.trim_matches(is_padding)
    }
}
