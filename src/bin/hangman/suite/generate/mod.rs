//! Valid test inputs, made from a seed.

mod case;
mod generator;
mod player;

use std::path::Path;

use hangman_core::{Letter, LetterError, Problem, Word};

use crate::input::data_file::{DataError, DataFile};
use crate::input::lines::LINE_LIMIT;
use crate::input::word_list::{self, WordList};
pub use case::{Case, input_of, is_token};
pub use generator::{CASES_PER_ROUND, Generator};

/// The words that can be played under a problem.
pub struct Vocabulary {
    problem: Problem,
    /// Short and a-z only, so that no program fails for its console's encoding.
    plain: Vec<Word>,
    chosen: Option<WordList>,
}

impl Vocabulary {
    pub fn new(chosen: Option<&Path>, problem: &Problem) -> Result<Self, DataError> {
        // One letter draws a warning, and lower case can make a word outgrow a line.
        let is_usable = |word: &Word| {
            word.letters().nth(1).is_some()
                && word.as_str().len() <= LINE_LIMIT
                && !is_token(word.as_str(), problem)
        };
        let from_file = |path: &Path| word_list::parse(&DataFile::read(path)?, is_usable);
        let plain = word_list::parse(&DataFile::built_in(include_str!("words.txt")), is_usable)?;
        Ok(Self {
            problem: problem.clone(),
            plain: (0..plain.count())
                .filter_map(|index| plain.word(index))
                .collect(),
            chosen: chosen.map(from_file).transpose()?,
        })
    }
}

/// Twenty cases. The statement says nothing of guesses that are no letter, so only a `pedantic`
/// round keeps them.
pub fn round(vocabulary: &Vocabulary, seed: u64, pedantic: bool) -> Vec<Case> {
    let mut cases: Vec<_> = Generator::new(vocabulary, seed, CASES_PER_ROUND).collect();
    for case in &mut cases {
        case.guesses
            .retain(|guess| pedantic || guess.parse::<Letter>() != Err(LetterError::NotALetter));
    }
    cases
}
