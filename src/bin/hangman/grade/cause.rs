//! Mistakes that an output gives away. Those of form are noted while the game is read.
//!
//! A wrong name is worse than none, so a cause needs more than its symptom: its test also
//! rules out the other mistakes that begin in the same way.

use std::process::ExitStatus;

use crate::terminal::printable::says;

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
    /// A list keeps each cause once, where it first showed.
    pub(super) fn add_to(self, causes: &mut Vec<Self>) {
        if !causes.contains(&self) {
            causes.push(self);
        }
    }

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

pub fn input_ran_out(stderr: &[u8]) -> bool {
    says(stderr, &END_OF_INPUT)
}

/// The value may have been a line of the input, where something else points there too.
pub fn lacks_value(stderr: &[u8]) -> bool {
    says(stderr, &MISSING_VALUE)
}
