//! What differs between one kind of hangman and another.

use core::num::NonZeroU32;

use crate::{Letter, Status};

/// The limits of a [`Game`](crate::Game), and how its letters match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rules {
    miss_limit: NonZeroU32,
    turn_limit: NonZeroU32,
    folds_accents: bool,
}

impl Rules {
    /// No limit short of [`u32::MAX`], and letters that match exactly.
    pub const fn new() -> Self {
        Self {
            miss_limit: NonZeroU32::MAX,
            turn_limit: NonZeroU32::MAX,
            folds_accents: false,
        }
    }

    /// The game is lost at this miss.
    pub const fn with_miss_limit(mut self, misses: NonZeroU32) -> Self {
        self.miss_limit = misses;
        self
    }

    /// The game is lost if this guess does not win it. Hits and misses both count.
    pub const fn with_turn_limit(mut self, turns: NonZeroU32) -> Self {
        self.turn_limit = turns;
        self
    }

    /// Whether a, e, i, o and u match with or without an acute, grave, circumflex or diaeresis.
    /// `ñ` and `ç` are always letters of their own.
    pub const fn with_accent_folding(mut self, folds_accents: bool) -> Self {
        self.folds_accents = folds_accents;
        self
    }

    /// The miss that loses; [`u32::MAX`] without a limit.
    pub const fn miss_limit(self) -> NonZeroU32 {
        self.miss_limit
    }

    /// The last guess that can win; [`u32::MAX`] without a limit.
    pub const fn turn_limit(self) -> NonZeroU32 {
        self.turn_limit
    }

    /// Whether vowels [match whatever their accent](Self::with_accent_folding).
    pub const fn folds_accents(self) -> bool {
        self.folds_accents
    }

    /// The number of misses that is sure to lose: the lower of the two limits.
    pub fn fatal_misses(self) -> u32 {
        self.miss_limit.min(self.turn_limit).get()
    }

    /// How a game stands after a turn. Every game is won and lost here.
    #[inline]
    pub(crate) fn status(self, is_revealed: bool, misses: u32, turns: u32) -> Status {
        if is_revealed {
            Status::Won
        } else if misses >= self.miss_limit.get() || turns >= self.turn_limit.get() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Letters match when their keys are equal.
    #[inline]
    pub(crate) fn key(self, letter: Letter) -> Letter {
        if self.folds_accents {
            letter.without_accent()
        } else {
            letter
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}
