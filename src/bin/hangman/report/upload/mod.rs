//! Moodle's grading worksheet, ready to upload.
//!
//! It holds only the rows to which we add something. Moodle's download has flattened and unescaped
//! their comments, so a row that was copied back would ruin its own.

mod action;
mod comment;
mod grades;
mod matching;
mod replace;
mod summary;

use std::io;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use hangman_core::escape;

use super::feedback::CommentOn;
use super::pupil_row::PupilRow;
use super::sheets;
use crate::cleanup::StagedDir;
use crate::input::paged::PagedBytes;
use crate::input::worksheet::{Worksheet, WorksheetRow};
use crate::language::{minutes_or_hours, t};
use crate::paths::path_text;
use crate::run::score::Grade;
use crate::terminal::width::{clipped, paragraph};
use action::Action;
use matching::Match;
pub use replace::Replacements;

const FILE_NAME: &str = "worksheet.csv";
/// No date of Moodle's is wider.
const DATE_WIDTH: usize = 60;
/// Moodle overwrites a record that is newer than our row by up to this much.
const MOODLES_GRACE: Duration = Duration::from_secs(60);

/// A worksheet, and what we do with each of its rows.
pub struct Upload<'a> {
    sheet: &'a Worksheet,
    pupils: &'a [PupilRow],
    rows: Vec<PlannedRow<'a>>,
}

struct PlannedRow<'a> {
    row: &'a WorksheetRow,
    found: Match,
    action: Action,
}

impl<'a> Upload<'a> {
    pub fn new(sheet: &'a Worksheet, pupils: &'a [PupilRow], replace: &Replacements) -> Self {
        let owners: Vec<_> = pupils.iter().map(|pupil| &pupil.owner).collect();
        let mut rows = Vec::new();
        for (index, found) in matching::matches(sheet, &owners).into_iter().enumerate() {
            let row = &sheet.rows[index];
            let action = match found {
                _ if row.is_locked => Action::Locked,
                Match::Ambiguous => Action::Ambiguous,
                Match::Nothing => Action::NoSubmission,
                Match::Submission(pupil) => {
                    Action::of(row, sheet, &pupils[pupil].assessment, replace.covers(index))
                }
            };
            rows.push(PlannedRow { row, found, action });
        }
        Self {
            sheet,
            pupils,
            rows,
        }
    }

    fn pupil_of(&self, planned: &PlannedRow) -> Option<&'a PupilRow> {
        match planned.found {
            Match::Submission(index) => Some(&self.pupils[index]),
            Match::Ambiguous | Match::Nothing => None,
        }
    }

    fn grade_to_upload(&self, planned: &PlannedRow) -> Option<Grade> {
        let grade = self.pupil_of(planned)?.assessment.grade();
        grade.filter(|_| matches!(planned.action, Action::Grade | Action::Replace))
    }

    fn changes_grade(&self, planned: &PlannedRow) -> bool {
        let cell = planned.row.cell(self.sheet.columns.grade);
        self.grade_to_upload(planned)
            .is_some_and(|grade| !grades::is_same(cell, grade, planned.row.maximum))
    }

    pub fn write(&self, folder: &StagedDir, explanations: &PagedBytes) -> io::Result<()> {
        let mut table = sheets::writer(folder.create(FILE_NAME)?, b',')?;
        table.write_record(self.sheet.header.iter().map(copied))?;
        for planned in self.rows.iter().filter(|row| row.action.uploads()) {
            if let Some(pupil) = self.pupil_of(planned) {
                table.write_record(self.cells(planned, pupil, explanations))?;
            }
        }
        table.flush()
    }

    fn cells(
        &self,
        planned: &PlannedRow,
        pupil: &PupilRow,
        explanations: &PagedBytes,
    ) -> Vec<String> {
        let Worksheet {
            header,
            columns,
            downloaded_at,
            ..
        } = self.sheet;
        let row = planned.row;
        let mut cells: Vec<_> = (0..header.len())
            .map(|column| copied(row.cell(column)).to_owned())
            .collect();
        // It is the pupil's own text, which Moodle does not read back.
        if let Some(column) = columns.online_text {
            cells[column].clear();
        }
        let grade = self.grade_to_upload(planned);
        cells[columns.grade] = grade
            .map(|grade| grades::uploaded(grade, row.maximum))
            .unwrap_or_default();
        if let Some(column) = columns.comments {
            let submitted = row.text(columns.submitted).filter(|date| *date != "-");
            let about = CommentOn {
                submitted: submitted.map(|date| clipped(&escape(date), DATE_WIDTH)),
                gets_grade: grade.is_some(),
            };
            let feedback = pupil.feedback.comment(about, explanations);
            cells[column] = comment::html(&feedback, &other_comment(row, self.sheet));
        }
        // Moodle skips a row that is older than its own record, and cannot read its own dates.
        if let Some(column) = columns.modified {
            let time = (*downloaded_at).max(UNIX_EPOCH + MOODLES_GRACE) - MOODLES_GRACE;
            cells[column] = humantime::format_rfc3339_seconds(time).to_string();
        }
        cells
    }

    pub fn next_step(&self, out: &Path) -> String {
        let path = path_text(&out.join(FILE_NAME));
        if !self.rows.iter().any(|row| row.action.uploads()) {
            return t!("class-nothing-to-upload", path = path) + "\n";
        }
        // The first line is not wrapped, so that its path can be copied.
        let mut text = t!("class-upload", path = path) + "\n";
        // Moodle names no row that it skips, so only its count can show one.
        if let count @ 1.. = self
            .rows
            .iter()
            .filter(|row| self.changes_grade(row))
            .count()
        {
            text += &paragraph(&t!("class-upload-count", count = count));
        }
        let age = minutes_or_hours(self.sheet.downloaded_at.elapsed().unwrap_or_default());
        text + &paragraph(&t!("class-upload-age", time = age))
    }
}

/// Moodle's reader takes a backslash for an escape, and then misreads the row or the whole file.
/// No cell that Moodle reads back can hold a backslash, so such a cell is emptied.
fn copied(cell: &str) -> &str {
    if cell.contains('\\') { "" } else { cell }
}

/// What the row's comment holds beside our earlier feedback.
fn other_comment(row: &WorksheetRow, sheet: &Worksheet) -> String {
    comment::other_text(row.text(sheet.columns.comments).unwrap_or_default())
}

/// What a row is called in messages. An anonymous sheet has no names.
fn label(row: &WorksheetRow, sheet: &Worksheet) -> String {
    escape(row.cell(sheet.columns.name.unwrap_or(sheet.columns.identifier)))
}
