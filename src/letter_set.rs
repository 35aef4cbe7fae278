//! A set of letters. Those of western European languages fit one machine word, so a guess
//! costs a few bit operations; any other letter goes to a tree.

use alloc::collections::BTreeSet;

use crate::Letter;

#[derive(Clone, Debug, Default)]
pub(crate) struct LetterSet {
    latin: u64,
    others: BTreeSet<Letter>,
}

#[inline]
fn latin_bit(letter: Letter) -> Option<u64> {
    match u32::from(letter.as_char()) {
        // Bits 33 to 58 for a-z, and 0 to 31 for à-ÿ.
        code @ 0x61..=0x7a => Some(1 << (code - 0x40)),
        code @ 0xe0..=0xff => Some(1 << (code - 0xe0)),
        _ => None,
    }
}

impl LetterSet {
    /// Returns whether the letter is new to the set.
    #[inline]
    pub(crate) fn insert(&mut self, letter: Letter) -> bool {
        let Some(bit) = latin_bit(letter) else {
            return self.others.insert(letter);
        };
        let is_new = self.latin & bit == 0;
        self.latin |= bit;
        is_new
    }

    /// Returns whether the letter was in the set.
    #[inline]
    pub(crate) fn remove(&mut self, letter: Letter) -> bool {
        let Some(bit) = latin_bit(letter) else {
            return self.others.remove(&letter);
        };
        let was_in = self.latin & bit != 0;
        self.latin &= !bit;
        was_in
    }

    #[inline]
    pub(crate) fn contains(&self, letter: Letter) -> bool {
        match latin_bit(letter) {
            Some(bit) => self.latin & bit != 0,
            None => self.others.contains(&letter),
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.latin == 0 && self.others.is_empty()
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.latin = 0;
        if !self.others.is_empty() {
            self.others.clear();
        }
    }
}
