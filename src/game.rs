//! The one state machine. The judge, the generator and the terminal game all drive it.

use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::mem;

use crate::{Gallows, Letter, Rules, Word, fold, letter_set::LetterSet, mask::Mask};

/// One game of hangman. A move that is refused changes nothing.
#[derive(Clone, Debug)]
pub struct Game {
    word: Word,
    rules: Rules,
    mask: Mask,
    // These three hold keys: what is left of a guess once the rules have folded it.
    hidden: LetterSet,
    tried: LetterSet,
    tried_words: BTreeSet<String>,
    turns: u32,
    misses: u32,
    status: Status,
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
        let mut game = Self {
            word,
            rules,
            mask: Mask::default(),
            hidden: LetterSet::default(),
            tried: LetterSet::default(),
            tried_words: BTreeSet::new(),
            turns: 0,
            misses: 0,
            status: Status::Playing,
        };
        game.reset();
        game
    }

    /// Starts over with another word, without allocating, and hands back the old one.
    #[inline]
    pub(crate) fn restart(&mut self, word: Word) -> Word {
        let old = mem::replace(&mut self.word, word);
        self.reset();
        old
    }

    #[inline]
    fn reset(&mut self) {
        (self.turns, self.misses, self.status) = (0, 0, Status::Playing);
        self.hidden.clear();
        self.tried.clear();
        if !self.tried_words.is_empty() {
            self.tried_words.clear();
        }
        self.mask.hide_all(&self.word, |letter| {
            self.hidden.insert(self.rules.key(letter));
        });
    }

    /// Guesses a letter. A hit reveals every occurrence.
    #[inline(always)]
    pub fn guess(&mut self, letter: Letter) -> Result<Outcome, MoveError> {
        self.ensure_playing()?;
        let key = self.rules.key(letter);
        if !self.tried.insert(key) {
            return Err(MoveError::Repeated);
        }
        let is_hit = self.hidden.remove(key);
        if key.as_char().is_ascii() && !self.rules.folds_accents() {
            // Done on a miss too: it is cheaper than a branch that cannot be predicted.
            self.mask.reveal_ascii(key.as_char() as u8);
        } else if is_hit {
            self.redraw();
        }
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
            self.hidden.clear();
            self.redraw();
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

    /// The word with `_` for each hidden letter.
    pub fn mask(&self) -> String {
        let mut bytes = Vec::new();
        self.append_mask(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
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

    #[inline]
    pub(crate) fn append_mask(&self, out: &mut Vec<u8>) {
        self.mask.append_to(out);
    }

    #[inline]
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

    fn redraw(&mut self) {
        let is_hidden = |letter| self.hidden.contains(self.rules.key(letter));
        self.mask.draw(&self.word, is_hidden);
    }

    #[inline(always)]
    fn end_turn(&mut self, is_hit: bool) -> Outcome {
        self.turns += 1;
        self.misses += u32::from(!is_hit);
        if self.hidden.is_empty() {
            self.status = Status::Won;
        } else if self.rules.are_exhausted(self.misses, self.turns) {
            self.status = Status::Lost;
        }
        if is_hit { Outcome::Hit } else { Outcome::Miss }
    }
}
