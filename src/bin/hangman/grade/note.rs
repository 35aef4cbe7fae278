//! What can be said of a difference, beyond showing it.

use hangman_core::Ignored;

use super::GameEnd;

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
    /// The masks are excerpts.
    WrongMask {
        shown: String,
        due: String,
    },
    WrongParts {
        shown: usize,
        due: usize,
    },
    OtherVerdictIsDue(GameEnd),
    SameWordsForBoth(GameEnd),
    FrameIsDue,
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
    AnswerIsNotTheJudges,
}

impl Note {
    /// Whether it tells of characters that do not show, or that look like others.
    pub(super) fn is_on_spelling(&self) -> bool {
        matches!(
            self,
            Self::OnlyIn(..)
                | Self::Trailing { .. }
                | Self::AccentStoredApart
                | Self::LetterCase
                | Self::LookAlike { .. }
                | Self::WhiteLineCounts
        )
    }
}
