//! What can be said of a difference, beyond showing it.

use super::GameEnd;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Expected,
    Actual,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Leading,
    Trailing,
}

/// An invisible property of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    ByteOrderMark,
    NotUtf8,
    CarriageReturn,
    Newline,
}

/// What is seen at a difference.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    OnlyIn(Side, Feature),
    /// The lines have different numbers of one blank character at an edge.
    Blanks {
        edge: Edge,
        blank: u8,
        expected: usize,
        actual: usize,
    },
    AccentStoredApart,
    LetterCase,
    /// A character differs in a way that is easily missed.
    LookAlike {
        expected: char,
        actual: char,
    },
    WhiteLineCounts,
    /// What only one line has at its end, as an excerpt.
    Tail(Side, String),
    EndsEarly,
    NothingPrinted,
    /// The output ends early, and the rest may have been in the buffer of a program that was killed.
    MayBeLost(Killed),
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
    /// The figure's parts are wrong, and it is so unlike ours that a count would mislead.
    WrongFigure,
    OtherClosingIsDue(GameEnd),
    LossInWordsOfWin,
    FrameIsDue,
    /// The right closing line comes without the frame before it.
    LastFrameIsDue,
    /// A loss comes where the winning frame is due.
    LostTooSoon,
    ClosingIsDue,
    /// The rows here are right. The reader was misled by a line that is no part of the game.
    MisledByForm,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Killed {
    AtLimit,
    ByCrash,
}

/// Advice that the way a run ends suggests. It is less sure than a cause, so reports do not name it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// The game went wrong first, and the crash only follows from that.
    InputRanOut,
    /// The same, where the error may also mean something else.
    InputProbablyRanOut,
    EndlessLoop,
    SignalInCpp,
    /// Nothing is printed for one case, and a game is for two. Only a whole run shows it.
    CaseIsSkipped,
}
