//! The word as the player sees it, kept as UTF-8 that is ready to print.
//!
//! It is stored in 16-byte blocks. Revealing an ASCII letter is then one vector compare and blend
//! a block, and printing is a copy of fixed size, with no branch that depends on the letters.

use alloc::vec::Vec;
use core::array;

use crate::{Letter, Word};

const BLOCK: usize = 16;
const HIDDEN: u8 = b'_';

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    shown: [u8; BLOCK],
    /// The ASCII letter that each `_` of `shown` stands for; elsewhere, no such letter.
    behind: [u8; BLOCK],
}

impl Block {
    #[inline]
    fn reveal(&mut self, letter: u8) {
        let Self { shown, behind } = *self;
        self.shown = array::from_fn(|at| {
            if behind[at] == letter {
                letter
            } else {
                shown[at]
            }
        });
    }
}

/// Most words fit the first block, which needs no loop and no pointer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mask {
    first: Block,
    rest: Vec<Block>,
    length: usize,
}

impl Mask {
    /// Lays the mask out anew, with `_` for each letter that `hides` picks.
    #[inline]
    pub(crate) fn draw(&mut self, word: &Word, mut hides: impl FnMut(Letter) -> bool) {
        self.first = Block::default();
        self.rest.clear();
        let mut length = 0;
        let mut push = |shown, behind| {
            let block = self.block_of(length);
            block.shown[length % BLOCK] = shown;
            block.behind[length % BLOCK] = behind;
            length += 1;
        };
        for character in word.as_str().chars() {
            if Letter::in_word(character).is_some_and(&mut hides) {
                push(HIDDEN, u8::try_from(character).unwrap_or(0));
            } else {
                for byte in character.encode_utf8(&mut [0; 4]).bytes() {
                    push(byte, 0);
                }
            }
        }
        self.length = length;
    }

    /// Draws the mask with every letter hidden, and shows each to `visit`, some more than once.
    #[inline]
    pub(crate) fn hide_all(&mut self, word: &Word, mut visit: impl FnMut(Letter)) {
        // A short word of a-z is its own `behind`, byte for byte.
        let bytes = word.as_str().as_bytes();
        self.first = Block {
            shown: [HIDDEN; BLOCK],
            behind: [0; BLOCK],
        };
        self.rest.clear();
        let mut copied = 0;
        for (behind, &byte) in self.first.behind.iter_mut().zip(bytes) {
            let Some(letter) = Letter::from_lower_ascii(byte) else {
                break;
            };
            visit(letter);
            *behind = byte;
            copied += 1;
        }
        self.length = copied;
        if copied < bytes.len() {
            self.draw(word, |letter| {
                visit(letter);
                true
            });
        }
    }

    /// Positions are asked for in order, so one new block is always enough.
    #[inline]
    fn block_of(&mut self, position: usize) -> &mut Block {
        let Some(index) = (position / BLOCK).checked_sub(1) else {
            return &mut self.first;
        };
        if index == self.rest.len() {
            self.rest.push(Block::default());
        }
        &mut self.rest[index]
    }

    /// An ASCII letter is as wide as its `_`, so it is revealed in place.
    #[inline]
    pub(crate) fn reveal_ascii(&mut self, letter: u8) {
        self.first.reveal(letter);
        for block in &mut self.rest {
            block.reveal(letter);
        }
    }

    #[inline]
    pub(crate) fn append_to(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.length;
        out.extend_from_slice(&self.first.shown);
        for block in &self.rest {
            out.extend_from_slice(&block.shown);
        }
        out.truncate(end);
    }
}
