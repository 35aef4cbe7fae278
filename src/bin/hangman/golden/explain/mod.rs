//! A difference between two transcripts, told in the game's terms.

mod columns;
mod place;
mod unseen;

use std::fmt::Display;

pub use columns::printable;
use hangman_core::{Gallows, Judge};

use super::compare::{self, Comparison, Cut, Difference, Mismatch, essence, is_filled};
use place::{Piece, Place};

/// The mask and the gallows.
const FRAME_ROWS: usize = 1 + Gallows::COMPLETE.rows().len();

/// A line under a verdict.
pub struct Detail {
    pub text: String,
    /// It is the first differing row.
    pub is_marked: bool,
}

impl Detail {
    pub fn plain(text: impl Display) -> Self {
        Self {
            text: text.to_string(),
            is_marked: false,
        }
    }
}

/// Where the difference is, in one line, and the lines that show it.
pub fn explain(
    input: &[u8],
    difference: Difference,
    comparison: Comparison,
) -> (String, Vec<Detail>) {
    let mismatch = match difference {
        Difference::At(mismatch) => mismatch,
        Difference::Unacceptable(reason) => return (reason.into(), Vec::new()),
    };
    if let Some(reason) = unseen::utf16(mismatch) {
        return (reason, Vec::new());
    }
    let place = place::find(input, mismatch.expected);
    let piece = place.as_ref().map(|place| place.piece);
    let (expected, actual) = (rows(mismatch.expected, piece), rows(mismatch.actual, piece));
    let marked = piece.map_or(0, Piece::row);
    let mut details = columns::side_by_side(&expected, &actual, marked);

    let mut notes = unseen::notes(mismatch, comparison);
    notes.extend(timing_note(mismatch, piece).map(String::from));
    let headline = match place {
        Some(Place {
            description,
            notes: in_game,
            ..
        }) => {
            notes.extend(in_game);
            description
        }
        None => format!(
            "line {} of the answer",
            compare::lines(mismatch.expected.before).count() + 1
        ),
    };
    details.extend(notes.into_iter().map(Detail::plain));
    (headline, details)
}

/// The frame or verdict that holds the differing line. An empty row is the end of the text.
fn rows<'a>(cut: Cut<'a>, piece: Option<Piece>) -> Vec<&'a [u8]> {
    let above = piece.map_or(0, Piece::row);
    let earlier = compare::lines(cut.before)
        .rev()
        .filter(|line| is_filled(line));
    let mut rows: Vec<&[u8]> = earlier.take(above).collect();
    rows.resize(above, b"");
    rows.reverse();
    let height = match piece {
        Some(Piece::Frame { .. }) => FRAME_ROWS,
        Some(_) if starts_frame(cut) => FRAME_ROWS,
        _ => 1,
    };
    for line in compare::lines(cut.rest)
        .chain([&b""[..]])
        .take(height - above)
    {
        rows.push(line);
        // What follows a verdict belongs to another case.
        if is_verdict(line) {
            break;
        }
    }
    rows
}

fn starts_frame(cut: Cut) -> bool {
    let top = Gallows::COMPLETE.rows()[0].bytes();
    compare::lines(cut.rest)
        .nth(1)
        .is_some_and(|line| essence(line).eq(top))
}

fn is_verdict(line: &[u8]) -> bool {
    let says = |verdict: &&str| essence(line).eq(essence(verdict.as_bytes()));
    [Judge::WIN_VERDICT, Judge::LOSS_VERDICT].iter().any(says)
}

/// Names output that is not so much wrong as early or late.
fn timing_note(
    Mismatch { expected, actual }: Mismatch,
    piece: Option<Piece>,
) -> Option<&'static str> {
    match piece {
        _ if !is_filled(actual.rest) && is_filled(expected.rest) => Some("the output ends early"),
        _ if expected.rest.is_empty() => Some("the output goes on after the answer has ended"),
        Some(Piece::Frame { .. }) if is_verdict(actual.line()) => {
            Some("a frame is due here, and no verdict yet")
        }
        Some(Piece::Verdict) if starts_frame(actual) => {
            Some("the game is over here, so its verdict is due, and no frame")
        }
        _ => None,
    }
}
