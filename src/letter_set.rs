//! A set of letters. Those of western European languages fit one machine word, so a guess
//! costs a few bit operations; any other letter goes to a tree.

use alloc::collections::BTreeSet;

use crate::Letter;

#[derive(Clone, Debug, Default)]
pub(crate) struct LetterSet {
    latin: u64,
    others: BTreeSet<Letter>,
}

/// The bit of each of a-z and à-ÿ, and 0 for the rest of Latin-1.
static LATIN_BITS: [u64; 256] = {
    let mut bits = [0; 256];
    let mut offset = 0;
    while offset < 32 {
        bits['a' as usize + offset % 26] = 1 << (offset % 26);
        bits['à' as usize + offset] = 1 << (32 + offset);
        offset += 1;
    }
    bits
};

#[inline]
fn latin_bit(letter: Letter) -> Option<u64> {
    let bit = LATIN_BITS.get(letter.as_char() as usize);
    bit.copied().filter(|bit| *bit != 0)
}

/// Keeps the tree's code out of the callers, which are then small enough to inline.
#[cold]
#[inline(never)]
fn rarely<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl LetterSet {
    /// Returns whether the letter is new to the set.
    #[inline]
    pub(crate) fn insert(&mut self, letter: Letter) -> bool {
        let Some(bit) = latin_bit(letter) else {
            return rarely(move || self.others.insert(letter));
        };
        let is_new = self.latin & bit == 0;
        self.latin |= bit;
        is_new
    }

    /// Returns whether the letter was in the set.
    #[inline]
    pub(crate) fn remove(&mut self, letter: Letter) -> bool {
        let Some(bit) = latin_bit(letter) else {
            return rarely(move || self.others.remove(&letter));
        };
        let was_in = self.latin & bit != 0;
        self.latin &= !bit;
        was_in
    }

    #[inline]
    pub(crate) fn contains(&self, letter: Letter) -> bool {
        match latin_bit(letter) {
            Some(bit) => self.latin & bit != 0,
            None => rarely(move || self.others.contains(&letter)),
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
            rarely(|| self.others.clear());
        }
    }
}
