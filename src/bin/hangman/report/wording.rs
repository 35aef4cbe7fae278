//! A phrase or a sentence for each thing that a result can hold.

use std::path::Path;

use hangman_core::escape;

use crate::grade::{
    Cause, DiffLocation, Difference, Event, Feature, GuessLocation, JoelRefusal, Note, OutputPart,
    Side,
};
use crate::input::encoding::SavedAs;
use crate::paths::path_text;
use crate::program::Termination;
use crate::run::{Defect, Outcome, Protection, Remark, Verdict};
use crate::terminal::width::clipped;

/// Of a word or a guess in a headline.
const QUOTE_WIDTH: usize = 26;

pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::BadTest => "BAD",
        Verdict::OutputLimit => "OLE",
        Verdict::TimeLimit => "TLE",
        Verdict::RuntimeError => "RE",
        Verdict::WrongAnswer => "WA",
        Verdict::Accepted => "AC",
    }
}

pub fn headline(outcome: &Outcome) -> String {
    match outcome {
        Outcome::NotRun => "not run, since the first test timed out".into(),
        Outcome::Bad(found) => defect(found),
        Outcome::Blessed { path, was_missing } => {
            let deed = if *was_missing { "wrote" } else { "rewrote" };
            format!("blessed: {deed} {}", path_text(path))
        }
        Outcome::Graded(evaluation) => match evaluation.termination {
            Termination::Success => evaluation
                .difference
                .as_ref()
                .map(difference)
                .unwrap_or_default(),
            Termination::Failure(status) => format!("ended with {status}"),
            Termination::TimedOut(limit) => {
                format!("still running after {} s", limit.as_secs_f64())
            }
            Termination::OutputLimit(limit) => format!("printed more than {limit} bytes"),
        },
    }
}

pub fn defect(defect: &Defect) -> String {
    match defect {
        Defect::Unreadable(path, reason) => format!("cannot read {}: {reason}", path_text(path)),
        Defect::Unwritable(path, reason) => format!("cannot write {}: {reason}", path_text(path)),
        Defect::Protected(path, reason) => {
            format!("cannot write {}: {}", path_text(path), protection(*reason))
        }
        Defect::InputRefused(reason) => format!("the input is refused: {reason}"),
        Defect::AnswerRefused(reason) => format!("the answer is refused: {reason}"),
        Defect::AnswerIsProgram(path) => {
            format!(
                "{} is a program, not an answer; rename it or the input",
                path_text(path)
            )
        }
        Defect::NoAnswer => "no .ans or .out file; --bless writes one".into(),
    }
}

pub fn difference(difference: &Difference) -> String {
    match difference {
        Difference::Rows(frame_diff) => match &frame_diff.place {
            DiffLocation::InGame(found) => guess_location(found),
            DiffLocation::AfterLastCase => "after the last case".into(),
            DiffLocation::AnswerLine(number) => format!("line {number} of the answer"),
        },
        Difference::Utf16(side) => {
            let text = if *side == Side::Expected {
                "answer"
            } else {
                "output"
            };
            format!("the {text} starts with the byte-order mark of UTF-16")
        }
        Difference::Refused(reason) => String::from(match reason {
            JoelRefusal::TooLarge => "JO-EL refuses output of over 10,000,000 bytes",
            JoelRefusal::NotUtf8 => "JO-EL refuses output that is not UTF-8",
            JoelRefusal::Spacing => {
                "only white space differs, in a way that JO-EL does not forgive"
            }
        }),
    }
}

fn guess_location(location: &GuessLocation) -> String {
    let GuessLocation {
        case,
        line,
        misses,
        fatal_misses,
        ..
    } = location;
    let [word, guess] = [&location.word, &location.guess].map(|text| clipped(text, QUOTE_WIDTH));
    let what = if location.part == OutputPart::Verdict {
        "verdict after"
    } else {
        "guess"
    };
    let state = match location.event {
        Event::Surrender => "a surrender".into(),
        Event::WinningHit => "the winning hit".into(),
        Event::Hit => format!("a hit at {misses} of {fatal_misses} misses"),
        Event::Miss => format!("miss {misses} of {fatal_misses}"),
    };
    format!("case {case} \"{word}\", {what} '{guess}' (line {line}), {state}")
}

