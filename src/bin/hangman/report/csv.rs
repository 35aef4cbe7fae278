//! A class's marks, as a spreadsheet opens them. `docs/teachers.md` describes the format.

use std::io;

use super::class::PupilRow;

const COLUMNS: [&str; 7] = [
    "name",
    "id",
    "mark",
    "passed",
    "tests",
    "verdict",
    "first_failure",
];
/// Without it, Excel reads accents as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn render(rows: &[PupilRow], tests: usize) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    table.write_record(COLUMNS)?;
    for row in rows {
        table.write_record([
            as_text(&row.name),
            as_text(&row.id),
            row.mark.map(|mark| mark.to_string()).unwrap_or_default(),
            row.passed.to_string(),
            tests.to_string(),
            row.verdict.into(),
            as_text(&row.first_failure),
        ])?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet would run a cell that starts like a formula. Where its language parts cells with
/// `;`, one starts after that too.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        if part.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    cell.split(';')
        .map(guard)
        .collect::<Vec<String>>()
        .join(";")
}
