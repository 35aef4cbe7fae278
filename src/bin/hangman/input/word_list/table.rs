//! Tables: a header names the column of words, or else one column must be the only such.

use std::cmp::Reverse;

use hangman_core::{escape, excerpt};

use super::collector::{is_long_word, is_word};
use super::line_forms::bare;
use super::names::{hint_rank, is_usual_heading, is_word_column};
use super::rows::{DELIMITERS, TableRow, rows, sample};
use super::{Parsed, WordCollector};

const MOST_TITLES: usize = 10;
/// In a table without a header, no more columns are looked at.
const MOST_COLUMNS: usize = 64;

struct Layout {
    delimiter: u8,
    /// 0 without a header.
    header_line: u64,
    word_column: usize,
    /// A row's hint is in the first of these columns that is not empty.
    hint_columns: Vec<usize>,
}

impl Layout {
    fn collect<'a>(
        &self,
        text: &str,
        mut collector: WordCollector<'a>,
    ) -> Result<WordCollector<'a>, String> {
        for row in rows(text, self.delimiter).filter(|row| row.line != self.header_line) {
            let line = row.line;
            if row.has_open_quote() {
                return Err(format!(
                    "line {line}: a quote opens here and is never closed"
                ));
            }
            if self.swallows_rows(&row) {
                collector.swallowing_lines.push(line);
            }
            let is_title = line < self.header_line;
            if is_word(row.text) && (is_title || self.word_column > 0) {
                // A line that holds a single word is read as a word, even in a table.
                collector.warn_of_heading(row.text, line);
                collector.add(row.text, "", Some(line));
            } else if !is_title {
                match row.entry(self.word_column) {
                    "" => collector.skip(row.text, Some(line)),
                    entry => collector.add(entry, self.hint(&row), Some(line)),
                }
            }
        }
        Ok(collector)
    }

    /// Whether a quoted cell of this row goes on over lines that would be rows without it.
    fn swallows_rows(&self, row: &TableRow) -> bool {
        row.text.lines().skip(1).any(|line| {
            let cells: Vec<_> = line.split(char::from(self.delimiter)).collect();
            let holds_word = cells
                .get(self.word_column)
                .is_some_and(|cell| is_word(bare(cell.trim_matches('"'))));
            is_word(line) || (cells.len() > 1 && holds_word)
        })
    }

    fn hint<'r>(&self, row: &'r TableRow) -> &'r str {
        let mut cells = self
            .hint_columns
            .iter()
            .map(|column| row.cell(*column).trim_matches('"'));
        cells.find(|cell| !cell.is_empty()).unwrap_or_default()
    }
}

struct Header {
    /// How many rows under it hold a word.
    data_rows: usize,
    layout: Result<Layout, String>,
}

pub fn with_header<'a>(text: &str, collector: WordCollector<'a>) -> Parsed<'a> {
    let headers = DELIMITERS.iter().filter_map(|&delimiter| {
        let rows = sample(text, delimiter);
        (0..rows.len().min(MOST_TITLES + 1)).find_map(|at| header_at(&rows, at, delimiter))
    });
    let best = headers.min_by_key(|header| Reverse(header.data_rows))?;
    Some(
        best.layout
            .and_then(|layout| layout.collect(text, collector)),
    )
}

fn header_at(rows: &[TableRow], at: usize, delimiter: u8) -> Option<Header> {
    let header = &rows[at];
    let named = header.columns_where(is_word_column);
    let word_column = *named.first()?;
    let mut hint_columns = header.columns_where(|name| hint_rank(name).is_some());
    hint_columns.sort_by_key(|column| hint_rank(header.entry(*column)));

    let is_data = |row: &TableRow| row.width() > 1 && is_word(row.entry(word_column));
    let data_rows = rows[at + 1..].iter().filter(|row| is_data(row)).count();
    // `palabra` may be one of the words: of a table that began above it, or of source code.
    let is_in_table = hint_columns.is_empty()
        && rows[..at]
            .iter()
            .any(|row| is_data(row) && !row.cell(1).is_empty());
    let is_in_code = header.width() == 2 && header.text.ends_with("\",");
    if header.width() < 2 || data_rows == 0 || is_in_table || is_in_code {
        return None;
    }
    let layout = match named.get(1) {
        Some(&second) => Err(format!(
            "line {}: the columns \"{}\" and \"{}\" could each be the words; \
             give one another name, such as pista",
            header.line,
            header.entry(word_column),
            header.entry(second)
        )),
        None => Ok(Layout {
            delimiter,
            header_line: header.line,
            word_column,
            hint_columns,
        }),
    };
    Some(Header { data_rows, layout })
}

/// A way to split a text into a table without a header.
struct Split<'a> {
    delimiter: u8,
    rows: Vec<TableRow<'a>>,
    word_columns: Vec<usize>,
}

