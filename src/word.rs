//! A secret word, valid by construction.

use alloc::string::String;
use core::{fmt, str::FromStr};

use crate::{Letter, escape, text::is_mark, text::normalize_into};

/// Letters and the marks `·`, `-` and `'`, with at least one letter, in Unicode NFC and lower case.
///
/// `ŀ` is read as `l·`; `l.l` and `l•l` as `l·l`; `’` and `ʼ` as `'`.
///
/// ```
/// let word: hangman_core::Word = "COL.LEGI".parse()?;
/// assert_eq!(word.as_str(), "col·legi");
/// assert_eq!(word.letters().count(), 7);
/// # Ok::<(), hangman_core::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(String);

/// Why a text is no [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// It is empty, or holds only marks.
    #[error("a word needs at least one letter")]
    NoLetter,
    /// It holds this character, which is neither a letter nor a mark.
    #[error("a word holds only letters and the marks · - ', not {}", describe(*.0))]
    BadCharacter(char),
}

fn describe(character: char) -> String {
    if character == ' ' {
        return "a space".into();
    }
    let shown = escape(character.encode_utf8(&mut [0; 4]));
    alloc::format!("'{shown}' (U+{:04X})", u32::from(character))
}

impl Word {
    /// The word in its normal form.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its letters in order, repeats included and marks left out.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(Letter::in_word)
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Ok(Self(text.to_ascii_lowercase()));
        }
        let mut buffer = String::with_capacity(text.len());
        normalize_into(text, &mut buffer);
        let mut has_letter = false;
        for character in buffer.chars() {
            match Letter::from_normal(character) {
                Some(_) => has_letter = true,
                None if is_mark(character) => {}
                None => return Err(WordError::BadCharacter(character)),
            }
        }
        has_letter
            .then_some(Self(buffer))
            .ok_or(WordError::NoLetter)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
