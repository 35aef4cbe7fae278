//! Mistakes that an output gives away, and where to look for the code that finds each:
//!
//! | Where | Which |
//! | --- | --- |
//! | `game/line.rs`, `game/gap.rs` | those that one line or one gap shows |
//! | `game/check/words.rs` | `Prompt` |
//! | `game/mod.rs` | the habits: `FrameBeforeGuess` and `NoLastFrame` |
//! | `diagnosis/mod.rs` | `FrameBeforeGuess` where it is no habit, and `NoOutput` |
//! | `game/opening.rs` | a misread first word, and `OwnWord`, which `run/pattern.rs` asks for |
//! | `diagnosis/ending.rs` | those that show in the way a run ends |
//! | `source_cause.rs` | those that need a sign in the source too |
//!
//! A new cause also needs a name in `report/wording/`, a message in each language, and a row in
//! `docs/reference/rules.md`. A wrong name is worse than none, so the code that finds a cause must
//! rule out the other mistakes with the same symptom.

use crate::program::Termination;
use crate::terminal::printable::says;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(clap::ValueEnum))]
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
    LineContinuation,
    DataFile,
}

impl Cause {
    /// Adds the cause, unless the list has it already.
    pub fn add_to(self, causes: &mut Vec<Self>) {
        if !causes.contains(&self) {
            causes.push(self);
        }
    }

    /// Whether it is a mistake in the text, with which a game may still play right.
    pub fn is_of_form(self) -> bool {
        use Cause::*;
        match self {
            Prompt | SpacedWord | FrameBeforeGuess | NoLineBreak | EscapeCodes | ArrayPrinted
            | NoLastFrame | NonePrinted | LineContinuation => true,
            NoOutput | CountAsWord | EmptyWord | FailsAtEnd | ReadsOn | OwnWord
            | SeveralGallows | UnfilledMask | StringEquality | TextOrNumber | SecondScanner
            | Console | Sleep | Window | DataFile => false,
        }
    }
}

/// What Python, Java and Kotlin say when a program reads past the end of its input.
const END_OF_INPUT: [&str; 6] = [
    "EOFError",
    "EOF when reading",
    "No line found",
    "ReadAfterEOFException",
    "end of file reached",
    "BufferedReader.readLine()\" is null",
];
/// What Java and Rust say when a program uses the result of a read past the end. Many other
/// mistakes give the same words.
const MISSING_VALUE: [&str; 2] = ["NullPointerException", "`Option::unwrap()` on a `None`"];

const MISSING_FILE: [&str; 3] = ["No such file", "FileNotFound", "NoSuchFileException"];

/// Whether the program chose to end with an error status, as it does after an exception.
pub fn is_own_exit(termination: Termination) -> bool {
    // A shell reports its child's signal as 128 and its number, and Windows a crash as negative.
    matches!(termination, Termination::Failure(status)
        if status.code().is_some_and(|code| code > 0 && !(129..=143).contains(&code)))
}

/// Whether a signal ended the program, which may then have lost the output in its buffer.
pub fn is_signal(termination: Termination) -> bool {
    matches!(termination, Termination::Failure(_)) && !is_own_exit(termination)
}

pub fn input_ran_out(stderr: &[u8]) -> bool {
    // An empty list throws this exception too.
    let is_from_scanner =
        says(stderr, &["NoSuchElementException"]) && says(stderr, &["java.util.Scanner"]);
    is_from_scanner || says(stderr, &END_OF_INPUT)
}

/// Whether the program crashed on a null or a `None`. That alone does not show that the input ran
/// out.
pub fn lacks_value(stderr: &[u8]) -> bool {
    says(stderr, &MISSING_VALUE)
}

/// Java and Kotlin name the call whose result was null.
pub fn names_console(stderr: &[u8]) -> bool {
    says(
        stderr,
        &["java.io.Console", "System.console()", "console(...)"],
    )
}

pub fn lacks_file(printed: &[u8]) -> bool {
    says(printed, &MISSING_FILE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_scanner_without_an_element_has_run_out_of_input() {
        for (exception, thrower, due) in [
            ("NoSuchElementException", "Scanner.throwFor", true),
            ("NoSuchElementException", "LinkedList.getFirst", false),
            ("InputMismatchException", "Scanner.throwFor", false),
        ] {
            let trace = format!("java.util.{exception}\n\tat java.base/java.util.{thrower}()");
            assert_eq!(input_ran_out(trace.as_bytes()), due, "{trace}");
        }
    }
}
