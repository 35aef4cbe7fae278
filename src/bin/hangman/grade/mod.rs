//! An output against an answer: where they differ, whether the game is right, and why not. Nothing
//! here is put into words.

mod cause;
mod compare;
mod diagnosis;
mod diff_rows;
mod evaluation;
mod expectation;
mod frame_diff;
mod game;
mod invisible_diff;
mod location;
mod note;
mod readers;
mod source_cause;
pub mod stderr;
#[cfg(test)]
mod tests;

pub use cause::{Cause, is_own_exit};
pub use compare::{Comparison, Difference, JOEL_SIZE_LIMIT, JoelRefusal};
pub use diff_rows::DiffRow;
pub use evaluation::{Evaluation, FailedRun, Mistake, ShownDifference};
pub use expectation::Expectation;
pub use frame_diff::FrameDiff;
pub use game::{AllowedHabits, GameEnd, Style, plays_own_word};
pub use location::{DiffLocation, Event, GuessLocation, IgnoredGuess, OutputPart};
pub use note::{Edge, Feature, Hint, Killed, Note, Side};
