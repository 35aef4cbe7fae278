//! The two frames in which an answer and an output part, cut out of texts of any size.

use hangman_core::{Gallows, Problem};

use super::cause::{self, Cause};
use super::compare::{Mismatch, essence, is_filled, says, trim_blanks_end};
use super::note::Note;
use super::place::{self, FRAME_ROWS, Moment, Piece, Place};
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
    pub cause: Option<Cause>,
    /// The likeliest first.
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

        // An answer that is not the judge's may well ask for a prompt.
        let trusted = place.moment().filter(|moment| !moment.is_disputed);
        let cause = trusted.and_then(|moment| cause::of_difference(mismatch, moment, problem));
        let notes = match (cause, place.moment()) {
            // A prompt may be the program's reply to an ignored guess.
            (Some(Cause::Prompt), Some(moment)) => moment.ignored.clone(),
            (Some(_), _) => Vec::new(),
            (None, moment) => notes(expectation, mismatch, moment),
        };
        Self {
            expected: rows(expected, skipped, piece, problem),
            actual: rows(actual, skipped, piece, problem),
            marked: piece.map_or(0, Piece::row),
            place,
            cause,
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

/// The likeliest first, and none that another contradicts.
fn notes(expectation: &Expectation, mismatch: Mismatch, moment: Option<&Moment>) -> Vec<Note> {
    let mut notes = unseen::notes(mismatch, expectation.comparison);
    let mut timing = timing_note(
        mismatch,
        moment.map(|moment| moment.piece),
        expectation.problem,
    );
    // A row that is wrong only in its spelling is no frame too many.
    let is_misspelt = !notes.is_empty() || essence(mismatch.expected).eq(essence(mismatch.actual));
    let mut ignored = moment
        .filter(|_| !is_misspelt)
        .map_or(&[][..], |moment| &moment.ignored);
    if timing == Some(Note::VerdictIsDue) && !ignored.is_empty() {
        // If the verdict comes after a frame for each ignored guess, the game did end in time.
        let count = |note: &Note| {
            if let Note::MoreIgnored(more) = note {
                *more
            } else {
                1
            }
        };
        let frames: usize = ignored.iter().map(count).sum();
        let mut starts = mismatch
            .actual
            .onward()
            .lines()
            .step_by(FRAME_ROWS)
            .take(frames + 1);
        match starts.any(|line| is_verdict(line, expectation.problem)) {
            true => timing = None,
            false => ignored = &[],
        }
    }
    notes.extend(ignored.iter().cloned().chain(timing));
    notes.extend(
        moment
            .filter(|moment| moment.is_disputed)
            .map(|_| Note::AnswerIsNotTheJudges),
    );
    notes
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
