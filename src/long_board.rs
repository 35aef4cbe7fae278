//! Any word under any rules, for the games that do not fit a [`Board`](crate::board::Board).

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use crate::{Letter, Outcome, Rules, Word};

#[derive(Clone, Debug)]
pub(crate) struct LongBoard {
    /// For each character of the word, the key that reveals it while it is hidden.
    hidden: Vec<Option<Letter>>,
    tried: BTreeSet<Letter>,
    mask: String,
}

impl LongBoard {
    pub(crate) fn new(word: &Word, rules: Rules) -> Self {
        let key = |character| Letter::in_word(character).map(|letter| rules.key(letter));
        let mut board = Self {
            hidden: word.as_str().chars().map(key).collect(),
            tried: BTreeSet::new(),
            mask: String::with_capacity(word.as_str().len()),
        };
        board.draw(word);
        board
    }

    /// `None` for a repeat.
    pub(crate) fn guess(&mut self, key: Letter, word: &Word) -> Option<Outcome> {
        if !self.tried.insert(key) {
            return None;
        }
        let mut outcome = Outcome::Miss;
        for place in self.hidden.iter_mut().filter(|place| **place == Some(key)) {
            (*place, outcome) = (None, Outcome::Hit);
        }
        if outcome == Outcome::Hit {
            self.draw(word);
        }
        Some(outcome)
    }

    pub(crate) fn reveal_all(&mut self, word: &Word) {
        self.hidden.fill(None);
        self.draw(word);
    }

    pub(crate) fn is_revealed(&self) -> bool {
        self.hidden.iter().all(Option::is_none)
    }

    pub(crate) fn mask(&self) -> &str {
        &self.mask
    }

    fn draw(&mut self, word: &Word) {
        let places = word.as_str().chars().zip(&self.hidden);
        self.mask.clear();
        self.mask
            .extend(places.map(|(character, key)| key.map_or(character, |_| '_')));
    }
}
