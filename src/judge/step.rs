//! What the judge says about a line that it accepts.

use core::fmt;

use crate::{Outcome, Problem};

/// What a line was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Nothing but padding.
    Blank,
    /// The number of cases.
    Count,
    /// The word that starts a case.
    Word,
    /// A new letter. A frame was appended, and a verdict if the game ended.
    Guess(Outcome),
    /// The player gave up this case. A verdict was appended.
    Surrender,
    /// A guess that costs nothing and prints nothing.
    Ignored(Ignored),
    /// A line that is allowed, but suspect. Nothing was appended.
    Warning(Warning),
}

/// Why a guess was ignored. It displays as what the guess is, such as `a repeat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ignored {
    /// The letter was tried before in this case.
    Repeated,
    /// The line holds two letters or more.
    SeveralLetters,
    /// The line is anything else.
    NotALetter,
}

/// Why a line is suspect. It displays as a message that follows the line's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// A case was started with a word of one letter.
    #[error(
        "expected a word, found a single letter; it may be a guess left over from the case before"
    )]
    OneLetterWord,
    /// The surrender token stood in place of a word, which ends the run. The message names the
    /// default problem's token.
    #[error(
        "expected a word, found {}, which ends the run; the remaining cases stay unplayed",
        Problem::SURRENDER
    )]
    SurrenderAsWord,
    /// A line that is not blank came after the run had ended.
    #[error(
        "expected the end of the input, found a line after the last case; the count may be too small"
    )]
    SurplusLine,
    /// A guess was a mark that Git leaves at a merge conflict, such as `<<<<<<< HEAD`. Like any
    /// guess that is no letter, it was ignored.
    #[error("expected a guess, found the mark of a merge conflict; resolve the conflict")]
    ConflictMark,
}

impl fmt::Display for Ignored {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Repeated => "a repeat",
            Self::SeveralLetters => "more than one letter",
            Self::NotALetter => "not a letter",
        })
    }
}
