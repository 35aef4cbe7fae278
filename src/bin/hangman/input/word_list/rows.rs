//! A text as the rows of a table.

use csv::{ReaderBuilder, StringRecord};
use hangman_core::is_padding;

use super::line_forms::bare;

pub const DELIMITERS: [u8; 6] = *b"\t;,|: ";
const SAMPLE_BYTES: usize = 128 * 1024;

pub struct TableRow<'a> {
    pub line: u64,
    pub text: &'a str,
    cells: StringRecord,
}

impl TableRow<'_> {
    /// The cell as it is written; empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells
            .get(column)
            .unwrap_or_default()
            .trim_matches(is_padding)
    }

    /// The cell without a number, a bullet or quotes.
    pub fn entry(&self, column: usize) -> &str {
        bare(self.cell(column))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn columns_where(&self, suits: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.width())
            .filter(|column| suits(self.entry(*column)))
            .collect()
    }

    /// Whether a quote that is never closed has swallowed the rows below.
    pub fn has_open_quote(&self) -> bool {
        self.text.contains('\n') && self.text.matches('"').count() % 2 == 1
    }
}

/// The rows of a text, without the empty ones and Markdown's row of dashes.
pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = TableRow<'_>> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let all = std::iter::from_fn(move || {
        let start = reader.position().clone();
        let mut cells = StringRecord::new();
        reader
            .read_record(&mut cells)
            .ok()
            .filter(|has_read| *has_read)?;
        let written = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let blank_lines = written.bytes().take_while(|byte| *byte == b'\n').count();
        Some(TableRow {
            line: start.line() + blank_lines as u64,
            text: written.trim_matches(is_padding),
            cells,
        })
    });
    let filled = all.filter(|row| row.text.contains(char::is_alphanumeric));
    filled.map(move |row| if delimiter == b' ' { spaced(row) } else { row })
}

/// Splits a row at its spaces only if it holds one word and some numbers. Several words stay one cell.
fn spaced(row: TableRow) -> TableRow {
    let is_header = row.line == 1 && !row.columns_where(super::names::is_word_column).is_empty();
    let is_phrase = !is_header
        && row
            .columns_where(|cell| cell.contains(char::is_alphabetic))
            .len()
            > 1;
    let cells = if is_phrase {
        vec![row.text].into()
    } else {
        row.cells.iter().filter(|cell| !cell.is_empty()).collect()
    };
    TableRow { cells, ..row }
}

/// The rows that a table's shape is told from.
pub fn sample(text: &str, delimiter: u8) -> Vec<TableRow<'_>> {
    let end = match text
        .bytes()
        .skip(SAMPLE_BYTES)
        .position(|byte| byte == b'\n')
    {
        Some(rest_of_line) => SAMPLE_BYTES + rest_of_line,
        None => text.len(),
    };
    rows(&text[..end], delimiter).collect()
}