/// Its name in reports, and what to change.
pub fn cause(cause: Cause) -> (&'static str, &'static str) {
    match cause {
        Cause::NoOutput => (
            "no-output",
            "it failed with nothing printed, or with its output still in a buffer: fix that error first",
        ),
        Cause::Prompt => (
            "prompt",
            "the output holds words that are no frame or verdict: remove every prompt and message",
        ),
        Cause::SpacedWord => (
            "spaced-word",
            "the word has spaces between its letters: print it without them",
        ),
        Cause::FrameBeforeGuess => (
            "frame-before-guess",
            "a frame comes before the first guess has had its effect: print one only after reading and applying a guess",
        ),
        Cause::CountAsWord => (
            "count-as-word",
            "the first line was taken for the word, but it is the number of cases: read that number first",
        ),
        Cause::EmptyWord => (
            "empty-word",
            "the word was read as empty: after the number of cases, skip the rest of its line (in Java, call nextLine() once after nextInt())",
        ),
        Cause::FailsAtEnd => (
            "fails-at-end",
            "the output is right and complete, and then it fails: after the last case, read nothing more and end with status 0",
        ),
    }
}

pub fn note(note: &Note) -> String {
    match note {
        Note::OnlyIn(side, feature) => {
            let side = if *side == Side::Expected {
                "expected"
            } else {
                "actual"
            };
            let feature = match feature {
                Feature::ByteOrderMark => "starts with a byte-order mark",
                Feature::NotUtf8 => "has bytes that are not UTF-8",
                Feature::CarriageReturn => "ends in a carriage return (CR)",
                Feature::Newline => "ends in a newline",
            };
            format!("only the {side} line {feature}")
        }
        Note::Trailing {
            blank,
            expected,
            actual,
        } => {
            let name = match blank {
                b' ' => "spaces",
                b'\t' => "tabs",
                _ => "form feeds",
            };
            format!("trailing {name}: expected {expected}, actual {actual}")
        }
        Note::AccentStoredApart => {
            "the same letters, but one line stores an accent apart from its letter".into()
        }
        Note::LetterCase => "only the letter case differs".into(),
        Note::LookAlike { expected, actual } => format!(
            "expected {}, actual {}",
            character(*expected),
            character(*actual)
        ),
        Note::WhiteLineCounts => "JO-EL skips an empty line, but counts one of white space".into(),
        Note::EndsEarly => "the output ends early".into(),
        Note::MayBeBuffered => "the program was killed, so more may have been lost in its buffer; flush after each frame to see how far it gets".into(),
        Note::GoesOn => "the output goes on after the answer has ended".into(),
        Note::FrameIsDue => "a frame is due here, and no verdict yet".into(),
        Note::VerdictIsDue => "the game is over here, so its verdict is due, and no frame".into(),
        Note::Ignored {
            line,
            guess,
            reason,
        } => format!("line {line}: '{guess}' is {reason} and must print nothing"),
        Note::MoreIgnored(more) => format!("so must {more} more just before these"),
        Note::AnswerIsNotTheJudges => {
            "the answer file is not what the built-in judge prints here".into()
        }
    }
}

fn character(character: char) -> String {
    format!(
        "'{}' (U+{:04X})",
        escape(&character.to_string()),
        u32::from(character)
    )
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::JudgeSuppliedAnswer => {
            "no answer file, so the built-in judge supplied the answer".into()
        }
        Remark::JudgeRefuses(reason) => format!("the built-in judge refuses this input: {reason}"),
        Remark::TooLargeForJoel => {
            "warning: JO-EL refuses output of over 10,000,000 bytes, as this answer is".into()
        }
        Remark::Warning(warning) => format!("warning: {warning}"),
    }
}

pub fn encoded_file(path: &Path, encoding: SavedAs) -> String {
    let saved = match encoding {
        SavedAs::Utf8WithMark => "starts with a byte-order mark".into(),
        _ => format!("is in {}", encoding.name()),
    };
    format!(
        "{} {saved}. An online judge hands over a file's bytes as they are, so such a test fails \
         every program there; `hangman export DIR --tests PATH` writes clean copies",
        path_text(path)
    )
}

pub fn protection(protection: Protection) -> &'static str {
    match protection {
        Protection::Answer => "it is the answer of a test",
        Protection::SharedAnswer => "it is the answer of another input too",
        Protection::Program => "it is named in the command",
        Protection::Problem => "it is the problem's file",
        Protection::Input => "it is a link to an input",
    }
}
