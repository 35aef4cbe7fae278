//! Tables: a header names the column of words, or else one column must be the only such.

use hangman_core::{Word, excerpt};

use super::collector::is_word;
use super::names::{hint_rank, is_word_column};
use super::rows::{DELIMITERS, TableRow, rows, sample};
use super::{Parsed, WordCollector};

const MOST_TITLES: usize = 10;
/// Without a header, no more are looked at.
const MOST_COLUMNS: usize = 64;

struct Layout {
    delimiter: u8,
    /// 0 without a header.
    header_line: u64,
    words: usize,
    /// The first that is filled gives a row's hint.
    hints: Vec<usize>,
}

impl Layout {
    fn collect<'a>(
        &self,
        text: &str,
        mut collector: WordCollector<'a>,
    ) -> Result<WordCollector<'a>, String> {
        for row in rows(text, self.delimiter).filter(|row| row.line != self.header_line) {
            let (is_title, line) = (row.line < self.header_line, Some(row.line));
            if row.has_open_quote() {
                return Err(format!(
                    "line {}: a quote opens here and is never closed",
                    row.line
                ));
            } else if is_word(row.text) && (is_title || self.words > 0) {
                // A line that is a word is one in any list.
                collector.warn_of_heading(row.text, row.line);
                collector.add(row.text, "", line);
            } else if !is_title && row.entry(self.words).is_empty() {
                collector.skip(row.text, line);
            } else if !is_title {
                let mut hints = self
                    .hints
                    .iter()
                    .map(|column| row.cell(*column).trim_matches('"'));
                collector.add(
                    row.entry(self.words),
                    hints.find(|hint| !hint.is_empty()).unwrap_or_default(),
                    line,
                );
            }
        }
        Ok(collector)
    }
}

pub fn with_header<'a>(text: &str, collector: WordCollector<'a>) -> Parsed<'a> {
    let found = DELIMITERS
        .iter()
        .filter_map(|delimiter| header(text, *delimiter));
    let (_, layout) = found.min_by_key(|(words, _)| std::cmp::Reverse(*words))?;
    Some(layout.and_then(|layout| layout.collect(text, collector)))
}

/// How many rows under the header hold a word, and the layout that it gives.
fn header(text: &str, delimiter: u8) -> Option<(usize, Result<Layout, String>)> {
    let rows = sample(text, delimiter);
    (0..rows.len().min(MOST_TITLES + 1)).find_map(|at| {
        let (header, named) = (&rows[at], rows[at].columns_where(is_word_column));
        let mut hints = header.columns_where(|name| hint_rank(name).is_some());
        hints.sort_by_key(|column| hint_rank(header.entry(*column)));
        let words = *named.first()?;
        let is_data = |row: &&TableRow| row.width() > 1 && is_word(row.entry(words));
        // `palabra` may be one of the words: of a table that began above it, or of source code.
        let is_entry = (hints.is_empty() && rows[..at].iter().any(|row| is_data(&row) && !row.cell(1).is_empty())) || (header.width() == 2 && header.text.ends_with("\","));
        let count = rows[at + 1..].iter().filter(is_data).count();
        let layout = match named[..] {
            [first, second, ..] => Err(format!(
                "line {}: the columns \"{}\" and \"{}\" could each be the words; give one another name, such as pista",
                header.line, header.entry(first), header.entry(second)
            )),
            _ => Ok(Layout { delimiter, header_line: header.line, words, hints }),
        };
        (header.width() > 1 && count > 0 && !is_entry).then_some((count, layout))
    })
}

/// A way to cut a text into a table without a header.
struct Split<'a> {
    delimiter: u8,
    rows: Vec<TableRow<'a>>,
    word_columns: Vec<usize>,
}

