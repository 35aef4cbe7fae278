//! The two frames in which an answer and an output part, cut out of texts of any size.

use hangman_core::{Gallows, Problem};

use super::compare::{Mismatch, is_filled, says, trim_blanks_end};
use super::note::Note;
use super::place::{self, FRAME_ROWS, Piece, Place};
use super::{Expectation, unseen};
use crate::input::text::Span;

/// More of a row than any screen shows.
const ROW_BYTES: u64 = 512;

pub struct Contrast {
    pub place: Place,
    pub expected: Vec<Row>,
    pub actual: Vec<Row>,
    /// The first row that differs.
    pub marked: usize,
    pub notes: Vec<Note>,
}

pub enum Row {
    /// The text has ended.
    End,
    Blank,
    /// Without its trailing white space. It starts late to keep a far difference in view.
    Text {
        bytes: Vec<u8>,
        starts_late: bool,
    },
}

impl Contrast {
    pub(super) fn new(expectation: &Expectation, mismatch: Mismatch) -> Self {
        let (Mismatch { expected, actual }, problem) = (mismatch, expectation.problem);
        let place = place::find(expectation, expected);
        let piece = place.moment().map(|moment| moment.piece);
        let agreed = expected.first(expected.common_length(actual));
        let far_part = agreed.first(agreed.length().saturating_sub(ROW_BYTES / 2));
        let starts_character = |byte: &u8| byte & 0xc0 != 0x80;
        let skipped = far_part
            .through_last(starts_character)
            .length()
            .saturating_sub(1);

        let mut notes = unseen::notes(mismatch, expectation.comparison);
        notes.extend(timing_note(mismatch, piece, problem));
        if let Some(moment) = place.moment() {
            notes.extend(moment.ignored.iter().cloned());
            notes.extend(moment.is_disputed.then_some(Note::AnswerIsNotTheJudges));
        }
        Self {
            expected: rows(expected, skipped, piece, problem),
            actual: rows(actual, skipped, piece, problem),
            marked: piece.map_or(0, Piece::row),
            place,
            notes,
        }
    }
}

impl Row {
    fn new(line: Span, skipped: u64) -> Self {
        match line {
            _ if line.is_empty() => Self::End,
            _ if !is_filled(line) => Self::Blank,
            _ => Self::Text {
                bytes: trim_blanks_end(line)
                    .after(skipped)
                    .first(ROW_BYTES)
                    .to_vec(),
                starts_late: skipped > 0,
            },
        }
    }
}

/// The frame or verdict that holds the differing line, of which `skipped` bytes are left out.
fn rows(differing: Span, skipped: u64, piece: Option<Piece>, problem: &Problem) -> Vec<Row> {
    let above = piece.map_or(0, Piece::row);
    let earlier = differing
        .preceding()
        .lines_from_last()
        .filter(|line| is_filled(*line));
    let mut rows: Vec<_> = earlier.take(above).map(|line| Row::new(line, 0)).collect();
    rows.resize_with(above, || Row::End);
    rows.reverse();
    let is_frame = matches!(piece, Some(Piece::Frame { .. })) || starts_frame(differing);
    let height = if is_frame { FRAME_ROWS } else { 1 };
    let later = differing.onward().lines().chain([differing.first(0)]);
    for (index, line) in later.take(height - above).enumerate() {
        rows.push(Row::new(line, if index == 0 { skipped } else { 0 }));
        // What follows a verdict belongs to another case.
        if is_verdict(line, problem) {
            break;
        }
    }
    rows
}

fn starts_frame(line: Span) -> bool {
    let below = line.onward().lines().nth(1);
    below.is_some_and(|below| says(below, Gallows::COMPLETE.rows()[0]))
}

fn is_verdict(line: Span, problem: &Problem) -> bool {
    // A mask may spell a short verdict.
    (says(line, problem.won()) || says(line, problem.lost())) && !starts_frame(line)
}

/// Names output that is not so much wrong as early or late.
fn timing_note(
    Mismatch { expected, actual }: Mismatch,
    piece: Option<Piece>,
    problem: &Problem,
) -> Option<Note> {
    match piece {
        _ if !is_filled(actual.onward()) && is_filled(expected.onward()) => Some(Note::EndsEarly),
        _ if expected.is_empty() => Some(Note::GoesOn),
        Some(Piece::Frame { .. }) if is_verdict(actual, problem) => Some(Note::FrameIsDue),
        Some(Piece::Verdict) if starts_frame(actual) => Some(Note::VerdictIsDue),
        _ => None,
    }
}
