//! Hangman as a pure state machine, and a judge that prints the transcript of JO-EL's problem.
//!
//! The crate is `no_std` with `alloc`: it never reads, prints or draws a random number.
//!
//! A [`Game`] is played under [`Rules`] that are chosen at run time:
//!
//! ```
//! use core::num::NonZeroU32;
//! use hangman_core::{Game, Outcome, Rules, Status};
//!
//! let rules = Rules::new()
//!     .with_miss_limit(NonZeroU32::try_from(6)?)
//!     .with_accent_folding(true);
//! let mut game = Game::new("Canción".parse()?, rules);
//!
//! assert_eq!(game.guess("o".parse()?)?, Outcome::Hit);
//! assert_eq!(game.guess("x".parse()?)?, Outcome::Miss);
//! assert_eq!(game.mask(), "_____ó_");
//! assert_eq!(game.gallows().to_string(), "+---+\n|   O\n|\n|\n===");
//!
//! game.guess_word(&"cancion".parse()?)?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Judge`] is fed the lines of a test file, and prints its transcript. Its
//! [`Problem`] is JO-EL's, or a variant of it. [`Problem::transcript`] judges a whole input at once.

#![no_std]

extern crate alloc;

mod gallows;
mod game;
mod judge;
mod letter;
mod quote;
mod rules;
mod text;
mod word;

pub use gallows::Gallows;
pub use game::{Game, MoveError, Outcome, Status};
pub use judge::{
    Ignored, Judge, JudgeError, JudgeErrorKind, Problem, ProblemError, Progress, Step, TextError,
    Warning,
};
pub use letter::{Letter, LetterError};
pub use quote::{escape, excerpt};
pub use rules::Rules;
pub use text::{fold, is_padding};
pub use word::{Word, WordError};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
