//! Words drawn at random, none twice until all were used.

use hangman_core::Word;

use crate::random::Random;

pub struct Deck {
    unused: Vec<Word>,
    used: Vec<Word>,
    random: Random,
}

impl Deck {
    pub fn new(words: Vec<Word>, random: Random) -> Self {
        Self {
            unused: words,
            used: Vec::new(),
            random,
        }
    }

    /// `None` only if the deck never had a word.
    pub fn draw(&mut self) -> Option<Word> {
        if self.unused.is_empty() {
            std::mem::swap(&mut self.unused, &mut self.used);
        }
        let last = self.unused.len().checked_sub(1)?;
        let word = self.unused.swap_remove(self.random.below(last + 1));
        self.used.push(word.clone());
        Some(word)
    }
}
