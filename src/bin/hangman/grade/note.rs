//! What can be said of a difference, beyond showing it.

use hangman_core::Ignored;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Expected,
    Actual,
}

/// Something that a line has, and that does not show.
#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    ByteOrderMark,
    NotUtf8,
    CarriageReturn,
    Newline,
}

#[derive(Clone, PartialEq)]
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
    EndsEarly,
    /// The program was killed, so the output may end before the fault.
    MayBeBuffered,
    GoesOn,
    FrameIsDue,
    VerdictIsDue,
    /// A guess before the difference, which should have printed nothing.
    Ignored {
        line: u64,
        guess: String,
        reason: Ignored,
    },
    MoreIgnored(usize),
    AnswerIsNotTheJudges,
}
