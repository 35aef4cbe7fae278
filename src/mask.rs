//! The word as the player sees it, kept as UTF-8 that is ready to print.
//!
//! It is stored in 16-byte blocks. Revealing an ASCII letter is then one vector compare and blend
//! a block, and printing is a copy of fixed size, with no branch that depends on the letters.

use alloc::vec::Vec;

use crate::{Letter, Word};

const BLOCK: usize = 16;
const HIDDEN: u8 = b'_';

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    shown: [u8; BLOCK],
    /// The ASCII letter that each `_` of `shown` stands for; elsewhere, no such letter.
    behind: [u8; BLOCK],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Mask {
    blocks: Vec<Block>,
    length: usize,
}

impl Mask {
    /// Lays the mask out anew, with `_` for each letter that `hides` picks.
    #[inline]
    pub(crate) fn draw(&mut self, word: &Word, mut hides: impl FnMut(Letter) -> bool) {
        self.blocks.clear();
        self.length = 0;
        for character in word.as_str().chars() {
            if Letter::from_normal(character).is_some_and(&mut hides) {
                self.push(HIDDEN, u8::try_from(character).unwrap_or(0));
            } else {
                for byte in character.encode_utf8(&mut [0; 4]).bytes() {
                    self.push(byte, 0);
                }
            }
        }
    }

    #[inline]
    fn push(&mut self, shown: u8, behind: u8) {
        let at = self.length % BLOCK;
        if at == 0 {
            self.blocks.push(Block::default());
        }
        if let Some(block) = self.blocks.last_mut() {
            block.shown[at] = shown;
            block.behind[at] = behind;
        }
        self.length += 1;
    }

    /// An ASCII letter is as wide as its `_`, so it is revealed in place.
    #[inline]
    pub(crate) fn reveal_ascii(&mut self, letter: u8) {
        for block in &mut self.blocks {
            let Block { shown, behind } = *block;
            block.shown = core::array::from_fn(|at| {
                if behind[at] == letter {
                    letter
                } else {
                    shown[at]
                }
            });
        }
    }

    #[inline]
    pub(crate) fn append_to(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.length;
        for block in &self.blocks {
            out.extend_from_slice(&block.shown);
        }
        out.truncate(end);
    }
}
