//! One letter, in normal form by construction.

use alloc::string::String;
use core::{fmt, str::FromStr};

use crate::text::{is_mark, lower, normalize_into, plain_vowel};

/// One alphabetic character, in Unicode NFC and lower case.
///
/// ```
/// use hangman_core::Letter;
///
/// assert_eq!(Letter::try_from('À'), "a\u{300}".parse());
/// assert!("ab".parse::<Letter>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(char);

/// Why a text is no [`Letter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LetterError {
    /// It holds two letters or more.
    #[error("expected one letter, found several")]
    SeveralLetters,
    /// It holds no letter, or one with something beside it.
    #[error("expected one letter and nothing else")]
    NotALetter,
}

impl Letter {
    /// The letter as a lower-case character.
    pub fn as_char(self) -> char {
        self.0
    }

    /// `character` must be in normal form already.
    #[inline]
    pub(crate) fn from_normal(character: char) -> Option<Self> {
        // The range spares the commonest accents a search of Unicode's tables.
        let is_letter = matches!(character, 'a'..='z' | 'à'..='ö') || character.is_alphabetic();
        is_letter.then_some(Self(character))
    }

    /// `character` must come from a [`Word`](crate::Word), where all but the marks are letters.
    #[inline]
    pub(crate) fn in_word(character: char) -> Option<Self> {
        (!is_mark(character)).then_some(Self(character))
    }

    pub(crate) fn without_accent(self) -> Self {
        Self(plain_vowel(self.0))
    }
}

impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        let mut characters = text.chars();
        if let (Some(only @ ..='ÿ'), None) = (characters.next(), characters.next()) {
            // Latin-1 needs no composing and no respelling.
            return Self::from_normal(lower(only)).ok_or(LetterError::NotALetter);
        }
        let mut normal = String::new();
        normalize_into(text, &mut normal);
        let mut letters = normal.chars().filter_map(Self::from_normal);
        match (letters.next(), letters.next()) {
            (Some(_), Some(_)) => Err(LetterError::SeveralLetters),
            (Some(letter), None) if letter.0.len_utf8() == normal.len() => Ok(letter),
            _ => Err(LetterError::NotALetter),
        }
    }
}

impl TryFrom<char> for Letter {
    type Error = LetterError;

    fn try_from(character: char) -> Result<Self, LetterError> {
        character.encode_utf8(&mut [0; 4]).parse()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
