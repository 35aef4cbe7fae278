//! One letter, in normal form by construction, and a set of them.

use alloc::{collections::BTreeSet, string::String};
use core::{fmt, mem, str::FromStr};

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

    #[inline]
    fn from_str(text: &str) -> Result<Self, LetterError> {
        match text.as_bytes() {
            [byte] if byte.is_ascii_alphabetic() => Ok(Self(byte.to_ascii_lowercase().into())),
            _ => parse_any(text),
        }
    }
}

fn parse_any(text: &str) -> Result<Letter, LetterError> {
    let mut characters = text.chars();
    if let (Some(only @ ..='ÿ'), None) = (characters.next(), characters.next()) {
        // Latin-1 needs no composing and no respelling.
        return Letter::from_normal(lower(only)).ok_or(LetterError::NotALetter);
    }
    let mut normal = String::new();
    normalize_into(text, &mut normal);
    let mut letters = normal.chars().filter_map(Letter::from_normal);
    match (letters.next(), letters.next()) {
        (Some(_), Some(_)) => Err(LetterError::SeveralLetters),
        (Some(letter), None) if letter.0.len_utf8() == normal.len() => Ok(letter),
        _ => Err(LetterError::NotALetter),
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

/// A set of letters that allocates nothing for Latin-1.
#[derive(Clone, Debug)]
pub(crate) struct LetterSet {
    latin: [bool; 256],
    others: BTreeSet<Letter>,
    count: usize,
}

impl Default for LetterSet {
    fn default() -> Self {
        Self {
            latin: [false; 256],
            others: BTreeSet::new(),
            count: 0,
        }
    }
}

impl LetterSet {
    #[inline]
    pub(crate) fn contains(&self, letter: Letter) -> bool {
        match self.latin.get(letter.0 as usize) {
            Some(is_there) => *is_there,
            None => self.others.contains(&letter),
        }
    }

    /// Returns whether the letter is new.
    #[inline]
    pub(crate) fn insert(&mut self, letter: Letter) -> bool {
        let is_new = match self.latin.get_mut(letter.0 as usize) {
            Some(is_there) => !mem::replace(is_there, true),
            None => self.others.insert(letter),
        };
        self.count += usize::from(is_new);
        is_new
    }

    /// Returns whether the letter was there.
    #[inline]
    pub(crate) fn remove(&mut self, letter: Letter) -> bool {
        let was_there = match self.latin.get_mut(letter.0 as usize) {
            Some(is_there) => mem::replace(is_there, false),
            None => self.others.remove(&letter),
        };
        self.count -= usize::from(was_there);
        was_there
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }
}
