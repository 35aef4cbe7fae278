//! Moodle's grading worksheet, ready to upload.
//!
//! It holds only the rows to which we add something. Moodle's download has flattened and unescaped
//! their comments, so a row that was copied back would ruin its own.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use hangman_core::{escape, excerpt};

use super::matching::{self, Match};
use super::pupil_row::PupilRow;
use super::{comment, sheets};
use crate::cleanup::StagedDir;
use crate::input::worksheet::{self, Worksheet, WorksheetRow};
use crate::language::t;
use crate::paths::path_text;
use crate::run::score::Grade;
use crate::terminal::width::{paragraph, wrapped};

const FILE_NAME: &str = "worksheet.csv";
/// Moodle shows a grade to the hundredth.
const SAME_GRADE_WITHIN: f64 = 0.005;

/// What becomes of a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    GetsGrade,
    GetsOnlyFeedback,
    /// Its pupil is on the teacher's list, and it has somebody else's comment or no cell for one.
    Waits,
    Locked,
    HasGrade,
    Ambiguous,
    NoSubmission,
}

impl Fate {
    fn of(row: &WorksheetRow, found: Match, sheet: &Worksheet, pupils: &[PupilRow]) -> Self {
        let has_room = sheet.columns.comments.is_some() && other_comment(row, sheet).is_empty();
        match found {
            _ if row.is_locked => Self::Locked,
            _ if row.has_text(sheet.columns.grade) => Self::HasGrade,
            Match::Ambiguous => Self::Ambiguous,
            Match::Nothing => Self::NoSubmission,
            Match::Submission(index) if pupils[index].assessment.sure_grade().is_some() => {
                Self::GetsGrade
            }
            Match::Submission(_) if has_room => Self::GetsOnlyFeedback,
            Match::Submission(_) => Self::Waits,
        }
    }

    fn is_uploaded(self) -> bool {
        matches!(self, Self::GetsGrade | Self::GetsOnlyFeedback)
    }

    fn title(self) -> String {
        match self {
            Self::GetsGrade => t!("worksheet-graded"),
            Self::GetsOnlyFeedback => t!("worksheet-only-feedback"),
            Self::Waits => t!("worksheet-waiting"),
            Self::Locked => t!("worksheet-locked"),
            Self::HasGrade => t!("worksheet-already-graded"),
            Self::Ambiguous => t!("worksheet-ambiguous"),
            Self::NoSubmission => t!("worksheet-no-submission"),
        }
    }
}

/// A worksheet, and what becomes of each of its rows.
pub struct Upload<'a> {
    sheet: &'a Worksheet,
    pupils: &'a [PupilRow],
    rows: Vec<(&'a WorksheetRow, Match, Fate)>,
}

impl<'a> Upload<'a> {
    pub fn new(sheet: &'a Worksheet, pupils: &'a [PupilRow]) -> Self {
        let owners: Vec<_> = pupils.iter().map(|pupil| &pupil.owner).collect();
        let matched = sheet.rows.iter().zip(matching::matches(sheet, &owners));
        let rows = matched
            .map(|(row, found)| (row, found, Fate::of(row, found, sheet, pupils)))
            .collect();
        Self {
            sheet,
            pupils,
            rows,
        }
    }

    /// `folder` holds the feedback already.
    pub fn write(&self, folder: &StagedDir) -> io::Result<()> {
        let Worksheet {
            header,
            columns,
            saved_at,
            ..
        } = self.sheet;
        let mut table = sheets::writer(folder.create(FILE_NAME)?, b',')?;
        table.write_record(header.iter().map(copied))?;
        for &(row, found, fate) in &self.rows {
            let (Match::Submission(index), true) = (found, fate.is_uploaded()) else {
                continue;
            };
            let pupil = &self.pupils[index];
            let mut cells: Vec<_> = (0..header.len())
                .map(|column| copied(row.cell(column)).to_owned())
                .collect();
            // It is the pupil's own text, which Moodle does not read back.
            if let Some(column) = columns.online_text {
                cells[column].clear();
            }
            cells[columns.grade] = pupil
                .assessment
                .sure_grade()
                .map(|grade| scaled(grade, row.maximum))
                .unwrap_or_default();
            if let Some(column) = columns.comments {
                let feedback = pupil.feedback.comment(folder)?;
                cells[column] = comment::html(&feedback, &other_comment(row, self.sheet));
            }
            // Moodle skips a row that is older than its own record, and cannot read its own dates.
            if let Some(column) = columns.modified {
                let time = SystemTime::now().min(*saved_at).max(UNIX_EPOCH);
                cells[column] = humantime::format_rfc3339_seconds(time).to_string();
            }
            table.write_record(cells)?;
        }
        table.flush()
    }

