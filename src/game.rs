//! The state machine: one game of hangman, from its word to its end.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use crate::letter::LetterSet;
use crate::{Gallows, Letter, Rules, Word, fold};

const HIDDEN: u8 = b'_';

/// One game of hangman. A move that is refused changes nothing.
#[derive(Clone, Debug)]
pub struct Game {
    word: Word,
    rules: Rules,
    board: Board,
    tried_keys: LetterSet,
    turns: u32,
    misses: u32,
    status: Status,
    tried_letters: Vec<Letter>,
    /// Spelt as the rules compare them.
    tried_words: BTreeSet<String>,
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It takes more guesses.
    Playing,
    /// No letter is hidden.
    Won,
    /// A limit of its [`Rules`] was reached.
    Lost,
    /// The player gave up.
    Surrendered,
}

/// What an accepted guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It revealed something.
    Hit,
    /// It revealed nothing.
    Miss,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// This letter or word was tried before.
    #[error("that guess was tried before")]
    Repeated,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Game {
    /// Starts a game with every letter hidden and every mark shown.
    pub fn new(word: Word, rules: Rules) -> Self {
        let mut board = Board::default();
        board.hide(&word, rules);
        Self {
            word,
            rules,
            board,
            tried_keys: LetterSet::default(),
            turns: 0,
            misses: 0,
            status: Status::Playing,
            tried_letters: Vec::new(),
            tried_words: BTreeSet::new(),
        }
    }

    /// Starts over with another word, in the memory of the game before.
    pub(crate) fn restart(&mut self, word: Word) {
        self.board.hide(&word, self.rules);
        self.word = word;
        self.turns = 0;
        self.misses = 0;
        self.status = Status::Playing;
        self.tried_letters.clear();
        self.tried_keys.clear();
        self.tried_words.clear();
    }

    /// Guesses a letter. A hit reveals every occurrence.
    #[inline]
    pub fn guess(&mut self, letter: Letter) -> Result<Outcome, MoveError> {
        self.ensure_playing()?;
        let key = self.rules.key(letter);
        if !self.tried_keys.insert(key) {
            return Err(MoveError::Repeated);
        }
        self.tried_letters.push(letter);
        let is_hit = self.board.reveal(key, &self.word, self.rules);
        Ok(self.end_turn(is_hit))
    }

    /// Guesses the whole word. The right one wins; a wrong one is one miss and reveals nothing.
    pub fn guess_word(&mut self, word: &Word) -> Result<Outcome, MoveError> {
        self.ensure_playing()?;
        let key = self.word_key(word);
        let is_hit = key == self.word_key(&self.word);
        if !self.tried_words.insert(key) {
            return Err(MoveError::Repeated);
        }
        if is_hit {
            self.board.reveal_all(&self.word);
        }
        Ok(self.end_turn(is_hit))
    }

    /// Gives up. It costs no turn and reveals nothing.
    pub fn surrender(&mut self) -> Result<(), MoveError> {
        self.ensure_playing()?;
        self.status = Status::Surrendered;
        Ok(())
    }

    /// The secret word.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The letters that were accepted as guesses, in their order.
    pub fn tried_letters(&self) -> &[Letter] {
        &self.tried_letters
    }

    /// The word with `_` for each hidden letter.
    pub fn mask(&self) -> String {
        String::from_utf8_lossy(&self.board.mask).into_owned()
    }

    pub(crate) fn mask_bytes(&self) -> &[u8] {
        &self.board.mask
    }

    /// Whether the game goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The accepted guesses so far: hits and misses.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The guesses that hit, however many positions each revealed.
    pub fn hits(&self) -> u32 {
        self.turns - self.misses
    }

    /// The guesses that missed.
    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// The figure in proportion to the misses, rounded up. Only a lost game has all of it.
    pub fn gallows(&self) -> Gallows {
        match self.status {
            Status::Lost => Gallows::COMPLETE,
            _ => Gallows::in_proportion(self.misses, self.rules.fatal_misses()),
        }
    }

    fn ensure_playing(&self) -> Result<(), MoveError> {
        match self.status {
            Status::Playing => Ok(()),
            _ => Err(MoveError::GameOver),
        }
    }

    fn word_key(&self, word: &Word) -> String {
        if self.rules.folds_accents() {
            fold(word.as_str())
        } else {
            word.as_str().into()
        }
    }

    fn end_turn(&mut self, is_hit: bool) -> Outcome {
        self.misses += u32::from(!is_hit);
        self.turns += 1;
        self.status = self
            .rules
            .status(self.board.hidden.is_empty(), self.misses, self.turns);
        if is_hit { Outcome::Hit } else { Outcome::Miss }
    }
}

/// Which letters of a word show.
#[derive(Clone, Debug, Default)]
struct Board {
    /// The [keys](Rules::key) of the letters that do not show yet.
    hidden: LetterSet,
    /// The word as it shows, in UTF-8.
    mask: Vec<u8>,
    is_ascii: bool,
}

impl Board {
    fn hide(&mut self, word: &Word, rules: Rules) {
        self.is_ascii = word.as_str().is_ascii();
        self.hidden.clear();
        self.mask.clear();
        for character in word.as_str().chars() {
            match Letter::in_word(character) {
                Some(letter) => {
                    self.hidden.insert(rules.key(letter));
                    self.mask.push(HIDDEN);
                }
                None => self.show(character),
            }
        }
    }

    /// Shows every letter with this key, and returns whether there was one.
    #[inline]
    fn reveal(&mut self, key: Letter, word: &Word, rules: Rules) -> bool {
        if !self.hidden.remove(key) {
            return false;
        }
        if self.is_ascii {
            // Each letter is one byte, so the mask changes in place. An `if` would be mispredicted.
            for (shown, byte) in self.mask.iter_mut().zip(word.as_str().bytes()) {
                let is_guessed = char::from(byte) == key.as_char();
                *shown = [*shown, byte][usize::from(is_guessed)];
            }
        } else {
            self.redraw(word, rules);
        }
        true
    }

    fn reveal_all(&mut self, word: &Word) {
        self.hidden.clear();
        self.mask = word.as_str().into();
    }

    fn redraw(&mut self, word: &Word, rules: Rules) {
        self.mask.clear();
        for character in word.as_str().chars() {
            match Letter::in_word(character) {
                Some(letter) if self.hidden.contains(rules.key(letter)) => self.mask.push(HIDDEN),
                _ => self.show(character),
            }
        }
    }

    fn show(&mut self, character: char) {
        self.mask.extend(character.encode_utf8(&mut [0; 4]).bytes());
    }
}
