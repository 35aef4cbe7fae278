//! One game of one player: its word from the deck, its attempts, and typed text as moves on a `Game`.

use std::num::NonZeroU32;

use hangman_core::{Game, Letter, LetterError, Outcome, Rules, Status, Word};

use crate::input::word_list::WordList;
use crate::random::Random;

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

const DEFAULT_ATTEMPTS: u32 = 10;
const CLASSIC_ATTEMPTS: u32 = 6;

// How many attempts a game has, and what uses one.
#[derive(clap::Args, Clone, Copy)]
pub struct Attempts {
    /// Attempts a game, from 1 to 99 [default: 10, or 6 with --classic]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=99))]
    attempts: Option<u32>,
    /// Only misses use an attempt
    #[arg(long)]
    pub classic: bool,
}

impl Attempts {
    pub fn limit(self) -> u32 {
        let default = if self.classic {
            CLASSIC_ATTEMPTS
        } else {
            DEFAULT_ATTEMPTS
        };
        self.attempts.unwrap_or(default)
    }

    pub fn rules(self) -> Rules {
        let rules = Rules::new().with_accent_folding(true);
        let limit = NonZeroU32::new(self.limit()).unwrap_or(NonZeroU32::MIN);
        if self.classic {
            rules.with_miss_limit(limit)
        } else {
            rules.with_turn_limit(limit)
        }
    }

    /// The attempt being asked for, or the one on which the game ended.
    pub fn current(self, game: &Game) -> u32 {
        match game.status() {
            _ if self.classic => self.limit().min(game.misses() + 1),
            Status::Playing => game.turns() + 1,
            _ => game.turns(),
        }
    }
}

/// Words drawn at random, none twice until all were used.
pub struct Deck {
    words: WordList,
    /// Indices into the list.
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
            hint: self.words.hint(place as usize),
        })
    }
}
