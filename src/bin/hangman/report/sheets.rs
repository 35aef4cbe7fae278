//! A class's marks and grades, as a spreadsheet opens them. `docs/reference/mark.md` describes both files.

use std::io::{self, Write};

use hangman_core::escape;

use super::pupil_row::PupilRow;
use super::{doubts, wording};
use crate::language::t;
use crate::run::score::Grade;

const MARKS_COLUMNS: [&str; 7] = [
    "name",
    "id",
    "mark",
    "passed",
    "tests",
    "verdict",
    "first_failure",
];

pub fn writer<W: Write>(mut file: W, delimiter: u8) -> io::Result<csv::Writer<W>> {
    // Without a byte-order mark, Excel garbles the accents.
    file.write_all("\u{feff}".as_bytes())?;
    Ok(csv::WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(file))
}

/// Programs read this one, so it is the same in every language.
pub fn write_marks(file: impl Write, rows: &[PupilRow], tests: usize) -> io::Result<()> {
    let as_text = |cell: &str| as_text(cell, ';');
    let mut table = writer(file, b',')?;
    table.write_record(MARKS_COLUMNS)?;
    for row in rows {
        table.write_record([
            as_text(&escape(&row.owner.name)),
            as_text(&row.owner.id),
            row.mark.map(|mark| mark.to_string()).unwrap_or_default(),
            row.passed.to_string(),
            tests.to_string(),
            wording::submission_code(row.verdict).into(),
            as_text(&row.first_failure),
        ])?;
    }
    table.flush()
}

pub fn write_grades(file: impl Write, rows: &[PupilRow]) -> io::Result<()> {
    let has_decimal_comma = wording::grade(Grade(0)).contains(',');
    let (delimiter, other_delimiter) = if has_decimal_comma {
        (b';', ',')
    } else {
        (b',', ';')
    };
    let as_text = |cell: &str| as_text(cell, other_delimiter);
    let mut table = writer(file, delimiter)?;
    table.write_record([
        t!("column-name"),
        t!("column-id"),
        t!("column-grade"),
        t!("column-program"),
        t!("column-review"),
    ])?;
    for row in rows {
        table.write_record([
            as_text(&escape(&row.owner.name)),
            as_text(&row.owner.id),
            row.assessment
                .grade()
                .map(wording::grade)
                .unwrap_or_default(),
            as_text(&row.program),
            as_text(&doubts::in_one_line(row.assessment.doubts())),
        ])?;
    }
    table.flush()
}

/// A spreadsheet would run a cell that starts like a formula. Where its language parts cells with
/// the other delimiter, one starts after that too.
fn as_text(cell: &str, other_delimiter: char) -> String {
    let mut text = String::new();
    for part in cell.split_inclusive(other_delimiter) {
        if part.trim_start().starts_with(['=', '+', '-', '@']) {
            text.push('\'');
        }
        text.push_str(part);
    }
    text
}
