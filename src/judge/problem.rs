//! The numbers and words of the problem, which a teacher may vary.

use alloc::borrow::Cow;
use core::num::NonZeroU32;

use crate::{Gallows, Letter, Rules, is_padding};

/// The problem that a [`Judge`](crate::Judge) judges. The default is JO-EL's, and every value is valid.
///
/// ```
/// let problem = hangman_core::Problem::default()
///     .with_misses(1)?
///     .with_verdicts("¡Ganaste!", "Perdiste")?;
/// assert_eq!(problem.transcript("1\nsol\nx\n")?, "___\n+---+\n|   O\n|\n|\n===\nPerdiste\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Problem {
    misses: NonZeroU32,
    surrender: Cow<'static, str>,
    won: Cow<'static, str>,
    lost: Cow<'static, str>,
    has_padding: bool,
}

/// Why a value cannot be part of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// The gallows has no part for so many misses, or there are none.
    #[error("expected a number of misses from 1 to {}", Gallows::COMPLETE.parts())]
    Misses,
    /// The surrender token will not do.
    #[error("the surrender token {0}")]
    Surrender(TextError),
    /// The verdict of a win will not do.
    #[error("the verdict of a win {0}")]
    Won(TextError),
    /// The verdict of a loss will not do.
    #[error("the verdict of a loss {0}")]
    Lost(TextError),
    /// A win could not be told from a loss.
    #[error("the verdicts of a win and of a loss must differ")]
    SameVerdicts,
}

/// What is wrong with a text of a [`Problem`]. It displays as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// It holds nothing but padding.
    #[error("is empty")]
    Empty,
    /// It passes [`Problem::TEXT_LIMIT`].
    #[error("is longer than the limit of {} bytes", Problem::TEXT_LIMIT)]
    TooLong,
    /// It holds a line break or another control character.
    #[error("must be one line, without control characters")]
    Control,
    /// The token holds white space.
    #[error("must hold no white space")]
    WhiteSpace,
    /// The token is one letter, which could then never be guessed.
    #[error("must not be a single letter, which is a guess")]
    OneLetter,
}

impl Default for Problem {
    fn default() -> Self {
        Self {
            misses: Self::MISSES,
            surrender: Self::SURRENDER.into(),
            won: Self::WON.into(),
            lost: Self::LOST.into(),
            has_padding: true,
        }
    }
}

impl Problem {
    /// The longest token or verdict, in bytes of UTF-8.
    pub const TEXT_LIMIT: usize = 256;

    pub(super) const MISSES: NonZeroU32 = NonZeroU32::MIN.saturating_add(5);
    pub(super) const SURRENDER: &'static str = "1974";
    pub(super) const WON: &'static str = "Felicitats! Has endevinat la paraula";
    pub(super) const LOST: &'static str = "Vaja! No has endevinat la paraula";

    /// This miss loses, from 1 to 6. Each miss draws one part of the figure.
    pub fn with_misses(mut self, misses: u32) -> Result<Self, ProblemError> {
        let drawable =
            NonZeroU32::new(misses).filter(|_| misses <= Gallows::COMPLETE.parts().into());
        self.misses = drawable.ok_or(ProblemError::Misses)?;
        Ok(self)
    }

    /// The line that gives up a case. It is matched as typed, once the line is trimmed.
    pub fn with_surrender(mut self, token: &str) -> Result<Self, ProblemError> {
        self.surrender = checked(token).map_err(ProblemError::Surrender)?;
        if token.contains(is_padding) {
            return Err(ProblemError::Surrender(TextError::WhiteSpace));
        }
        if token.parse::<Letter>().is_ok() {
            return Err(ProblemError::Surrender(TextError::OneLetter));
        }
        Ok(self)
    }

    /// The lines that close a case that was won, and any other.
    pub fn with_verdicts(mut self, won: &str, lost: &str) -> Result<Self, ProblemError> {
        self.won = checked(won).map_err(ProblemError::Won)?;
        self.lost = checked(lost).map_err(ProblemError::Lost)?;
        if won.trim_matches(is_padding) == lost.trim_matches(is_padding) {
            return Err(ProblemError::SameVerdicts);
        }
        Ok(self)
    }

    /// Whether two rows of the gallows have the trailing spaces that JO-EL's example shows.
    pub fn with_padding(mut self, has_padding: bool) -> Self {
        self.has_padding = has_padding;
        self
    }

    /// The miss that loses.
    pub fn misses(&self) -> u32 {
        self.misses.get()
    }

    /// The rules of every case.
    pub fn rules(&self) -> Rules {
        Rules::new().with_miss_limit(self.misses)
    }

    /// The line that gives up a case.
    pub fn surrender(&self) -> &str {
        &self.surrender
    }

    /// The line that closes a case that was won.
    pub fn won(&self) -> &str {
        &self.won
    }

    /// The line that closes any other case.
    pub fn lost(&self) -> &str {
        &self.lost
    }

    /// Whether rows are [padded](Self::with_padding).
    pub fn has_padding(&self) -> bool {
        self.has_padding
    }
}

fn checked(text: &str) -> Result<Cow<'static, str>, TextError> {
    let breaks_line =
        |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    if text.contains(breaks_line) {
        Err(TextError::Control)
    } else if text.chars().all(is_padding) {
        Err(TextError::Empty)
    } else if text.len() > Problem::TEXT_LIMIT {
        Err(TextError::TooLong)
    } else {
        Ok(Cow::Owned(text.into()))
    }
}
