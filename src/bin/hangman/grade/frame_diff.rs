//! The two frames in which an answer and an output part, cut out of texts of any size.

use hangman_core::{Gallows, Problem};

use super::compare::{Mismatch, eq_normalized, has_content, normalized, trim_blanks_end};
use super::game::Fault;
use super::location::{self, DiffLocation, FRAME_ROWS, OutputPart};
use super::{Expectation, Note, invisible_diff};
use crate::input::paged::PagedSlice;

/// More of a row than any screen shows.
const ROW_BYTES: u64 = 512;

pub struct FrameDiff {
    pub place: DiffLocation,
    /// The number of the answer's line that is marked.
    pub answer_line: u64,
    pub expected: Vec<DiffRow>,
    pub actual: Vec<DiffRow>,
    /// The first row that differs.
    pub marked: usize,
    /// The differences in the marked row that cannot be seen.
    pub unseen: Vec<Note>,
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
    /// A difference in the text alone.
    pub(super) fn of_form(expectation: &Expectation, mismatch: Mismatch, has_prompt: bool) -> Self {
        let mut diff = Self::new(expectation, mismatch);
        diff.notes = match diff.place.location() {
            // The words may be the program's reply to an ignored guess.
            Some(location) if has_prompt => location.ignored.clone(),
            _ => diff.unseen.clone(),
        };
        if diff.notes.is_empty() && !has_prompt {
            diff.notes.extend(invisible_diff::tail(mismatch));
        }
        diff.notes.extend(end_note(mismatch));
        diff
    }

    /// A first difference that is the game's fault, or lies in a text that is no transcript.
    pub(super) fn of_game(
        expectation: &Expectation,
        mismatch: Mismatch,
        fault: Option<&Fault>,
    ) -> Self {
        let mut diff = Self::new(expectation, mismatch);
        diff.notes = diff.unseen.clone();
        let is_misspelt =
            !diff.notes.is_empty() || normalized(mismatch.expected).eq(normalized(mismatch.actual));
        // That the output ends early is told only where it does end.
        let finding = fault
            .and_then(|fault| fault.finding.clone())
            .filter(|finding| *finding != Note::EndsEarly);
        let finding = finding.or(end_note(mismatch));
        if is_misspelt && !matches!(finding, Some(Note::WrongParts { .. })) {
            // A row that is wrong only in its spelling is no frame too many.
            diff.notes.extend(finding);
        } else {
            diff.add_suspects(finding, fault.and_then(|fault| fault.frames_late));
        }
        diff
    }

    /// A fault in the game after a difference of form, which has told how the lines are spelt.
    pub(super) fn of_later_fault(expectation: &Expectation, fault: &Fault) -> Self {
        let mut diff = Self::new(expectation, fault.mismatch);
        if matches!(
            fault.finding,
            Some(Note::WrongParts { .. } | Note::WrongFigure)
        ) {
            diff.mark_figure();
        }
        diff.add_suspects(fault.finding.clone(), fault.frames_late);
        diff
    }

    /// Notes the ignored guesses that may be to blame, and what the reader found.
    fn add_suspects(&mut self, finding: Option<Note>, frames_late: Option<usize>) {
        let ignored = self
            .place
            .location()
            .map_or(&[][..], |location| &location.ignored);
        let guesses = ignored.iter().map(|note| match note {
            Note::MoreIgnored(more) => *more,
            _ => 1,
        });
        if finding != Some(Note::VerdictIsDue) {
            self.notes.extend(ignored.iter().cloned().chain(finding));
        } else if frames_late.is_some_and(|frames| frames <= guesses.sum()) {
            // The game did end in time, after a frame for each ignored guess.
            self.notes.extend_from_slice(ignored);
        } else {
            self.notes.extend(finding);
        }
    }

    /// Whether the built-in judge does not print what the answer has here.
    pub fn is_disputed(&self) -> bool {
        match &self.place {
            DiffLocation::InGame(location) => location.is_disputed,
            DiffLocation::AfterLastCase => !matches!(self.expected.first(), Some(DiffRow::End)),
            DiffLocation::AfterDispute => true,
            DiffLocation::AfterRefusal => false,
        }
    }

    /// Marks the first row of the figures that differs in its number of parts.
    fn mark_figure(&mut self) {
        let marks = |row: &DiffRow| match row {
            DiffRow::Text { bytes, .. } => bytes.iter().filter(|byte| **byte != b' ').count(),
            _ => 0,
        };
        let differs =
            |row: &usize| self.expected.get(*row).map(marks) != self.actual.get(*row).map(marks);
        if let Some(row) = (2..self.expected.len()).find(differs) {
            self.answer_line += row.saturating_sub(self.marked) as u64;
            self.marked = row;
            self.unseen.clear();
        }
    }

    fn new(expectation: &Expectation, mismatch: Mismatch) -> Self {
        let Mismatch { expected, actual } = mismatch;
        let place = location::find(expectation, expected);
        let part = place.location().map(|location| location.part);
        // A difference far into a long row is kept in view, from the start of a character.
        let agreed = expected.first(expected.common_length(actual));
        let far_part = agreed.first(agreed.length().saturating_sub(ROW_BYTES / 2));
        let starts_character = |byte: &u8| byte & 0xc0 != 0x80;
        let skipped = far_part
            .through_last(starts_character)
            .length()
            .saturating_sub(1);
        Self {
            expected: rows(expected, skipped, part, expectation.problem),
            actual: rows(actual, skipped, part, expectation.problem),
            marked: part.map_or(0, OutputPart::row),
            place,
            answer_line: expected.preceding().lines().count() as u64 + 1,
            unseen: invisible_diff::notes(mismatch, expectation.comparison),
            notes: Vec::new(),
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

fn end_note(Mismatch { expected, actual }: Mismatch) -> Option<Note> {
    if !has_content(actual.onward()) && has_content(expected.onward()) {
        Some(Note::EndsEarly)
    } else {
        expected.is_empty().then_some(Note::GoesOn)
    }
}
