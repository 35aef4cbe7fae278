//! An output against an answer: where they part, whether the game is right, and why not. Nothing
//! here is put into words.

mod cause;
mod compare;
mod expectation;
mod frame_diff;
mod game;
mod invisible_diff;
mod location;
mod note;
mod source_cause;
#[cfg(test)]
mod tests;

use crate::program::Termination;
pub use cause::{Cause, plays_own_word};
pub use compare::{Comparison, JOEL_SIZE_LIMIT, JoelRefusal};
pub use expectation::Expectation;
pub use frame_diff::{DiffRow, FrameDiff};
pub use game::{FirstMasks, GameEnd};
pub use location::{DiffLocation, Event, GuessLocation, OutputPart};
pub use note::{Feature, Note, Side};

pub struct Evaluation {
    pub termination: Termination,
    pub is_pass: bool,
    /// The game is right, whatever its form.
    pub plays: bool,
    /// The first difference in the text, if the game is still right there.
    pub form_difference: Option<Difference>,
    /// The first difference in the game, or in a text out of which no game can be read.
    pub game_difference: Option<Difference>,
    /// The first is the one that explains the first difference, if any does.
    pub causes: Vec<Cause>,
    /// The first line with a prompt or a message, as an excerpt.
    pub prompt: Option<String>,
    /// A line of the program's own words was taken for a verdict.
    pub has_own_verdict: bool,
    pub first_masks: Option<FirstMasks>,
    /// The answer is wrong here, and would pass on JO-EL.
    pub joel_forgives: bool,
    /// Nothing but white space was printed.
    pub is_silent: bool,
    /// The output is the answer, byte for byte.
    pub is_exact: bool,
    /// Both ends of standard error, kept only from a run that failed.
    pub stderr: Vec<u8>,
}

pub enum Difference {
    Rows(Box<FrameDiff>),
    /// Every line of a text in UTF-16 differs, so none is worth showing.
    Utf16(Side),
    Refused(JoelRefusal),
}

impl Difference {
    pub fn location(&self) -> Option<&GuessLocation> {
        match self {
            Self::Rows(diff) => diff.place.location(),
            _ => None,
        }
    }
}

impl Evaluation {
    pub fn first_difference(&self) -> Option<&Difference> {
        self.form_difference
            .as_ref()
            .or(self.game_difference.as_ref())
    }

    /// Whether something is wrong that is not the game.
    pub fn has_fault_of_form(&self) -> bool {
        let has_cause = self.causes.iter().any(|cause| cause.is_of_form());
        !self.is_pass && (self.plays || self.form_difference.is_some() || has_cause)
    }
}
