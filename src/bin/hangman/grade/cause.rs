//! Mistakes that an output gives away. Those of form are noted while the game is read.
//!
//! A wrong name is worse than none, so each test here asks for more than the symptom: it also
//! rules out the other mistakes that begin in the same way.

use std::collections::BTreeSet;
use std::process::ExitStatus;

use super::game::Opening;
use super::location::{Event, GuessLocation};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    NoOutput,
    Prompt,
    SpacedWord,
    FrameBeforeGuess,
    CountAsWord,
    EmptyWord,
    FailsAtEnd,
    ReadsOn,
    OwnWord,
    SeveralGallows,
    NoLineBreak,
    EscapeCodes,
    ArrayPrinted,
    UnfilledMask,
    NoLastFrame,
    NonePrinted,
    StringEquality,
    TextOrNumber,
    SecondScanner,
    Console,
    Sleep,
    Window,
}

impl Cause {
    /// Whether a program can make this mistake and still play right.
    pub fn is_of_form(self) -> bool {
        use Cause::*;
        matches!(
            self,
            Prompt
                | SpacedWord
                | FrameBeforeGuess
                | NoLineBreak
                | EscapeCodes
                | ArrayPrinted
                | NoLastFrame
                | NonePrinted
        )
    }
}

/// No program's array is too small for a word of this length.
const SHORT_WORD: usize = 6;

/// What Python, Java and Kotlin say when a program reads past the end of its input.
const END_OF_INPUT: [&str; 4] = [
    "EOFError",
    "NoSuchElementException",
    "ReadAfterEOFException",
    "end of file reached",
];
/// What Java and Rust say when a line that is not there is used, and for much else.
const MISSING_VALUE: [&str; 2] = ["NullPointerException", "`Option::unwrap()` on a `None`"];

/// Whether a program chose to end so. One that was killed may have had its output in a buffer.
pub fn is_own_exit(status: ExitStatus) -> bool {
    // A shell reports its child's signal as 128 and its number, and Windows a crash as negative.
    status
        .code()
        .is_some_and(|code| code > 0 && !(129..=143).contains(&code))
}

fn says(stderr: &[u8], signs: &[&str]) -> bool {
    let stderr = String::from_utf8_lossy(stderr);
    signs.iter().any(|sign| stderr.contains(sign))
}

pub fn input_ran_out(stderr: &[u8]) -> bool {
    says(stderr, &END_OF_INPUT)
}

/// The value may have been a line of the input, where something else points there too.
pub fn lacks_value(stderr: &[u8]) -> bool {
    says(stderr, &MISSING_VALUE)
}

/// Whether the first masks of several tests show that a program plays words of its own.
pub fn plays_own_word<'a>(openings: impl Iterator<Item = &'a Opening>) -> bool {
    let length = |mask: &str| mask.chars().count();
    let masks: Vec<_> = openings
        .filter_map(|opening| Some((&opening.due, opening.shown.as_ref()?)))
        .collect();
    let lengths: BTreeSet<_> = masks
        .iter()
        .map(|(due, shown)| (length(due), length(shown)))
        .collect();
    // The masks of an off-by-one still grow with the words.
    let follow_the_words = lengths.iter().is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1);
    // A mask of one or two is the count, or a letter a line. One that starts right is an array of
    // fixed size.
    let mut unrelated = masks;
    unrelated.retain(|(due, shown)| {
        length(shown) > 2 && length(shown) != length(due) && !shown.starts_with(*due)
    });
    !follow_the_words
        && unrelated.len() > 1
        && unrelated.iter().any(|(due, _)| length(due) <= SHORT_WORD)
}

/// A mistake in reading the first word. `location` is that of the first frame.
pub fn of_opening(opening: &Opening, location: &GuessLocation) -> Option<Cause> {
    let misses_a_hit = opening.parts? > 0 && location.event != Event::Miss;
    let Some(mask) = &opening.shown else {
        return (misses_a_hit && opening.has_empty_heading).then_some(Cause::EmptyWord);
    };
    // A mask that is one short is an off-by-one, where nothing else tells them apart.
    let tolerance = if misses_a_hit { 0 } else { 1 };
    let is_unlike_word = location.count_length.abs_diff(opening.due.chars().count()) > tolerance;
    (is_unlike_word && *mask == "_".repeat(location.count_length)).then_some(Cause::CountAsWord)
}
