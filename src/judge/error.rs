//! Why the judge refuses an input.

use alloc::{boxed::Box, string::String};
use core::fmt;

use crate::{Judge, WordError, excerpt};

/// An input that breaks the protocol. It displays as a whole message, with its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct JudgeError(Box<Refusal>);

/// The ways in which an input can break the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JudgeErrorKind {
    /// It holds nothing but blank lines.
    Empty,
    /// Its first line is not a number in digits.
    BadCount,
    /// Its count does not fit 64 bits.
    HugeCount,
    /// The line that starts a case is no [`Word`](crate::Word), for this reason.
    BadWord(WordError),
    /// It ends while a game is being played.
    EndsInCase,
    /// It ends with cases still to begin.
    EndsBeforeCase,
    /// A line passes [`Judge::LINE_LIMIT`].
    LongLine,
}

impl JudgeError {
    /// What went wrong.
    pub fn kind(&self) -> JudgeErrorKind {
        match *self.0 {
            Refusal::Empty => JudgeErrorKind::Empty,
            Refusal::BadCount { .. } | Refusal::NulInCount { .. } => JudgeErrorKind::BadCount,
            Refusal::HugeCount { .. } => JudgeErrorKind::HugeCount,
            Refusal::BadWord { reason, .. } => JudgeErrorKind::BadWord(reason),
            Refusal::EndsInCase { .. } => JudgeErrorKind::EndsInCase,
            Refusal::EndsBeforeCase { .. } => JudgeErrorKind::EndsBeforeCase,
            Refusal::LongLine { .. } => JudgeErrorKind::LongLine,
        }
    }

    /// The line at fault, from 1, or `None` if the input ended too early.
    pub fn line(&self) -> Option<u64> {
        match *self.0 {
            Refusal::BadCount { line, .. }
            | Refusal::HugeCount { line, .. }
            | Refusal::NulInCount { line, .. }
            | Refusal::LongLine { line }
            | Refusal::BadWord { line, .. } => Some(line),
            Refusal::Empty | Refusal::EndsInCase { .. } | Refusal::EndsBeforeCase { .. } => None,
        }
    }
}

/// Each `found` is an excerpt, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("the input is empty: the number of cases is missing")]
    Empty,
    #[error("line {line}: expected the number of cases, in digits only, found \"{found}\"")]
    BadCount { line: u64, found: String },
    #[error("line {line}: expected at most {} cases, found \"{found}\"", u64::MAX)]
    HugeCount { line: u64, found: String },
    #[error(
        "line {line}: expected the number of cases, found \"{found}\"; with its NUL bytes, \
         this is UTF-16 without a byte-order mark, or no text"
    )]
    NulInCount { line: u64, found: String },
    #[error("line {line}: expected the word of case {case}, found \"{found}\"; {reason}")]
    BadWord {
        line: u64,
        case: u64,
        found: String,
        reason: WordError,
    },
    #[error(
        "the input ends after line {line}, inside case {case} of {cases}; \
         expected a guess or {token}{hint}"
    )]
    EndsInCase {
        line: u64,
        case: u64,
        cases: u64,
        token: String,
        hint: MissingTokenHint,
    },
    #[error(
        "the input ends after line {line}, before case {case} of {cases}; expected a word{hint}"
    )]
    EndsBeforeCase {
        line: u64,
        case: u64,
        cases: u64,
        hint: MissingTokenHint,
    },
    #[error(
        "line {line}: found a line longer than the limit of {} bytes",
        Judge::LINE_LIMIT
    )]
    LongLine { line: u64 },
}

impl Refusal {
    pub(super) fn into_error(self) -> JudgeError {
        JudgeError(Box::new(self))
    }
}

/// The latest guess that was ignored for holding several letters: it may have been meant as a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct IgnoredWord {
    pub(super) case: u64,
    line: u64,
    found: String,
}

impl IgnoredWord {
    pub(super) fn new(text: &str, case: u64, line: u64) -> Self {
        Self {
            case,
            line,
            found: excerpt(text),
        }
    }
}

/// The end of a message, on an ignored word that can be why the input ends early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MissingTokenHint {
    pub(super) word: Option<IgnoredWord>,
    pub(super) token: String,
}

impl fmt::Display for MissingTokenHint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(IgnoredWord { line, found, .. }) = &self.word else {
            return Ok(());
        };
        write!(
            formatter,
            "; line {line} (\"{found}\") was ignored for holding several letters, \
             so a {} may be missing before it",
            self.token
        )
    }
}
