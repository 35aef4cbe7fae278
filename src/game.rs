//! The one state machine. The judge, the generator and the terminal game all drive it.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use crate::board::{Board, Code, WORD_BUFFER};
use crate::long_board::LongBoard;
use crate::{Gallows, Letter, Rules, Word, fold};

/// One game of hangman. A move that is refused changes nothing.
#[derive(Clone, Debug)]
pub struct Game {
    word: Word,
    rules: Rules,
    layout: Layout,
    turns: u32,
    misses: u32,
    status: Status,
    tried_letters: Vec<Letter>,
    /// As the rules fold them.
    tried_words: BTreeSet<String>,
}

#[derive(Clone, Debug)]
enum Layout {
    Short(Board),
    Long(LongBoard),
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
        let short = Board::of(&word).filter(|_| !rules.folds_accents());
        Self {
            layout: short.map_or_else(|| Layout::Long(LongBoard::new(&word, rules)), Layout::Short),
            word,
            rules,
            turns: 0,
            misses: 0,
            status: Status::Playing,
            tried_letters: Vec::with_capacity(16),
            tried_words: BTreeSet::new(),
        }
    }

    /// Guesses a letter. A hit reveals every occurrence.
    pub fn guess(&mut self, letter: Letter) -> Result<Outcome, MoveError> {
        self.ensure_playing()?;
        let outcome = match (&mut self.layout, Code::of(letter)) {
            (Layout::Long(board), _) => board.guess(self.rules.key(letter), &self.word),
            (Layout::Short(board), Some(code)) => board.guess(code),
            // A short board holds no such letter.
            (Layout::Short(_), None) => {
                (!self.tried_letters.contains(&letter)).then_some(Outcome::Miss)
            }
        };
        let outcome = outcome.ok_or(MoveError::Repeated)?;
        self.tried_letters.push(letter);
        Ok(self.end_turn(outcome))
    }

    /// Guesses the whole word. The right one wins; a wrong one is one miss and reveals nothing.
    pub fn guess_word(&mut self, word: &Word) -> Result<Outcome, MoveError> {
        self.ensure_playing()?;
        let key = self.word_key(word);
        let is_hit = key == self.word_key(&self.word);
        if !self.tried_words.insert(key) {
            return Err(MoveError::Repeated);
        }
        match &mut self.layout {
            _ if !is_hit => return Ok(self.end_turn(Outcome::Miss)),
            Layout::Short(board) => board.reveal_all(),
            Layout::Long(board) => board.reveal_all(&self.word),
        }
        Ok(self.end_turn(Outcome::Hit))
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

    pub(crate) fn append_mask(&self, out: &mut Vec<u8>) {
        match &self.layout {
            Layout::Short(board) => {
                let mut buffer = [0; WORD_BUFFER];
                let size = board.write_mask(&mut buffer);
                out.extend_from_slice(&buffer[..size]);
            }
            Layout::Long(board) => out.extend_from_slice(board.mask()),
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

    fn end_turn(&mut self, outcome: Outcome) -> Outcome {
        let is_revealed = match &self.layout {
            Layout::Short(board) => board.is_revealed(),
            Layout::Long(board) => board.is_revealed(),
        };
        self.turns += 1;
        self.misses += u32::from(outcome == Outcome::Miss);
        self.status = self.rules.status(is_revealed, self.misses, self.turns);
        outcome
    }
}
