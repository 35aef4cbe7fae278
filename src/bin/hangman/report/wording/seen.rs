//! The sentence about what is seen at a difference.

use hangman_core::escape;

use crate::grade::{
    DiffRow, Edge, Event, Feature, FrameDiff, GameEnd, GuessLocation, Killed, Note, Side,
};
use crate::language::t;
use crate::report::Audience;
use crate::suite::{IgnoredRole, Test};
use crate::terminal::printable::printable;
use crate::terminal::width::width;

const LONGEST_QUOTED_ROW: usize = 40;

/// What to say under a heading that names ignored guesses.
pub fn ignored_guesses(location: &GuessLocation, test: &Test) -> String {
    let sentence = t!("must-be-ignored", count = location.ignored.len());
    match test.ignored_role() {
        IgnoredRole::Chance => t!("or-next-guess", sentence = sentence),
        IgnoredRole::Tested | IgnoredRole::Prelude => sentence,
    }
}

/// The plainest thing to say of a difference.
pub fn marked_row(diff: &FrameDiff) -> String {
    let line = match diff.expected.get(diff.marked) {
        Some(DiffRow::Text {
            bytes,
            starts_late: false,
        }) => printable(bytes),
        _ => String::new(),
    };
    match width(&line) {
        1..=LONGEST_QUOTED_ROW => t!("line-should-be", line = line),
        _ => t!("line-should-be-left"),
    }
}

pub fn note(note: &Note, diff: &FrameDiff, test: &Test, audience: Audience) -> String {
    let [left, right] = audience.column_titles();
    match note {
        Note::OnlyIn(side, feature) => {
            let feature = match feature {
                Feature::ByteOrderMark => "mark",
                Feature::NotUtf8 => "bytes",
                Feature::CarriageReturn => "cr",
                Feature::Newline => "newline",
            };
            let side = match (side, audience) {
                (Side::Expected, Audience::Golden) => "answer",
                (Side::Actual, Audience::Golden) => "judge",
                (Side::Expected, _) => "expected",
                (Side::Actual, _) => "actual",
            };
            t!("only-one-has", side = side, feature = feature)
        }
        Note::Blanks {
            edge,
            blank,
            expected,
            actual,
        } => {
            let blank = match blank {
                b' ' => "space",
                b'\t' => "tab",
                _ => "other",
            };
            let edge = match edge {
                Edge::Leading => "leading",
                Edge::Trailing => "trailing",
            };
            t!(
                "blanks",
                edge = edge,
                blank = blank,
                left = left,
                right = right,
                expected = *expected,
                actual = *actual
            )
        }
        Note::AccentStoredApart => t!("accent-stored-apart"),
        Note::LetterCase => t!("letter-case"),
        Note::LookAlike { expected, actual } => t!(
            "look-alike",
            left = left,
            right = right,
            expected = character(*expected),
            actual = character(*actual)
        ),
        Note::WhiteLineCounts => t!("white-line-counts"),
        Note::Tail(Side::Actual, text) => t!("added-at-end", text = text),
        Note::Tail(Side::Expected, text) => t!("missing-at-end", text = text),
        Note::EndsEarly => t!("ends-early"),
        Note::NothingPrinted => t!("nothing-printed"),
        Note::WrongFigure => t!("wrong-figure"),
        Note::LastFrameIsDue => t!("last-frame-is-due"),
        Note::MayBeLost(Killed::AtLimit) => t!("stopped-and-may-be-lost"),
        Note::MayBeLost(Killed::ByCrash) => t!("crashed-and-may-be-lost"),
        Note::GoesOn => t!("goes-on"),
        Note::WrongMask { shown, due } => t!("wrong-mask", shown = shown, due = due),
        Note::WrongParts { shown, due } => {
            let sentence = t!("wrong-parts", shown = *shown, due = *due);
            // At a later case's first guess, the parts may be left over from the case before.
            let is_added_by_hit = |at: &GuessLocation| {
                matches!(at.event, Event::Hit | Event::WinningHit)
                    && (at.case == 1 || at.number > 1)
            };
            if shown > due && diff.place.location().is_some_and(is_added_by_hit) {
                t!("hit-adds-no-part", sentence = sentence)
            } else {
                sentence
            }
        }
        Note::OtherClosingIsDue(end) => due_closing(*end, test),
        Note::LossInWordsOfWin => {
            format!("{}; {}", t!("same-words"), due_closing(GameEnd::Lost, test))
        }
        Note::FrameIsDue => t!("game-goes-on"),
        Note::ClosingIsDue => t!("game-is-over"),
        Note::LostTooSoon => t!(
            "lost-too-soon",
            misses = diff.place.location().map_or(0, |location| location.misses),
            limit = test.problem.misses()
        ),
        Note::MisledByForm => t!("misled-by-form"),
    }
}

fn due_closing(end: GameEnd, test: &Test) -> String {
    let text = escape(end.closing(&test.problem));
    match end {
        GameEnd::Won => t!("win-is-due", text = text),
        GameEnd::Lost => t!("loss-is-due", text = text),
    }
}

fn character(character: char) -> String {
    format!(
        "'{}' (U+{:04X})",
        escape(&character.to_string()),
        u32::from(character)
    )
}
