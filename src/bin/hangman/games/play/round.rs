//! One game of one player: typed text in, moves on the library's `Game` out.

use hangman_core::{Game, Letter, LetterError, Outcome, Word};

use super::attempts::Attempts;
use super::deck::Card;

const ASK_FOR_HINT: &str = "?";

pub struct Round<'a> {
    pub player: &'a str,
    pub attempts: Attempts,
    pub game: Game,
    pub hint: Option<String>,
    pub last_guess: Option<Guess>,
}

/// What a typed line turned out to be. Without an outcome it was a repeat.
pub enum Guess {
    Letter(Letter, Option<Outcome>),
    Word(Word, Option<Outcome>),
    Hint,
    Empty,
    Neither,
}

impl<'a> Round<'a> {
    pub fn new(player: &'a str, card: Card, attempts: Attempts) -> Self {
        let game = Game::new(card.word, attempts.rules());
        Self {
            player,
            attempts,
            game,
            hint: card.hint,
            last_guess: None,
        }
    }

    pub fn guess(&mut self, text: &str) {
        self.last_guess = Some(match (text.parse::<Letter>(), text.parse::<Word>()) {
            (Ok(letter), _) => Guess::Letter(letter, self.game.guess(letter).ok()),
            // One letter beside a mark is more likely a slip of the finger than a word.
            (Err(error), Ok(word))
                if error == LetterError::SeveralLetters || word == *self.game.word() =>
            {
                let outcome = self.game.guess_word(&word).ok();
                Guess::Word(word, outcome)
            }
            _ if text == ASK_FOR_HINT => Guess::Hint,
            _ if text.is_empty() => Guess::Empty,
            _ => Guess::Neither,
        });
    }
}
