//! What can be said of a difference, beyond showing it.

use hangman_core::Ignored;

use super::GameEnd;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Expected,
    Actual,
}

/// Something that a line has, and that does not show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    ByteOrderMark,
    NotUtf8,
    CarriageReturn,
    Newline,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    OnlyIn(Side, Feature),
    Trailing {
        blank: u8,
        expected: usize,
        actual: usize,
    },
    AccentStoredApart,
    LetterCase,
    LookAlike {
        expected: char,
        actual: char,
    },
    WhiteLineCounts,
    /// What only one line has at its end, as an excerpt.
    Tail(Side, String),
    EndsEarly,
    NothingPrinted,
    /// The program was killed, so the output may end before the fault.
    MayBeBuffered,
    GoesOn,
    /// The masks are excerpts.
    WrongMask {
        shown: String,
        due: String,
    },
    WrongParts {
        shown: usize,
        due: usize,
    },
    /// Its parts are wrong, and it is so unlike ours that a count would mislead.
    WrongFigure,
    OtherVerdictIsDue(GameEnd),
    LossInWordsOfWin,
    FrameIsDue,
    LastFrameIsDue,
    VerdictIsDue,
    /// A guess before the difference, which should have printed nothing.
    Ignored {
        line: u64,
        /// Its place among the guesses of its case, from 1.
        number: u64,
        guess: String,
        reason: Ignored,
    },
    MoreIgnored(usize),
}