    pub fn summary(&self) -> String {
        let columns = &self.sheet.columns;
        let mut by_fate: BTreeMap<Fate, Vec<String>> = BTreeMap::new();
        let mut commented = Vec::new();
        let mut differing = Vec::new();
        let mut unmatched: BTreeMap<_, _> = self
            .pupils
            .iter()
            .map(PupilRow::label)
            .enumerate()
            .collect();
        for &(row, found, fate) in &self.rows {
            let label = escape(row.cell(columns.name.unwrap_or(columns.identifier)));
            if fate.is_uploaded() && !other_comment(row, self.sheet).is_empty() {
                commented.push(label.clone());
            }
            if let Match::Submission(index) = found {
                unmatched.remove(&index);
            }
            let grades = self.differing_grades(row, found);
            differing.extend(grades.iter().map(|grades| format!("{label} ({grades})")));
            if fate != Fate::HasGrade || grades.is_none() {
                by_fate.entry(fate).or_default().push(label);
            }
        }
        let mut lists: Vec<_> = by_fate
            .into_iter()
            .map(|(fate, names)| (fate.title(), names))
            .collect();
        lists.push((t!("worksheet-unmatched"), unmatched.into_values().collect()));
        lists.push((t!("worksheet-had-comment"), commented));
        lists.push((t!("worksheet-other-grade"), differing));
        let mut summary = String::from("\n");
        for (title, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
            // A line ends only between two names.
            let whole: Vec<_> = names
                .iter()
                .map(|name| name.replace(' ', "\u{a0}"))
                .collect();
            summary += &paragraph(title);
            summary += &wrapped("  ", "  ", &whole.join("; ")).replace('\u{a0}', " ");
        }
        if columns.comments.is_none() {
            summary += &paragraph(&t!("worksheet-no-comments"));
        }
        summary
    }

    /// Moodle's grade and then ours, if the row has one that its submission surely does not earn.
    fn differing_grades(&self, row: &WorksheetRow, found: Match) -> Option<String> {
        let column = self.sheet.columns.grade;
        let (Match::Submission(index), true) = (found, row.has_text(column)) else {
            return None;
        };
        let moodles = row.cell(column).trim();
        let ours = scaled(self.pupils[index].assessment.sure_grade()?, row.maximum);
        let numbers = worksheet::number(moodles).zip(worksheet::number(&ours));
        let is_same = numbers.is_some_and(|(a, b)| (a - b).abs() < SAME_GRADE_WITHIN);
        let decimal_mark = if moodles.contains(',') { "," } else { "." };
        (!is_same).then(|| {
            format!(
                "{} -> {}",
                excerpt(moodles),
                ours.replace('.', decimal_mark)
            )
        })
    }

    pub fn next_step(&self, out: &Path) -> String {
        let path = path_text(&out.join(FILE_NAME));
        if self.rows.iter().any(|(.., fate)| fate.is_uploaded()) {
            t!("class-upload", path = path)
        } else {
            t!("class-nothing-to-upload", path = path)
        }
    }
}

/// With a full stop, which Moodle reads in every language. It skips a grade above the maximum.
fn scaled(Grade(tenths): Grade, maximum: f64) -> String {
    let hundredths = (tenths as f64 * maximum).round();
    let scaled = hundredths / 100.0;
    if scaled > maximum {
        maximum.to_string()
    } else {
        format!("{scaled:.2}")
    }
}

/// Moodle's reader takes a backslash for an escape, and then misreads the row or the whole file.
/// It needs no cell that may hold one.
fn copied(cell: &str) -> &str {
    if cell.contains('\\') { "" } else { cell }
}

/// What the row's comment holds beside our earlier feedback.
fn other_comment(row: &WorksheetRow, sheet: &Worksheet) -> String {
    let cell = sheet.columns.comments.map_or("", |column| row.cell(column));
    comment::other_text(cell)
}
