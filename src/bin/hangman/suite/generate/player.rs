//! Turns kinds of move into guess lines, by playing them on a real game.

use std::str::FromStr;

use hangman_core::{Game, Letter, Outcome, Problem, Status, Word};

use super::{Case, is_token};
use crate::input::lines::LINE_LIMIT;
use crate::random::Random;

#[derive(Clone, Copy)]
pub enum Move {
    Hit,
    CapitalHit,
    Miss,
    /// A miss, unless it would lose.
    SafeMiss,
    RepeatHit,
    RepeatMiss,
    SeveralLetters,
    NotALetter,
    /// Hits until the word is complete.
    Win,
}

pub struct Player<'a> {
    pub random: &'a mut Random,
    problem: &'a Problem,
    game: Game,
    case: Case,
    /// Untried letters in and out of the word, in the order in which they will be tried.
    right: Vec<Letter>,
    wrong: Vec<Letter>,
    hits: Vec<Letter>,
    misses: Vec<Letter>,
}

impl<'a> Player<'a> {
    pub fn new(
        word: &Word,
        is_capitalised: bool,
        problem: &'a Problem,
        random: &'a mut Random,
    ) -> Self {
        let mut right: Vec<_> = word.letters().collect();
        right.sort_unstable();
        right.dedup();
        let alphabet = ('a'..='z').filter_map(|letter| Letter::try_from(letter).ok());
        let mut wrong: Vec<_> = alphabet.filter(|letter| !right.contains(letter)).collect();
        random.shuffle(&mut right);
        random.shuffle(&mut wrong);
        let spelling = if is_capitalised {
            capitalised(word)
        } else {
            word.to_string()
        };
        Self {
            random,
            problem,
            game: Game::new(word.clone(), problem.rules()),
            case: Case {
                word: word.clone(),
                spelling,
                guesses: Vec::new(),
            },
            right,
            wrong,
            hits: Vec::new(),
            misses: Vec::new(),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// A move that the game has no room for is skipped.
    pub fn play(&mut self, kind: Move) {
        if !self.is_playing() {
            return;
        }
        let letter = match kind {
            Move::Hit | Move::CapitalHit => self.right.pop(),
            Move::SafeMiss if self.game.misses() + 1 == self.problem.misses() => None,
            Move::Miss | Move::SafeMiss => self.wrong.pop(),
            Move::RepeatHit => self.random.pick(&self.hits).copied(),
            Move::RepeatMiss => self.random.pick(&self.misses).copied(),
            Move::SeveralLetters => {
                // The guess starts with a new letter, so that a program that reads only the first
                // letter fails.
                let first = self.right.last().map_or('a', |letter| letter.as_char());
                return self
                    .add_ignored_guess(vec![format!("{first}x"), self.case.word.to_string()]);
            }
            Move::NotALetter => {
                return self.add_ignored_guess(["7", "0", "?", "-"].map(String::from).into());
            }
            Move::Win => {
                for _ in 0..self.right.len() {
                    self.play(Move::Hit);
                }
                return;
            }
        };
        let Some(letter) = letter else { return };
        match self.game.guess(letter) {
            Ok(Outcome::Hit) => self.hits.push(letter),
            Ok(Outcome::Miss) => self.misses.push(letter),
            Err(_) => {}
        }
        self.case.guesses.push(match kind {
            Move::CapitalHit => capitalised(&letter),
            _ => letter.to_string(),
        });
    }

    fn add_ignored_guess(&mut self, mut choices: Vec<String>) {
        choices.retain(|guess| !is_token(guess, self.problem));
        self.case
            .guesses
            .extend(self.random.pick(&choices).cloned());
    }

    pub fn finish(self) -> Case {
        self.case
    }
}

/// The text with a capital first, unless that would change its meaning, as `SS` for `ß` does.
fn capitalised<T: ToString + FromStr + PartialEq>(value: &T) -> String {
    let text = value.to_string();
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    let capital: String = first.chain(characters).collect();
    let reads_back = capital.parse().is_ok_and(|parsed: T| parsed == *value);
    if reads_back && capital.len() <= LINE_LIMIT {
        capital
    } else {
        text
    }
}
