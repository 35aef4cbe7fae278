//! Words drawn at random, none twice until all were used.

use hangman_core::Word;

use crate::input::word_list::WordList;
use crate::random::Random;

pub struct Deck {
    words: WordList,
    /// Places in the list.
    unused: Vec<u32>,
    used: Vec<u32>,
    random: Random,
}

pub struct Card {
    pub word: Word,
    pub hint: Option<String>,
}

impl Deck {
    pub fn new(words: WordList, random: Random) -> Self {
        Self {
            unused: (0..).take(words.count()).collect(),
            used: Vec::new(),
            words,
            random,
        }
    }

    /// `None` only if the deck never had a word.
    pub fn draw(&mut self) -> Option<Card> {
        if self.unused.is_empty() {
            std::mem::swap(&mut self.unused, &mut self.used);
        }
        let last = self.unused.len().checked_sub(1)?;
        let place = self.unused.swap_remove(self.random.below(last + 1));
        self.used.push(place);
        Some(Card {
            word: self.words.word(place as usize)?,
            hint: self.words.hint(place as usize).map(String::from),
        })
    }
}