impl<'a> Split<'a> {
    fn of(text: &'a str, delimiter: u8) -> Option<Self> {
        let mut rows = sample(text, delimiter);
        let others = rows
            .iter()
            .filter(|row| row.width() == 1 && !is_word(row.text))
            .count();
        rows.retain(|row| row.width() > 1);
        let mut split = Self {
            delimiter,
            rows,
            word_columns: Vec::new(),
        };
        // A column of single letters is more likely a code.
        split.word_columns = split.columns_mostly(|cell| {
            cell.parse::<Word>()
                .is_ok_and(|word| word.letters().nth(1).is_some())
        });
        (split.rows.len() > others && !split.word_columns.is_empty()).then_some(split)
    }

    fn columns_mostly(&self, suits: impl Fn(&str) -> bool) -> Vec<usize> {
        let width = self
            .rows
            .iter()
            .map(TableRow::width)
            .max()
            .unwrap_or(0)
            .min(MOST_COLUMNS);
        let is_mostly = |column: &usize| {
            2 * self
                .rows
                .iter()
                .filter(|row| suits(row.entry(*column)))
                .count()
                > self.rows.len()
        };
        (0..width).filter(is_mostly).collect()
    }

    /// Whether the first row is unlike the others, as a title or an unknown header is.
    fn may_start_with_heading(&self, words: usize) -> bool {
        let first = &self.rows[0];
        let numbers =
            self.columns_mostly(|cell| cell.starts_with(|first: char| first.is_ascii_digit()));
        let is_alone = first.columns_where(|cell| !cell.is_empty()) == [words]
            && self.columns_mostly(|cell| !cell.is_empty()).len() > 1;
        let names_hints = first
            .columns_where(|name| hint_rank(name).is_some())
            .iter()
            .any(|column| *column != words);
        is_alone || names_hints || numbers.iter().any(|column| is_word(first.entry(*column)))
    }

    /// The header that would choose this column, and the row's entry there.
    fn choice(&self, words: usize) -> String {
        let (row, hints) = (
            &self.rows[0],
            self.word_columns.iter().find(|column| **column != words),
        );
        let name = |column| {
            if column == words {
                "palabra"
            } else if Some(&column) == hints {
                "pista"
            } else {
                "otra"
            }
        };
        let names: Vec<_> = (0..row.width().max(words + 1).min(MOST_COLUMNS))
            .map(name)
            .collect();
        format!(
            "\"{}\" for \"{}\"",
            hangman_core::escape(&names.join(&char::from(self.delimiter).to_string())),
            excerpt(row.entry(words))
        )
    }
}

pub fn without_header<'a>(text: &str, mut collector: WordCollector<'a>) -> Parsed<'a> {
    let mut splits: Vec<_> = DELIMITERS
        .iter()
        .filter_map(|delimiter| Split::of(text, *delimiter))
        .collect();
    let most_rows = splits.iter().map(|split| split.rows.len()).max()?;
    splits.retain(|split| split.rows.len() == most_rows);
    // `lobo; 12` is cut alike at the `;` and at the space.
    splits.dedup_by_key(|split| {
        split
            .word_columns
            .iter()
            .map(|column| split.rows[0].entry(*column).to_owned())
            .collect::<Vec<_>>()
    });
    let mut ways = splits.iter().flat_map(|split| {
        split
            .word_columns
            .iter()
            .map(move |column| (split, *column))
    });
    let (split, words) = ways.next()?;
    let first = &split.rows[0];
    if let Some((other, column)) = ways.next() {
        let choices = (split.choice(words), other.choice(column));
        return Some(Err(format!(
            "line {}: two columns could be the words; a header above it would settle that: {}, or {}",
            first.line, choices.0, choices.1
        )));
    }
    if split.may_start_with_heading(words) {
        collector.warn_of_heading(first.entry(words), first.line);
    }
    let mut hints = split.columns_mostly(|cell| cell.contains(char::is_alphabetic));
    hints.retain(|column| {
        *column != words && split.rows.iter().any(|row| row.cell(*column).contains(' '))
    });
    Some(
        Layout {
            delimiter: split.delimiter,
            header_line: 0,
            words,
            hints,
        }
        .collect(text, collector),
    )
}
