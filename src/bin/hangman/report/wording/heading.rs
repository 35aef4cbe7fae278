//! The line above the two columns, which says where a difference is.

use hangman_core::Ignored;

use crate::grade::{
    DiffLocation, Difference, Event, FrameDiff, GuessLocation, IgnoredGuess, JoelRefusal,
    ShownDifference, Side,
};
use crate::language::t;
use crate::suite::Test;
use crate::terminal::width::clipped;

/// How wide a word or a guess may be where it is quoted.
const QUOTE_WIDTH: usize = 26;

/// Where a difference is.
pub fn difference(
    difference: &ShownDifference,
    blamed_ignored: Option<&GuessLocation>,
    test: &Test,
) -> String {
    match difference {
        Difference::At(diff) => heading(diff, blamed_ignored, test),
        Difference::Utf16(Side::Expected) => t!("answer-is-utf16"),
        Difference::Utf16(Side::Actual) => t!("output-is-utf16"),
        Difference::Refused(JoelRefusal::TooLarge) => t!("joel-too-large"),
        Difference::Refused(JoelRefusal::NotUtf8) => t!("joel-not-utf8"),
        Difference::Refused(JoelRefusal::Spacing) => t!("joel-spacing"),
    }
}

/// The line above the two columns. It ends in a colon.
pub fn heading(diff: &FrameDiff, blamed_ignored: Option<&GuessLocation>, test: &Test) -> String {
    if let Some(location) = blamed_ignored {
        return ignored_location(location, test);
    }
    match &diff.place {
        DiffLocation::InGame(location) => guess_location(location, test),
        DiffLocation::AfterLastCase => t!("after-last-case"),
        DiffLocation::AfterDispute | DiffLocation::AfterRefusal => {
            t!("at-answer-line", line = diff.answer_line)
        }
    }
}

fn guess_location(location: &GuessLocation, test: &Test) -> String {
    let event = match location.event {
        Event::Surrender => "surrender",
        Event::WinningHit => "win",
        Event::Hit => "hit",
        Event::Miss => "miss",
    };
    t!(
        "at-guess",
        case = location.case,
        word = clipped(&location.word, QUOTE_WIDTH),
        guess = clipped(&location.guess, QUOTE_WIDTH),
        counted = counted(test),
        line = location.line,
        number = location.number,
        event = event,
        misses = location.misses,
        limit = location.fatal_misses
    )
}

fn ignored_location(location: &GuessLocation, test: &Test) -> String {
    let named = |ignored: &IgnoredGuess| {
        let reason = match ignored.reason {
            Ignored::Repeated => "repeat",
            Ignored::SeveralLetters => "several",
            _ => "other",
        };
        t!(
            "ignored-guess",
            guess = clipped(&ignored.guess, QUOTE_WIDTH),
            counted = counted(test),
            line = ignored.line,
            number = ignored.number,
            reason = reason
        )
    };
    let mut guesses: Vec<_> = location.ignored.iter().map(named).collect();
    if location.more_ignored > 0 {
        guesses.push(t!("so-many-more", count = location.more_ignored));
    }
    t!(
        "after-ignored",
        case = location.case,
        word = clipped(&location.word, QUOTE_WIDTH),
        guesses = guesses.join("; ")
    )
}

/// A test without a file has guesses to count, and no lines.
fn counted(test: &Test) -> &'static str {
    if test.input_path().is_some() {
        "lines"
    } else {
        "guesses"
    }
}
