//! The two frames in which an answer and an output part, cut out of texts of any size.

use hangman_core::{Gallows, Ignored, Problem};

use super::cause::{self, Cause};
use super::compare::{Mismatch, eq_normalized, has_content, normalized, trim_blanks_end};
use super::location::{self, DiffLocation, FRAME_ROWS, GuessLocation, OutputPart};
use super::{Expectation, invisible_diff};
use crate::input::paged::PagedSlice;

/// More of a row than any screen shows.
const ROW_BYTES: u64 = 512;

pub struct FrameDiff {
    pub place: DiffLocation,
    pub expected: Vec<DiffRow>,
    pub actual: Vec<DiffRow>,
    /// The first row that differs.
    pub marked: usize,
    pub cause: Option<Cause>,
    /// The likeliest first.
    pub notes: Vec<Note>,
}

pub enum DiffRow {
    /// The text has ended.
    End,
    Blank,
    /// Without its trailing white space. It starts late to keep a far difference in view.
    Text {
        bytes: Vec<u8>,
        starts_late: bool,
    },
}

impl FrameDiff {
    pub(super) fn new(expectation: &Expectation, mismatch: Mismatch) -> Self {
        let Mismatch { expected, actual } = mismatch;
        let problem = expectation.problem;
        let place = location::find(expectation, expected);
        let part = place.location().map(|location| location.part);
        let agreed = expected.first(expected.common_length(actual));
        let far_part = agreed.first(agreed.length().saturating_sub(ROW_BYTES / 2));
        let starts_character = |byte: &u8| byte & 0xc0 != 0x80;
        let skipped = far_part
            .through_last(starts_character)
            .length()
            .saturating_sub(1);

        // An answer that is not the judge's may well ask for a prompt.
        let trusted = place.location().filter(|location| !location.is_disputed);
        let cause = trusted.and_then(|location| cause::of_difference(mismatch, location, problem));
        let notes = match (cause, place.location()) {
            // A prompt may be the program's reply to an ignored guess.
            (Some(Cause::Prompt), Some(location)) => location.ignored.clone(),
            (Some(_), _) => Vec::new(),
            (None, location) => notes(expectation, mismatch, location),
        };
        Self {
            expected: rows(expected, skipped, part, problem),
            actual: rows(actual, skipped, part, problem),
            marked: part.map_or(0, OutputPart::row),
            place,
            cause,
            notes,
        }
    }
}

impl DiffRow {
    fn new(line: PagedSlice, skipped: u64) -> Self {
        match line {
            _ if line.is_empty() => Self::End,
            _ if !has_content(line) => Self::Blank,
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
fn rows(
    differing: PagedSlice,
    skipped: u64,
    part: Option<OutputPart>,
    problem: &Problem,
) -> Vec<DiffRow> {
    let above = part.map_or(0, OutputPart::row);
    let earlier = differing
        .preceding()
        .lines_from_last()
        .filter(|line| has_content(*line));
    let mut rows: Vec<_> = earlier
        .take(above)
        .map(|line| DiffRow::new(line, 0))
        .collect();
    rows.resize_with(above, || DiffRow::End);
    rows.reverse();
    let is_frame = matches!(part, Some(OutputPart::Frame { .. })) || starts_frame(differing);
    let height = if is_frame { FRAME_ROWS } else { 1 };
    let later = differing.onward().lines().chain([differing.first(0)]);
    for (index, line) in later.take(height - above).enumerate() {
        rows.push(DiffRow::new(line, if index == 0 { skipped } else { 0 }));
        // What follows a verdict belongs to another case.
        if is_verdict(line, problem) {
            break;
        }
    }
    rows
}

fn starts_frame(line: PagedSlice) -> bool {
    let below = line.onward().lines().nth(1);
    below.is_some_and(|below| eq_normalized(below, Gallows::COMPLETE.rows()[0]))
}

fn is_verdict(line: PagedSlice, problem: &Problem) -> bool {
    // A mask may spell a short verdict.
    (eq_normalized(line, problem.won()) || eq_normalized(line, problem.lost()))
        && !starts_frame(line)
}

/// The notes on a difference: the likeliest first, and none that another contradicts.
fn notes(
    expectation: &Expectation,
    mismatch: Mismatch,
    location: Option<&GuessLocation>,
) -> Vec<Note> {
    let mut notes = invisible_diff::notes(mismatch, expectation.comparison);
    let mut timing = timing_note(
        mismatch,
        location.map(|location| location.part),
        expectation.problem,
    );
    // A row that is wrong only in its spelling is no frame too many.
    let is_misspelt =
        !notes.is_empty() || normalized(mismatch.expected).eq(normalized(mismatch.actual));
    let mut ignored = location
        .filter(|_| !is_misspelt)
        .map_or(&[][..], |location| &location.ignored);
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
        if starts.any(|line| is_verdict(line, expectation.problem)) {
            timing = None
        } else {
            ignored = &[]
        }
    }
    notes.extend(ignored.iter().cloned().chain(timing));
    if location.is_some_and(|location| location.is_disputed) {
        notes.push(Note::AnswerIsNotTheJudges);
    }
    notes
}

/// Names output that is not so much wrong as early or late.
fn timing_note(
    Mismatch { expected, actual }: Mismatch,
    part: Option<OutputPart>,
    problem: &Problem,
) -> Option<Note> {
    match part {
        _ if !has_content(actual.onward()) && has_content(expected.onward()) => {
            Some(Note::EndsEarly)
        }
        _ if expected.is_empty() => Some(Note::GoesOn),
        Some(OutputPart::Frame { .. }) if is_verdict(actual, problem) => Some(Note::FrameIsDue),
        Some(OutputPart::Verdict) if starts_frame(actual) => Some(Note::VerdictIsDue),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Expected,
    Actual,
}

/// Something that a line has, and that does not show.
#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    ByteOrderMark,
    NotUtf8,
    CarriageReturn,
    Newline,
}

#[derive(Clone, PartialEq)]
pub enum Note {
    OnlyIn(Side, Feature),
    Trailing {
        blank: u8,
        expected: usize,
        actual: usize,
    },
    AccentStoredApart,
    LetterCase,
    LookAlike {
        expected: char,
        actual: char,
    },
    WhiteLineCounts,
    EndsEarly,
    /// The program was killed, so the output may end before the fault.
    MayBeBuffered,
    GoesOn,
    FrameIsDue,
    VerdictIsDue,
    /// A guess before the difference, which should have printed nothing.
    Ignored {
        line: u64,
        guess: String,
        reason: Ignored,
    },
    MoreIgnored(usize),
    AnswerIsNotTheJudges,
}
