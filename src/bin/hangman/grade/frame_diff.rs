//! The rows of the answer and of the output at a difference, and what to say of them.

use super::compare::{LinePair, has_content, normalized, normalized_bytes};
use super::diff_rows::{self, DiffRow};
use super::game::{Divergence, PROMPT_ENDS};
use super::location::{self, DiffLocation, OutputPart};
use super::{Expectation, Note, invisible_diff};
use crate::input::paged::PagedSlice;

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
    /// The one sentence to say of what is seen. `None` if we know only that the row differs.
    pub note: Option<Note>,
    /// The ignored guesses just before it may be what went wrong.
    pub suspects_ignored: bool,
}

impl FrameDiff {
    /// A difference in the text alone.
    pub(super) fn of_form(expectation: &Expectation, lines: LinePair, has_prompt: bool) -> Self {
        let mut diff = Self::new(expectation, lines);
        if has_prompt {
            // The words may be the program's reply to an ignored guess.
            diff.suspects_ignored = diff.ignored_count() > 0;
        } else {
            let unseen = diff.unseen.first().cloned();
            diff.note = unseen.or_else(|| invisible_diff::tail(lines));
        }
        diff.note = diff.note.take().or(end_note(lines));
        diff
    }

    /// A first difference that is a divergence in the game, or that lies in an answer that is no
    /// transcript.
    pub(super) fn of_game(
        expectation: &Expectation,
        lines: LinePair,
        divergence: Option<&Divergence>,
    ) -> Self {
        let mut diff = Self::new(expectation, lines);
        // What the reader found in another frame would be untrue of the one that is shown.
        let first_line = diff.answer_line.saturating_sub(diff.marked as u64);
        let divergence =
            divergence.filter(|divergence| line_number(divergence.lines.expected) == first_line);
        // The reader reports an early end also when prompts follow, so the texts decide that.
        let finding = divergence
            .and_then(|divergence| divergence.finding.clone())
            .filter(|finding| *finding != Note::EndsEarly)
            .or(end_note(lines));
        let is_misspelt =
            !diff.unseen.is_empty() || normalized(lines.expected).eq(normalized(lines.actual));
        if is_misspelt && !matches!(finding, Some(Note::WrongParts { .. })) {
            // A row that is wrong only in its spelling was not printed for an ignored guess.
            diff.note = match finding {
                Some(Note::WrongFigure) => finding,
                _ => diff.unseen.first().cloned().or(finding),
            };
        } else {
            diff.explain(
                finding,
                divergence.and_then(|divergence| divergence.frames_late),
            );
        }
        diff
    }

    /// A divergence in the game that comes after a difference of form.
    pub(super) fn of_later_divergence(expectation: &Expectation, divergence: &Divergence) -> Self {
        let mut diff = Self::new(expectation, divergence.lines);
        if diff.has_equal_columns() {
            diff.note = Some(Note::MisledByForm);
            return diff;
        }
        if matches!(
            divergence.finding,
            Some(Note::WrongParts { .. } | Note::WrongFigure)
        ) {
            diff.mark_figure();
        }
        diff.explain(divergence.finding.clone(), divergence.frames_late);
        diff
    }

    fn explain(&mut self, finding: Option<Note>, frames_late: Option<usize>) {
        let ignored = self.ignored_count();
        self.suspects_ignored = match finding {
            // The game may have ended in time, after a frame for each ignored guess.
            Some(Note::ClosingIsDue) => frames_late.is_some_and(|frames| frames <= ignored),
            _ => ignored > 0,
        };
        // A line that looks like a mask, right above the true one, is an extra line and no wrong
        // word.
        let is_due_below = self.actual.get(1).map(DiffRow::squeezed)
            == self.expected.first().map(DiffRow::squeezed);
        self.note =
            finding.filter(|note| !(is_due_below && matches!(note, Note::WrongMask { .. })));
    }

    /// The marked rows of the answer and of the output, if they are in a gallows.
    pub fn wrong_drawing(&self) -> Option<(&[u8], &[u8])> {
        let is_in_gallows = self.place.location()?.part.row() > 0;
        let (expected, actual) = (
            self.expected.get(self.marked)?,
            self.actual.get(self.marked)?,
        );
        is_in_gallows.then(|| (expected.bytes(), actual.bytes()))
    }

    /// Whether the output has nothing at the marked row.
    pub fn output_has_ended(&self) -> bool {
        matches!(self.actual.get(self.marked), None | Some(DiffRow::End))
    }

    fn ignored_count(&self) -> usize {
        match self.place.location() {
            Some(location) if !location.ignored.is_empty() => {
                location.ignored.len() + location.more_ignored
            }
            _ => 0,
        }
    }

    /// Whether the rows are the same, but for spacing and for a prompt before the first.
    fn has_equal_columns(&self) -> bool {
        let ends_prompt = |byte: &u8| PROMPT_ENDS.contains(&char::from(*byte));
        let is_same = |(expected, actual): (&DiffRow, &DiffRow)| {
            let after_prompt = actual.bytes().rsplit(ends_prompt).next();
            let expected = expected.squeezed();
            expected == actual.squeezed()
                || normalized_bytes(after_prompt.unwrap_or_default().to_vec()).eq(expected)
        };
        self.expected.len() == self.actual.len()
            && self.expected.iter().zip(&self.actual).all(is_same)
    }

    /// Whether a row that should end in a backslash has the next row in its place.
    pub(super) fn has_continued_row(&self) -> bool {
        self.expected
            .iter()
            .zip(&self.actual)
            .any(|(expected, actual)| {
                let (expected, actual) = (expected.squeezed(), actual.squeezed());
                let rest = expected
                    .strip_suffix(b"\\")
                    .and_then(|start| actual.strip_prefix(start));
                matches!(rest, Some([b'|' | b'=', ..]))
            })
    }

    /// Whether the answer differs here from what the built-in judge prints.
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
        let marks = |row: &DiffRow| row.squeezed().len();
        let differs =
            |row: &usize| self.expected.get(*row).map(marks) != self.actual.get(*row).map(marks);
        if let Some(row) = (2..self.expected.len()).find(differs) {
            self.answer_line += row.saturating_sub(self.marked) as u64;
            self.marked = row;
            self.unseen.clear();
        }
    }

    fn new(expectation: &Expectation, lines: LinePair) -> Self {
        let expected = lines.expected;
        let place = location::find(expectation, expected);
        let part = place.location().map(|location| location.part);
        let [expected_rows, actual_rows] = diff_rows::around(lines, part, expectation.problem);
        Self {
            expected: expected_rows,
            actual: actual_rows,
            marked: part.map_or(0, OutputPart::row),
            place,
            answer_line: line_number(expected),
            unseen: invisible_diff::notes(lines, expectation.comparison),
            note: None,
            suspects_ignored: false,
        }
    }
}

fn line_number(line: PagedSlice) -> u64 {
    line.preceding().lines().count() as u64 + 1
}

fn end_note(LinePair { expected, actual }: LinePair) -> Option<Note> {
    if !has_content(actual.onward()) && has_content(expected.onward()) {
        Some(Note::EndsEarly)
    } else {
        expected.is_empty().then_some(Note::GoesOn)
    }
}
