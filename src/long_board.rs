//! Any word under any rules, for the games that do not fit a [`Board`](crate::board::Board).

use alloc::vec::Vec;

use crate::{Letter, Outcome, Rules, Word};

const HIDDEN: u8 = b'_';
/// In place of a key, for a character that shows.
const SHOWN: char = '\0';

#[derive(Clone, Debug)]
pub(crate) struct LongBoard {
    /// For each character of the word, the key that reveals it.
    keys: Vec<char>,
    hidden: usize,
    /// Sorted.
    tried: Vec<Letter>,
    /// As UTF-8.
    mask: Vec<u8>,
}

impl LongBoard {
    pub(crate) fn new(word: &Word, rules: Rules) -> Self {
        let key = |character| {
            Letter::in_word(character).map_or(SHOWN, |letter| rules.key(letter).as_char())
        };
        let mut keys = Vec::with_capacity(word.as_str().len());
        keys.extend(word.as_str().chars().map(key));
        let mut board = Self {
            hidden: keys.iter().filter(|key| **key != SHOWN).count(),
            mask: alloc::vec![HIDDEN; keys.len()],
            tried: Vec::with_capacity(16),
            keys,
        };
        board.draw(word);
        board
    }

    /// `None` for a repeat.
    pub(crate) fn guess(&mut self, key: Letter, word: &Word) -> Option<Outcome> {
        self.tried
            .insert(self.tried.binary_search(&key).err()?, key);
        let before = self.hidden;
        for place in &mut self.keys {
            let is_found = *place == key.as_char();
            self.hidden -= usize::from(is_found);
            *place = if is_found { SHOWN } else { *place };
        }
        if self.hidden == before {
            return Some(Outcome::Miss);
        }
        self.draw(word);
        Some(Outcome::Hit)
    }

    pub(crate) fn reveal_all(&mut self, word: &Word) {
        self.keys.fill(SHOWN);
        self.hidden = 0;
        self.draw(word);
    }

    pub(crate) fn is_revealed(&self) -> bool {
        self.hidden == 0
    }

    pub(crate) fn mask(&self) -> &[u8] {
        &self.mask
    }

    fn draw(&mut self, word: &Word) {
        let word = word.as_str();
        // Where every character is one byte, none moves, and the loop has no branch.
        if word.len() == self.keys.len() {
            for ((place, byte), key) in self.mask.iter_mut().zip(word.bytes()).zip(&self.keys) {
                *place = if *key == SHOWN { byte } else { HIDDEN };
            }
            return;
        }
        self.mask.clear();
        for (character, key) in word.chars().zip(&self.keys) {
            match *key {
                SHOWN => self.mask.extend(character.encode_utf8(&mut [0; 4]).bytes()),
                _ => self.mask.push(HIDDEN),
            }
        }
    }
}
