//! Moodle's grading worksheet, filled in and ready to upload.

use std::collections::HashMap;
use std::io;

use hangman_core::escape;
use unicode_normalization::UnicodeNormalization;

use super::class::PupilRow;
use super::sheets;
use crate::cleanup::StagedDir;
use crate::input::worksheet::{Worksheet, WorksheetRow, is_blank};
use crate::language::t;
use crate::run::score::Grade;
use crate::terminal::width::{paragraph, wrapped};

pub const FILE_NAME: &str = "worksheet.csv";

/// Writes the sheet into `folder`, which holds the feedback already. Returns its summary.
pub fn write(sheet: &Worksheet, pupils: &[PupilRow], folder: &StagedDir) -> io::Result<String> {
    let owners = owners(sheet, pupils);
    let mut table = sheets::writer(folder.create(FILE_NAME)?, b',')?;
    table.write_record(&sheet.header)?;
    let mut filled = 0_usize;
    let mut already_graded = Vec::new();
    let mut without_grade = Vec::new();
    let mut absent = Vec::new();
    let mut has_row = vec![false; pupils.len()];
    for (row, owner) in sheet.rows.iter().zip(owners) {
        let mut cells = row.cells.clone();
        let label = escape(&cells[sheet.name_column.unwrap_or(sheet.identifier_column)]);
        if let Some(index) = owner {
            has_row[index] = true;
        }
        match owner.map(|index| (&pupils[index], pupils[index].grade)) {
            _ if !is_blank(&cells[sheet.grade_column]) => already_graded.push(label),
            None => absent.push(label),
            Some((_, None)) => without_grade.push(label),
            Some((pupil, Some(grade))) => {
                filled += 1;
                cells[sheet.grade_column] = scaled(grade, row.maximum);
                if let Some(column) = sheet.comments_column {
                    cells[column] += &as_html(&folder.read(&pupil.feedback_file)?);
                }
            }
        }
        table.write_record(cells)?;
    }
    table.flush()?;

    let unmatched: Vec<_> = pupils
        .iter()
        .zip(has_row)
        .filter(|(_, has_row)| !has_row)
        .map(|(pupil, _)| pupil.label())
        .collect();
    let counts = t!("worksheet-filled", count = filled, rows = sheet.rows.len());
    let mut summary = format!("\n{}", paragraph(&counts));
    if sheet.comments_column.is_none() {
        summary += &paragraph(&t!("worksheet-no-comments"));
    }
    for (title, names) in [
        (t!("worksheet-already-graded"), already_graded),
        (t!("worksheet-without-grade"), without_grade),
        (t!("worksheet-absent"), absent),
        (t!("worksheet-unmatched"), unmatched),
    ] {
        if !names.is_empty() {
            summary += &paragraph(&title);
            summary.extend(names.iter().map(|name| wrapped("  ", "    ", name)));
        }
    }
    Ok(summary)
}

/// For each row, the index of its pupil. A grade must never go to the wrong one, so the number and
/// the name must both fit, and fit nobody else.
fn owners(sheet: &Worksheet, pupils: &[PupilRow]) -> Vec<Option<usize>> {
    let row_key = |row: &WorksheetRow| {
        Some((
            row.id?,
            sheet.name_column.map(|column| name_key(&row.cells[column])),
        ))
    };
    let mut pupils_by_key: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, pupil) in pupils.iter().enumerate() {
        if let Ok(id) = pupil.id.parse::<u64>() {
            let name = sheet.name_column.map(|_| name_key(&pupil.raw_name));
            pupils_by_key.entry((id, name)).or_default().push(index);
        }
    }
    let owner = |row| match pupils_by_key.get(&row_key(row)?)?[..] {
        [only] => Some(only),
        _ => None,
    };
    sheet.rows.iter().map(owner).collect()
}

/// A name without its accents, letter case, spaces and punctuation, which a file name may lose.
fn name_key(name: &str) -> String {
    name.nfkd()
        .filter(|character| character.is_alphanumeric() && *character != 'ʼ')
        .flat_map(char::to_lowercase)
        .collect()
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

fn as_html(feedback: &str) -> String {
    // Moodle's reader takes a backslash for an escape, and the gallows has two.
    let text = quick_xml::escape::partial_escape(feedback)
        .replace('"', "&quot;")
        .replace('\\', "&#92;");
    format!("<pre>{text}</pre>")
}
