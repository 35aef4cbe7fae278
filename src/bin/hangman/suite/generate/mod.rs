//! Valid test inputs, made from a seed.

mod generator;
mod player;

use anyhow::Result;
use hangman_core::{Game, Letter, LetterError, Problem, Status, Word};

use crate::input::data_file::DataFile;
use crate::input::lines::LINE_LIMIT;
use crate::input::word_list::{self, WordList};
pub use generator::{CASES_PER_ROUND, Generator};

/// The words that can be played under a problem.
pub struct Vocabulary {
    problem: Problem,
    /// The built-in words are short and a-z only, so that no program fails for its console's encoding.
    plain: Vec<Word>,
    chosen: Option<WordList>,
}

impl Vocabulary {
    pub fn new(chosen: Option<&DataFile>, problem: &Problem) -> Result<Self> {
        // The judge warns of a word of one letter. A word in lower case may be longer than the
        // limit on a line.
        let is_usable = |word: &Word| {
            word.letters().nth(1).is_some()
                && word.as_str().len() <= LINE_LIMIT
                && !is_token(word.as_str(), problem)
        };
        let plain = word_list::parse(&DataFile::built_in(include_str!("words.txt")), is_usable)?;
        Ok(Self {
            problem: problem.clone(),
            plain: (0..plain.count())
                .filter_map(|index| plain.word(index))
                .collect(),
            chosen: chosen
                .map(|file| word_list::parse(file, is_usable))
                .transpose()?,
        })
    }
}

/// The cases of one round. The statement says nothing of guesses that are no letter, so only a
/// `pedantic` round keeps them.
pub fn round(vocabulary: &Vocabulary, seed: u64, pedantic: bool) -> Vec<Case> {
    let mut cases: Vec<_> = Generator::new(vocabulary, seed, CASES_PER_ROUND).collect();
    for case in &mut cases {
        case.guesses
            .retain(|guess| pedantic || guess.parse::<Letter>() != Err(LetterError::NotALetter));
    }
    cases
}

/// One case of a test input, valid whichever of its guesses are taken away.
#[derive(Clone)]
pub struct Case {
    pub word: Word,
    /// The word as the input spells it.
    pub spelling: String,
    /// No guess comes after the game's end. Removing one cannot bring that end forward.
    pub guesses: Vec<String>,
}

impl Case {
    /// The lines of the input. A game that the guesses leave unfinished is given up.
    pub fn lines<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = &'a str> {
        let mut game = Game::new(self.word.clone(), problem.rules());
        for guess in &self.guesses {
            // What is no new letter is ignored, as in the judge.
            if let Ok(letter) = guess.parse() {
                let _ = game.guess(letter);
            }
        }
        let surrender = (game.status() == Status::Playing).then(|| problem.surrender());
        [&self.spelling]
            .into_iter()
            .chain(&self.guesses)
            .map(String::as_str)
            .chain(surrender)
    }

    pub fn append_to(&self, text: &mut String, problem: &Problem) {
        text.extend(self.lines(problem).flat_map(|line| [line, "\n"]));
    }
}

/// Whether a text is the surrender token, also in another letter case, which a
/// program that lower-cases its lines could not tell apart.
pub fn is_token(text: &str, problem: &Problem) -> bool {
    let token = problem.surrender();
    let is_same_word = || {
        token
            .parse::<Word>()
            .is_ok_and(|token| text.parse() == Ok(token))
    };
    text == token || (!token.contains(char::is_numeric) && is_same_word())
}

pub fn input_of(cases: &[Case], problem: &Problem) -> String {
    let mut text = format!("{}\n", cases.len());
    for case in cases {
        case.append_to(&mut text, problem);
    }
    text
}