impl<'a> Split<'a> {
    fn of(text: &'a str, delimiter: u8) -> Option<Self> {
        let mut rows = sample(text, delimiter);
        let unsplit = rows
            .iter()
            .filter(|row| row.width() == 1 && !is_word(row.text))
            .count();
        rows.retain(|row| row.width() > 1);
        let mut split = Self {
            delimiter,
            rows,
            word_columns: Vec::new(),
        };
        split.word_columns = split.columns_mostly(is_long_word);
        (split.rows.len() > unsplit && !split.word_columns.is_empty()).then_some(split)
    }

    /// The columns in which over half of the entries suit.
    fn columns_mostly(&self, suits: impl Fn(&str) -> bool) -> Vec<usize> {
        let widest = self.rows.iter().map(TableRow::width).max().unwrap_or(0);
        let is_mostly = |&column: &usize| {
            let suiting = self.rows.iter().filter(|row| suits(row.entry(column)));
            2 * suiting.count() > self.rows.len()
        };
        (0..widest.min(MOST_COLUMNS)).filter(is_mostly).collect()
    }

    fn is_all_words(&self) -> bool {
        let is_other = |cell: &str| !cell.is_empty() && !is_word(cell);
        self.rows
            .iter()
            .all(|row| row.columns_where(is_other).is_empty())
    }

    /// The first row's entry in each column of words.
    fn first_words(&self) -> Vec<&str> {
        self.word_columns
            .iter()
            .map(|column| self.rows[0].entry(*column))
            .collect()
    }

    /// The other columns that hold phrases.
    fn hint_columns(&self, word_column: usize) -> Vec<usize> {
        let mut columns = self.columns_mostly(|cell| cell.contains(char::is_alphabetic));
        columns.retain(|&column| {
            column != word_column && self.rows.iter().any(|row| row.cell(column).contains(' '))
        });
        columns
    }

    /// Whether the first row is unlike the others, as a title or an unknown header is.
    fn may_start_with_heading(&self, word_column: usize) -> bool {
        let first = &self.rows[0];
        let is_filled = |cell: &str| !cell.is_empty();
        let stands_alone = first.columns_where(is_filled) == [word_column]
            && self.columns_mostly(is_filled).len() > 1;
        let hint_names = first.columns_where(|name| hint_rank(name).is_some());
        let numbers =
            self.columns_mostly(|cell| cell.starts_with(|first: char| first.is_ascii_digit()));
        stands_alone
            || first.columns_where(is_usual_heading).len() > 1
            || hint_names.iter().any(|column| *column != word_column)
            || numbers.iter().any(|column| is_word(first.entry(*column)))
    }

    /// The header that would choose this column, and the first row's entry there.
    fn advice(&self, word_column: usize) -> String {
        let first = &self.rows[0];
        let phrases =
            self.columns_mostly(|cell| cell.contains(' ') && cell.contains(char::is_alphabetic));
        let hint_column = phrases
            .iter()
            .chain(&self.word_columns)
            .find(|column| **column != word_column);
        let mut names = vec!["otra"; first.width().max(word_column + 1).min(MOST_COLUMNS)];
        names[word_column] = "palabra";
        if let Some(name) = hint_column.and_then(|column| names.get_mut(*column)) {
            *name = "pista";
        }
        let header = escape(&names.join(&char::from(self.delimiter).to_string()));
        format!("\"{header}\" for \"{}\"", excerpt(first.entry(word_column)))
    }
}

pub fn without_header<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let mut splits: Vec<_> = DELIMITERS
        .iter()
        .filter_map(|delimiter| Split::of(text, *delimiter))
        .collect();
    let most_rows = splits.iter().map(|split| split.rows.len()).max()?;
    splits.retain(|split| split.rows.len() == most_rows);
    // `lobo; 12` is split alike at the `;` and at the space.
    splits.dedup_by(|next, kept| next.first_words() == kept.first_words());

    let mut choices = splits.iter().flat_map(|split| {
        split
            .word_columns
            .iter()
            .map(move |column| (split, *column))
    });
    let (split, word_column) = choices.next()?;
    let first = &split.rows[0];
    if let Some((other, other_column)) = choices.next() {
        let or_all = if split.is_all_words() {
            "; to play every column, write one word a line"
        } else {
            ""
        };
        return Some(Err(format!(
            "line {}: two columns could be the words; a header above it would choose one: {}, or {}{or_all}",
            first.line,
            split.advice(word_column),
            other.advice(other_column)
        )));
    }
    if split.may_start_with_heading(word_column) {
        collector.warn_of_heading(first.entry(word_column), first.line);
    }
    let texts = split.columns_mostly(|cell| cell.contains(char::is_alphabetic));
    let other_column = texts.into_iter().find(|column| *column != word_column);
    let columns = other_column.into_iter().chain([word_column]);
    collector.header_advice = columns.map(|column| split.advice(column)).collect();
    let layout = Layout {
        delimiter: split.delimiter,
        header_line: 0,
        word_column,
        hint_columns: split.hint_columns(word_column),
    };
    Some(layout.collect(text, collector))
}
